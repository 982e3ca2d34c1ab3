import type { Handlers } from '../../../shared/ipc/channel';
import type { modelsChannels } from '../../../shared/ipc/models';
import type { Desktop } from './desktop';

export function modelsHandlers(_desktop: Desktop): Handlers<typeof modelsChannels> {
  return {};
}
