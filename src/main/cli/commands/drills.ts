import { describeAmount } from '../../../shared/display/tournament-words';
import {
  type DrillResult,
  describeDrillEstimate,
  formatInterval,
  formatScore,
  SCORE_NOTE,
  SKILL_WORDS,
  type SkillScore,
} from '../../../shared/drills';
import type { Entry } from '../../../shared/fighter';
import { amountOf } from '../../league/spending/amount';
import { entriesOf } from '../entries';
import type { FighterFlags } from '../options';
import { type Column, oneLine, table } from '../output';
import type { Session } from '../session';

interface DrillFlags extends FighterFlags {
  seed: number;
  perSkill: number;
  budget?: number;
  tokenCap?: number;
  estimate?: boolean;
}

const COLUMNS: readonly Column<SkillScore>[] = [
  { title: 'Skill', cell: ({ name }) => SKILL_WORDS[name].title },
  { title: 'Right', cell: ({ right, asked }) => `${right}/${asked}`, right: true },
  { title: 'Score', cell: ({ score }) => formatScore(score), right: true },
  { title: '95% interval', cell: formatInterval },
];

function resultText(result: DrillResult): string {
  const { fighter, score, right, asked, seed, skills, estimated, costUsd } = result;
  const spent = costUsd === 0 ? '' : ` Spent ${describeAmount(amountOf(result), estimated)}.`;
  return [
    `${oneLine(fighter.name)} scores ${formatScore(score)} (${formatInterval(result)}): ${right} of ${asked} right on seed ${seed}.${spent}`,
    table(COLUMNS, skills),
    SCORE_NOTE,
  ].join('\n\n');
}

export async function run({ app, signal, output }: Session, typed: string, flags: DrillFlags): Promise<void> {
  const [entry] = (await entriesOf(app, [typed], flags)) as [Entry];
  const { seed, perSkill, budget: budgetUsd, tokenCap } = flags;
  const request = { entry, seed, perSkill, budgetUsd, tokenCap, remedy: 'Raise it with --budget or --token-cap.' };
  const estimate = await app.drills.estimate(request);
  if (flags.estimate) return output.result(estimate, describeDrillEstimate(estimate));
  if (estimate.requests > 0) output.progress(describeDrillEstimate(estimate));

  let answered = 0;
  const result = await app.drills.run(request, {
    signal,
    onAnswer: () => output.status(`${++answered} of ${estimate.requests}`),
  });
  const { entry: _entry, ...json } = result;
  output.result(json, () => resultText(result));
}
