import type { Handlers } from '../../../shared/ipc/channel';
import type { playChannels } from '../../../shared/ipc/play';
import type { Desktop } from './desktop';

export function playHandlers(_desktop: Desktop): Handlers<typeof playChannels> {
  return {};
}
