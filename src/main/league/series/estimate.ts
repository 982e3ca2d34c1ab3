import type { Identity } from '../../../shared/fighter';
import type { MatchOptions, Usage } from '../../../shared/match';
import { DEFAULT_PROMPT } from '../../../shared/prompts/shipped';
import { compilePrompt, TRIAL } from '../../../shared/prompts/template';
import { estimateTokens, PICTURE_TOKENS } from '../../../shared/spend';
import type { Amount } from '../../../shared/tournament';
import type { ModelProvider } from '../../match/model';
import { amountOf, NOTHING } from './budget';
import { modelOf } from './traffic';

/** Rough figures for a model that answers in about a second. They size a budget, and never enforce it. */
const TYPICAL = {
  roundSeconds: 35,
  secondsAroundRound: 4,
  roundsInBestOfThree: 2.5,
  /** A plan of four moves lasts about two seconds. */
  requestsPerSecond: 0.5,
  secondsPerRequest: 1,
  replyTokens: 30,
};

function rounds(options: MatchOptions): number {
  return options.rounds === 1 ? 1 : TYPICAL.roundsInBestOfThree;
}

function fightSeconds(options: MatchOptions): number {
  return rounds(options) * Math.min(options.roundSeconds, TYPICAL.roundSeconds);
}

/** One fighter's requests in one match: the warm-up, each round's opening one, and the rest. */
function requests(options: MatchOptions): number {
  return 1 + rounds(options) + fightSeconds(options) * TYPICAL.requestsPerSecond;
}

/** How long one match with a model in it lasts. */
export function estimateSeconds(options: MatchOptions): number {
  if (options.clock === 'paused') return 2 * requests(options) * TYPICAL.secondsPerRequest;
  return fightSeconds(options) + rounds(options) * TYPICAL.secondsAroundRound;
}

function requestUsage(fighter: Identity): Usage {
  const { prompt, sampling } = fighter.entry;
  const { system, turn } = compilePrompt((prompt ?? DEFAULT_PROMPT).source).render(TRIAL);
  const maxTokens = sampling?.maxTokens ?? TYPICAL.replyTokens;
  const picture = modelOf(fighter)?.view === 'vision' ? PICTURE_TOKENS : 0;
  return {
    inputTokens: estimateTokens(system + turn) + picture,
    outputTokens: sampling?.reasoning === 'none' ? Math.min(maxTokens, TYPICAL.replyTokens) : maxTokens,
  };
}

/** What one fighter spends in one match: dollars, or tokens when its price is unknown. */
export async function estimateSpend(
  models: Pick<ModelProvider, 'costUsd'>,
  fighter: Identity,
  options: MatchOptions,
): Promise<Amount> {
  const model = modelOf(fighter);
  if (!model) return NOTHING;
  // Priced by the request, since some providers charge more for each token of a long one.
  const usage = requestUsage(fighter);
  const { usd, tokens } = amountOf({ ...usage, costUsd: await models.costUsd(model, usage) });
  return { usd: usd * requests(options), tokens: Math.ceil(tokens * requests(options)) };
}
