import type { Decision, MatchRecord } from '../../../shared/match';
import { formatFrame, fromPortable } from '../../../shared/replay';
import { decisionLine } from '../commentary';
import { matchJson, matchText } from '../match-output';
import { openTyped } from '../match-source';
import { type Column, table } from '../output';
import type { Session } from '../session';

function decisionTable({ decisions, fighters }: MatchRecord): string {
  const columns: Column<Decision>[] = [
    { title: 'Time', cell: ({ frame }) => formatFrame(frame), right: true },
    { title: 'Round', cell: ({ round }) => round, right: true },
    { title: 'Fighter', cell: ({ side }) => fighters[side] },
    { title: 'Decision', cell: decisionLine },
  ];
  return table(columns, decisions);
}

export async function run({ app, output }: Session, typed: string): Promise<void> {
  const match = fromPortable((await openTyped(app, typed)).match);
  output.result(
    matchJson(match),
    () => (match.decisions.length > 0 ? `${decisionTable(match)}\n\n` : '') + matchText(match),
  );
}
