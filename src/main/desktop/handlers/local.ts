import type { Handlers } from '../../../shared/ipc/channel';
import type { localChannels } from '../../../shared/ipc/local';
import type { Desktop } from './desktop';

export function localHandlers(_desktop: Desktop): Handlers<typeof localChannels> {
  return {};
}
