import type { InsightRow } from '../boards';
import { KINDS } from '../fighter-kinds';
import { formatCount, plural } from '../format';
import { groupBy } from '../group-by';
import type { Rating } from '../standings';

/** A smaller lead in reaction time explains no win. */
const QUICKER_BY = 1.1;
const MOST = 2 / 3;

export interface TimedModel extends Rating {
  name: string;
  reactionMs: number;
}

export interface SpeedField {
  models: TimedModel[];
  bots: { name: string; rating: number }[];
  /** Models with no reaction time, or in another group. */
  leftOut: number;
}

/** Only one group's ratings can share an axis: the one with the most timed models. */
export function speedField(rows: readonly InsightRow[]): SpeedField {
  const timed = rows.flatMap(({ name, kind, rating, reactionMs }) =>
    KINDS[kind].replies && reactionMs !== null ? { name, reactionMs, ...rating } : [],
  );
  const [models = []] = [...groupBy(timed, ({ group }) => group).values()].sort((a, b) => b.length - a.length);
  const bots = rows.flatMap(({ name, kind, rating }) =>
    KINDS[kind].scripted && rating.group === models[0]?.group ? { name, rating: rating.rating } : [],
  );
  return { models, bots, leftOut: rows.filter(({ kind }) => KINDS[kind].replies).length - models.length };
}

function answerFrom(quicker: number, pairs: number): string {
  if (pairs === 0) return 'Too soon to say: no two models are clearly apart in rating yet.';
  const inPairs = (count: number): string =>
    pairs === 1
      ? 'In the only pair whose order is clear'
      : `In ${count === pairs ? 'all' : `${formatCount(count)} of the`} ${formatCount(pairs)} pairs whose order is clear`;
  const byQuickness = `${inPairs(quicker)}, the stronger model is also the quicker.`;
  if (quicker >= MOST * pairs) return `Speed goes with winning here. ${byQuickness}`;
  if (pairs - quicker < MOST * pairs) return `Speed does not decide it here. ${byQuickness}`;
  return `Skill wins here. ${inPairs(pairs - quicker)}, the stronger model is no quicker.`;
}

/** Counts only the pairs whose order the matches have settled, so that a few lucky wins make no finding. */
export function describeSpeed({ models, leftOut }: SpeedField): string {
  const settled = models.flatMap((better) =>
    models.flatMap((worse) => (better.low > worse.high ? better.reactionMs * QUICKER_BY < worse.reactionMs : [])),
  );
  const finding = answerFrom(settled.filter(Boolean).length, settled.length);
  if (leftOut === 0) return finding;
  return `${finding} Left out, as untimed or in another group: ${plural(leftOut, 'model')}.`;
}
