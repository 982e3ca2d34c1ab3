import type { Handlers } from '../../../shared/ipc/channel';
import type { systemChannels } from '../../../shared/ipc/system';
import type { Desktop } from './desktop';

export function systemHandlers(_desktop: Desktop): Handlers<typeof systemChannels> {
  return {};
}
