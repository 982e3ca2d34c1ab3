import type { Handlers } from '../../../shared/ipc/channel';
import type { fightChannels } from '../../../shared/ipc/fight';
import type { Desktop } from './desktop';

export function fightHandlers(_desktop: Desktop): Handlers<typeof fightChannels> {
  return {};
}
