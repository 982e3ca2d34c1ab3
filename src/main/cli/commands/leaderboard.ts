import { describeOmissions } from '../../../shared/board-edits';
import { boardTitle, type Leaderboard, type LeaderboardRow, sameBoard, withoutBots } from '../../../shared/boards';
import { BOARD_COLUMNS, BOARD_NOTES, columnsOf, describeCount, groupsOf } from '../../../shared/display/board-table';
import { UsageError } from '../../../shared/errors';
import { plural } from '../../../shared/format';
import { type BoardFlags, boardChoiceOf, flagsFor } from '../board-options';
import { oneLine, table } from '../output';
import type { Session } from '../session';

export async function run({ app, output }: Session, flags: BoardFlags & { bots: boolean }): Promise<void> {
  const { rules, bots } = flags;
  const whole = await app.boards.leaderboard(boardChoiceOf(flags));
  if (rules !== undefined && whole.matches === 0) {
    throw new UsageError(
      `This board has no match under the rules "${rules}".`,
      '`ringside leaderboard` lists the boards.',
    );
  }
  const board = bots ? whole : withoutBots(whole);
  const all = await app.boards.list();
  const retired = all.some((listing) => listing.retired && sameBoard(listing.id, board.id));
  const others = all.filter(({ id }) => !sameBoard(id, board.id));
  const otherLines = others.map((other) => `  ${flagsFor(other, all)} (${plural(other.matches, 'match', 'matches')})`);
  const rows = board.rows.map(({ history, against, amongModels, ...row }) => row);
  const { id, matches, repeats, tournament, leftOut = 0 } = board;
  output.result({ board: id, tournament, matches, repeats, leftOut, rows, others }, () =>
    [
      ...boardText(board, retired).toSpliced(1, 0, ...omissionsText(board)),
      ...(others.length > 0 ? [['Other boards:', ...otherLines].join('\n')] : []),
    ].join('\n\n'),
  );
}

function omissionsText(board: Leaderboard): string[] {
  const said = oneLine(describeOmissions(board).join(' '));
  return said ? [board.leftOut ? `${said} \`ringside edits\` says why.` : said] : [];
}

function boardText(board: Leaderboard, retired: boolean): string[] {
  const heading = `${boardTitle(board.id)}${retired ? ', earlier rules' : ''}: ${describeCount(board)}`;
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
    ...groups.map(({ title, rows }) => `${title ? `${title}\n` : ''}${table<LeaderboardRow>(columns, rows)}`),
    groups.length > 1 ? `${BOARD_NOTES.places}\n${BOARD_NOTES.groups}` : BOARD_NOTES.places,
  ];
}
