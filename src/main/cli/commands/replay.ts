import { headline } from '../../../shared/display/match-words';
import { SIDES } from '../../../shared/game';
import type { HealthSample } from '../../../shared/match';
import { formatFrame, type PortableMatch, VERIFICATION_TITLES } from '../../../shared/replay';
import { openTyped } from '../match-source';
import { type Column, table } from '../output';
import type { Session } from '../session';

function healthTable({ timeline, fighters }: PortableMatch): string {
  const columns: Column<HealthSample>[] = [
    { title: 'Time', cell: ({ frame }) => formatFrame(frame), right: true },
    ...SIDES.map((side) => ({ title: fighters[side], cell: ({ health }: HealthSample) => health[side], right: true })),
  ];
  return table(columns, timeline);
}

export async function run({ app, output }: Session, typed: string, { verify }: { verify?: boolean }): Promise<void> {
  const { match, verification } = await openTyped(app, typed);
  const { id, fighters, outcome, winner, frames, timeline } = match;
  const verified = verification.status === 'verified';
  const verdict = `${headline(match)}.\n${VERIFICATION_TITLES[verification.status]}: ${verification.detail}`;
  output.result(
    { id, fighters, outcome, winner, frames, verified, ...verification, ...(!verify && { timeline }) },
    verify || timeline.length === 0 ? verdict : `${healthTable(match)}\n\n${verdict}`,
  );
  if (verify ? !verified : verification.status === 'mismatch') process.exitCode = 1;
}
