import type { InsightRow } from '../boards';
import { KINDS } from '../fighter-kinds';
import { formatCount, plural } from '../format';
import { groupBy } from '../group-by';
import type { Rating } from '../standings';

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

/** Counts only the pairs whose order the matches have settled, so that a few lucky wins make no finding. */
export function describeSpeed({ models, leftOut }: SpeedField): string {
  const settled = models.flatMap((better) =>
    models.flatMap((worse) => (better.low > worse.high ? better.reactionMs < worse.reactionMs : [])),
  );
  const quicker = settled.filter(Boolean).length;
  const finding =
    settled.length === 0
      ? 'No two models are clearly apart in rating yet.'
      : `The stronger model is also the quicker in ${formatCount(quicker)} of the ${plural(settled.length, 'pair')} whose order is clear.`;
  if (leftOut === 0) return finding;
  return `${finding} Left out, as untimed or in another group: ${plural(leftOut, 'model')}.`;
}
