import { PAUSED_BEAT_FRAMES } from '../../../shared/clocks';
import type { Identity, ModelSpec, Sampling } from '../../../shared/fighter';
import { FRAMES_PER_SECOND } from '../../../shared/game';
import type { MatchOptions, Spend, Usage } from '../../../shared/match';
import type { Price } from '../../../shared/models';
import { compileFor } from '../../../shared/prompts/fighter-prompt';
import { TRIAL } from '../../../shared/prompts/template';
import { alwaysThinks } from '../../../shared/reasoning';
import { costOf, estimateTokens, PICTURE_TOKENS, priceKey } from '../../../shared/spend';
import type { Amount } from '../../../shared/tournament';
import { REVISION_SECONDS } from '../../agents/orders/cadence';
import { modelOf } from '../series/admission';
import { amountOf, average, mean, NOTHING, scaled } from './amount';

/** Rough figures for a model with no stored match. They size a budget, and never enforce it. */
const TYPICAL = {
  roundSeconds: 35,
  secondsAroundRound: 4,
  roundsInBestOfThree: 2.5,
  planSeconds: 2,
  secondsPerReply: 1,
  replyTokens: 30,
  /** With standing orders: a reply, and what the orders in force add to a request. */
  orderTokens: { reply: 90, inForce: 150 },
  thinkingTokensPerSecond: 80,
};
const THINKING_TOKENS: Record<Sampling['reasoning'], number> = { none: 0, low: 800, medium: 1800, high: 4000 };

export interface PastMatch extends Pick<MatchOptions, 'rounds' | 'roundSeconds'> {
  roundsPlayed: number;
  /** On the game's timer. */
  fightSeconds: number;
  seconds: number;
  spend: Spend;
}

export interface ForecastDeps {
  /** Null when the price is unknown. */
  models: { priceOf(spec: ModelSpec): Promise<Price | null> };
  store: { matches: { pastOf(key: string, on: Pick<MatchOptions, 'game' | 'clock'>): Promise<PastMatch[]> } };
}

/** What to expect of one fighter in one match. */
export interface Forecast {
  spend: Amount;
  seconds: number;
  fightSeconds: number;
  basis: 'no-model' | 'typical' | 'history';
  /** Its model, if that is counted at a cautious price for want of the true one. */
  priceAssumed: string | null;
}

type Figures = Pick<Forecast, 'spend' | 'seconds' | 'fightSeconds'>;

function typicalRounds({ rounds }: MatchOptions): number {
  return rounds === 1 ? 1 : TYPICAL.roundsInBestOfThree;
}

function priced(price: Price | null, usage: Usage): Amount {
  return amountOf({ ...usage, costUsd: costOf(price, usage) });
}

function typicalMatch(options: MatchOptions, request: Amount, replySeconds: number): Figures {
  const paused = options.clock === 'paused';
  // On the live clock, a slow model is asked less often, and takes longer to win a round.
  const slowness = paused ? 1 : Math.max(1, replySeconds / TYPICAL.planSeconds);
  const rounds = typicalRounds(options);
  const fightSeconds = rounds * Math.min(options.roundSeconds, TYPICAL.roundSeconds * slowness);
  // The warm-up, each round's opening request, and the rest.
  const secondsBetween = paused ? PAUSED_BEAT_FRAMES / FRAMES_PER_SECOND : TYPICAL.planSeconds * slowness;
  const requests = 1 + rounds + fightSeconds / secondsBetween;
  const seconds = paused ? requests * replySeconds : fightSeconds + rounds * TYPICAL.secondsAroundRound;
  return { spend: scaled(request, requests), seconds, fightSeconds };
}

/** A fighter with standing orders is as quick as any, however slowly it thinks, and is asked far less often. */
function typicalMatchWithOrders(options: MatchOptions, request: Amount, replySeconds: number): Figures {
  const paused = options.clock === 'paused';
  const { seconds: liveSeconds, fightSeconds } = typicalMatch({ ...options, clock: 'live' }, NOTHING, 0);
  const requests = typicalRounds(options) + fightSeconds / Math.max(REVISION_SECONDS, paused ? 0 : replySeconds);
  const seconds = paused ? requests * replySeconds : replySeconds + liveSeconds;
  return { spend: scaled(request, requests), seconds, fightSeconds };
}

export function typicalRequest(
  { entry }: Identity,
  model: ModelSpec,
  price: Price | null,
): Omit<Figures, 'fightSeconds'> {
  const { reasoning = 'none', maxTokens = Infinity } = entry.sampling ?? {};
  const { reply, inForce } = model.orders ? TYPICAL.orderTokens : { reply: TYPICAL.replyTokens, inForce: 0 };
  const thinking = THINKING_TOKENS[reasoning === 'none' && alwaysThinks(model.model) ? 'low' : reasoning];
  const { system, turn } = compileFor(entry).render(TRIAL);
  const spend = priced(price, {
    inputTokens: estimateTokens(system + turn) + inForce + (model.view === 'vision' ? PICTURE_TOKENS : 0),
    outputTokens: Math.min(maxTokens, reply) + thinking,
  });
  return { spend, seconds: TYPICAL.secondsPerReply + thinking / TYPICAL.thinkingTokensPerSecond };
}

function fromSettings(fighter: Identity, model: ModelSpec, price: Price | null, options: MatchOptions): Figures {
  const { spend, seconds } = typicalRequest(fighter, model, price);
  const typical = model.orders ? typicalMatchWithOrders : typicalMatch;
  return typical(options, spend, seconds);
}

/** How many times as long a stored match would have been under these options. */
function stretchOf(past: PastMatch, options: MatchOptions): number {
  const rounds = past.rounds === options.rounds ? 1 : typicalRounds(options) / past.roundsPlayed;
  if (past.roundSeconds === options.roundSeconds) return rounds;
  const round = Math.max(1, past.fightSeconds / past.roundsPlayed);
  const wentToTime = round >= 0.9 * past.roundSeconds;
  return (rounds * Math.min(options.roundSeconds, Math.max(round, wentToTime ? TYPICAL.roundSeconds : 0))) / round;
}

function fromHistory(history: readonly PastMatch[], price: Price | null, options: MatchOptions): Figures {
  const matches = history.map((past) => {
    const stretch = stretchOf(past, options);
    // A true bill includes the provider's discount for caching, which the token counts do not show.
    const billed = price && past.spend.costUsd && !past.spend.estimated;
    const spend = scaled(billed ? amountOf(past.spend) : priced(price, past.spend), stretch);
    return { spend, seconds: past.seconds * stretch, fightSeconds: past.fightSeconds * stretch };
  });
  return {
    spend: average(matches.map(({ spend }) => spend)),
    seconds: mean(matches.map(({ seconds }) => seconds)),
    fightSeconds: mean(matches.map(({ fightSeconds }) => fightSeconds)),
  };
}

export async function forecastOf(deps: ForecastDeps, fighter: Identity, options: MatchOptions): Promise<Forecast> {
  const model = modelOf(fighter);
  if (!model) {
    return { ...typicalMatch(options, NOTHING, TYPICAL.secondsPerReply), basis: 'no-model', priceAssumed: null };
  }
  const { game, clock } = options;
  const [price, history] = await Promise.all([
    deps.models.priceOf(model),
    deps.store.matches.pastOf(fighter.key, { game, clock }),
  ]);
  const priceAssumed = price?.assumed ? priceKey(model) : null;
  if (history.length > 0) return { ...fromHistory(history, price, options), basis: 'history', priceAssumed };
  return { ...fromSettings(fighter, model, price, options), basis: 'typical', priceAssumed };
}

export function forecastsOf(
  deps: ForecastDeps,
  fighters: readonly Identity[],
  options: MatchOptions,
): Promise<Forecast[]> {
  return Promise.all(fighters.map((fighter) => forecastOf(deps, fighter, options)));
}

export function assumedPrices(forecasts: readonly Forecast[]): string[] {
  return [...new Set(forecasts.flatMap(({ priceAssumed }) => priceAssumed ?? []))];
}

/** How long a match among these fighters lasts. The models decide that, where there are any. */
export function usualLength(forecasts: readonly Forecast[], measure: 'seconds' | 'fightSeconds'): number {
  const models = forecasts.filter(({ basis }) => basis !== 'no-model');
  return mean((models.length > 0 ? models : forecasts).map((forecast) => forecast[measure]));
}
