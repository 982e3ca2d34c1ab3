import type { Handlers } from '../../../shared/ipc/channel';
import type { studioChannels } from '../../../shared/ipc/studio';
import type { Desktop } from './desktop';

export function studioHandlers(_desktop: Desktop): Handlers<typeof studioChannels> {
  return {};
}
