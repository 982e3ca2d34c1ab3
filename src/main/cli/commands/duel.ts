import {
  type DuelRequest,
  type DuelView,
  describeDuelBounds,
  describeSpending,
  duelHeadline,
  duelMargin,
} from '../../../shared/duel';
import type { Entry } from '../../../shared/fighter';
import { formatPercent } from '../../../shared/format';
import { contestantsOf } from '../entries';
import { type MatchFlags, matchOptionsOf } from '../options';
import type { Session } from '../session';

interface DuelFlags extends MatchFlags {
  matches: number;
  concurrency?: number;
  budget?: number;
  tokenCap?: number;
}

function progressLine({ pairs, share, low, high }: DuelView): string {
  return `Pair ${pairs.length}: B has ${formatPercent(share)} (${formatPercent(low)} to ${formatPercent(high)})`;
}

function resultText(view: DuelView): string {
  const spent = `Spent ${describeSpending(view)}. The matches are stored as ${view.name}.`;
  return [`${duelHeadline(view)}.`, view.cause, duelMargin(view), spent].filter(Boolean).join('\n');
}

export async function run(
  { app, signal, output }: Session,
  typedModel: string,
  a: string,
  b: string,
  flags: DuelFlags,
): Promise<void> {
  const [model] = (await contestantsOf(app, [typedModel], flags)) as [Entry];
  const request: DuelRequest = {
    model,
    prompts: [await app.promptStore.resolve(a), await app.promptStore.resolve(b)],
    options: matchOptionsOf(flags),
    seed: flags.seed,
    matches: flags.matches,
    concurrency: flags.concurrency,
    budgetUsd: flags.budget,
    tokenCap: flags.tokenCap,
  };
  const bounds = describeDuelBounds(await app.studio.estimateDuel(request));
  output.progress(`A: ${request.prompts[0].label}. B: ${request.prompts[1].label}. ${bounds}`);

  const duel = await app.studio.startDuel(request, (view) => output.progress(progressLine(view)));
  if (signal.aborted) duel.stop();
  signal.addEventListener('abort', () => duel.stop());
  const view = await duel.done;

  const { running: _running, ...json } = view;
  const winner = view.finding === 'level' ? null : view.finding;
  const costUsd = view.spent.tokens > 0 ? null : view.spent.usd;
  output.result({ ...json, winner, costUsd, verdict: duelHeadline(view) }, resultText(view));
  if (view.state === 'stalled' || view.state === 'stopped' || view.pairs.length === 0) process.exitCode = 1;
}
