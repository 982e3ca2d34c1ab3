import type { Handlers } from '../../../shared/ipc/channel';
import type { setupChannels } from '../../../shared/ipc/setup';
import type { Desktop } from './desktop';

export function setupHandlers(_desktop: Desktop): Handlers<typeof setupChannels> {
  return {};
}
