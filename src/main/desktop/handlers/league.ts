import { basename } from 'node:path';
import type { Handlers } from '../../../shared/ipc/channel';
import type { leagueChannels } from '../../../shared/ipc/league';
import type { Desktop } from './desktop';

const READ_AHEAD_AFTER_MS = 1000;

export function leagueHandlers(desktop: Desktop): Handlers<typeof leagueChannels> {
  const { boards } = desktop.app;
  async function readAhead(): Promise<void> {
    const [latest] = await boards.list();
    if (latest) await boards.leaderboard(latest.id);
  }
  // Once the window is up. A fault here shows again when the leaderboard is opened.
  setTimeout(() => readAhead().catch(() => {}), READ_AHEAD_AFTER_MS).unref();

  return {
    'league.fighters': () => boards.fighters(),
    'league.edits': () => boards.edits(),
    'league.edit': (edit) => boards.edit(edit),
    'league.undo': ({ number }) => boards.undo(number),
    'league.boards': () => boards.list(),
    'league.leaderboard': (board) => boards.leaderboard(board),
    'league.insights': (board) => boards.insights(board),
    'league.ratingChange': ({ matchId }) => boards.ratingChange(matchId),
    'league.humanRecords': () => boards.humanRecords(),
    async 'league.import'() {
      const path = await desktop.chooseFileToOpen({ name: 'llm-colosseum results', extensions: ['csv', 'tsv', 'txt'] });
      return path === null ? null : { file: basename(path), ...(await boards.importResults(path)) };
    },
    'league.clearImported': () => boards.clearImported(),
  };
}
