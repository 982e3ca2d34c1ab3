import {
  type BoardListing,
  boardTitle,
  engineOfBoard,
  type GameBoardId,
  type Leaderboard,
  sameBoard,
  withoutBots,
} from '../../../shared/boards';
import { BOARD_COLUMNS, BOARD_NOTES, columnsOf, groupsOf } from '../../../shared/display/board-table';
import { UsageError } from '../../../shared/errors';
import { plural } from '../../../shared/format';
import type { GameId } from '../../../shared/game';
import type { ClockMode } from '../../../shared/match';
import { table } from '../output';
import type { Session } from '../session';

interface Flags {
  game: GameId;
  engine?: string;
  clock: ClockMode;
  imported?: boolean;
  rules?: string;
  bots: boolean;
}

export async function run({ app, output }: Session, flags: Flags): Promise<void> {
  const { game, engine, clock, imported, rules, bots } = flags;
  const whole = await app.boards.leaderboard(imported ? 'imported' : { game, engine, clock, rulesVersion: rules });
  if (rules !== undefined && whole.matches === 0) {
    throw new UsageError(
      `This board has no match under the rules "${rules}".`,
      '`ringside leaderboard` lists the boards.',
    );
  }
  const board = bots ? whole : withoutBots(whole);
  const others = (await app.boards.list()).filter(({ id }) => !sameBoard(id, board.id));
  const rows = board.rows.map(({ history, against, rankAmongModels, ...row }) => row);
  output.result({ board: board.id, matches: board.matches, rows }, () =>
    [...boardText(board), ...othersText(others)].join('\n\n'),
  );
}

function boardText(board: Leaderboard): string[] {
  const heading = `${boardTitle(board.id)}: ${plural(board.matches, 'match', 'matches')}`;
  if (board.matches === 0) {
    const next = board.id === 'imported' ? '`ringside import FILE` adds some.' : '`ringside fight` plays one.';
    return [`${heading}. ${next}`];
  }
  if (board.rows.length === 0) return [`${heading}, all between bots.`];
  const columns = columnsOf(board).map((id) => {
    const { title, text } = BOARD_COLUMNS[id];
    return { title, cell: text, right: id !== 'name' };
  });
  const groups = groupsOf(board.rows);
  return [
    heading,
    ...groups.map(({ title, rows }) => `${title ? `${title}\n` : ''}${table(columns, rows)}`),
    groups.length > 1 ? `${BOARD_NOTES.ranks}\n${BOARD_NOTES.groups}` : BOARD_NOTES.ranks,
  ];
}

function flagsFor(id: GameBoardId, retired: boolean): string {
  const engine = engineOfBoard(id);
  const rules = retired ? ` --rules ${id.rulesVersion}` : engine ? ` --engine ${engine.id}` : '';
  return `--game ${id.game} --clock ${id.clock}${rules}`;
}

function othersText(boards: readonly BoardListing[]): string[] {
  const lines = boards.map(({ id, matches, retired }) => {
    const flags = id === 'imported' ? '--imported' : flagsFor(id, retired);
    return `  ${flags} (${plural(matches, 'match', 'matches')})`;
  });
  return lines.length > 0 ? [['Other boards:', ...lines].join('\n')] : [];
}
