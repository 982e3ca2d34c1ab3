import type { Handlers } from '../../../shared/ipc/channel';
import type { leagueChannels } from '../../../shared/ipc/league';
import type { Desktop } from './desktop';

export function leagueHandlers(_desktop: Desktop): Handlers<typeof leagueChannels> {
  return {};
}
