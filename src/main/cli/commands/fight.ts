import { whyOrders } from '../../../shared/display/order-words';
import { UsageError } from '../../../shared/errors';
import { OPENING_PAIR } from '../../../shared/fighter';
import { randomSeed } from '../../../shared/random';
import { assumedPrices, forecastsOf } from '../../league/spending/forecast';
import { commentate } from '../commentary';
import { contestantsOf } from '../entries';
import { matchJson, matchText } from '../match-output';
import { type MatchFlags, matchOptionsOf } from '../options';
import type { Session } from '../session';
import { priceAdvice } from '../tournament-output';

export async function run(
  { app, signal, output }: Session,
  a: string | undefined,
  b: string | undefined,
  flags: MatchFlags & { budget?: number; tokenCap?: number },
): Promise<void> {
  const typed = a === undefined ? OPENING_PAIR : [a, b].filter((name) => name !== undefined);
  const [first, second] = await contestantsOf(app, typed, flags);
  if (!first || !second) throw new UsageError('A fight needs two fighters.', 'Add another, such as bot:random.');

  const match = app.arena.start({
    ...matchOptionsOf(flags),
    entries: [first, second],
    seed: flags.seed ?? randomSeed(),
    limits: { matchBudgetUsd: flags.budget, matchTokenCap: flags.tokenCap },
    watched: output.interactive && !output.json,
  });
  signal.addEventListener('abort', () => match.stop());
  commentate(match, output);

  const { identities, setup } = match.snapshot();
  const advice = priceAdvice(assumedPrices(await forecastsOf(app, identities, setup)));
  if (advice) output.progress(advice);
  const latencies = setup.clock === 'live' ? app.boards.latencies() : null;
  for (const { name, entry } of latencies ? identities : []) {
    const reason = whyOrders(entry, latencies?.get(entry.spec) ?? null);
    if (reason) output.progress(`${name}: ${reason} Add :orders to let it give standing orders.`);
  }

  const record = await match.done;
  const change = record.rated && !output.json ? await app.boards.ratingChange(record.id) : null;
  output.result(matchJson(record), () => matchText(record, change));
  if (record.outcome === 'void') process.exitCode = 1;
}
