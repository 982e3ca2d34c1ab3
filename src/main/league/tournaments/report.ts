import type { MatchSummary } from '../../../shared/match';
import { matchesIn } from '../../../shared/standings';
import type {
  Amount,
  NamedStanding,
  TournamentListing,
  TournamentState,
  TournamentView,
} from '../../../shared/tournament';
import { fitRatings } from '../ratings/bradley-terry';
import { chanceOfBest, standingsOf } from '../ratings/standings';
import type { Schedule } from '../series/schedule';
import type { TournamentPlan, TournamentStore } from './stored-tournament';

export function listingOf(plan: TournamentPlan, state: TournamentState, played: number): TournamentListing {
  const { name, createdAt, format, matches } = plan;
  return { name, createdAt, format, state, fighters: plan.field.length, matches, played };
}

export function namedStandings({ field }: TournamentPlan, { results }: Schedule): NamedStanding[] {
  return standingsOf(results).map(({ key, ...standing }) => ({ name: field[key]?.name ?? '', ...standing }));
}

export function spentOn(store: TournamentStore, plan: TournamentPlan, history: readonly MatchSummary[]): Amount {
  const recorded = store.spent(plan);
  // The matches outlive a power cut, which the running total may not.
  const storedUsd = history.reduce((total, match) => total + (match.costUsd ?? 0), 0);
  return { ...recorded, usd: Math.max(recorded.usd, storedUsd) };
}

function leaderOf({ results }: Schedule, standings: readonly NamedStanding[]): TournamentView['leader'] {
  const fit = fitRatings(results);
  const field = [...results.contenders.keys()];
  const leader = field.reduce((best, place) => (fit.ratingOf(place) > fit.ratingOf(best) ? place : best));
  const row = standings.find(({ rating }) => rating === fit.ratingOf(leader));
  return row && matchesIn(row) > 0 ? { name: row.name, chance: chanceOfBest(leader, field, fit) } : null;
}

export function viewOf(
  plan: TournamentPlan,
  schedule: Schedule,
  spent: Amount,
  now: Pick<
    TournamentView,
    'state' | 'estimated' | 'reason' | 'benched' | 'secondsLeft' | 'measuring' | 'running' | 'standings'
  >,
): TournamentView {
  const { played, voided, frames, lateFrames } = schedule;
  return {
    ...listingOf(plan, now.state, played),
    voided,
    voidReasons: [...schedule.voidReasons.values()],
    lateFrameShare: frames === 0 ? 0 : lateFrames / frames,
    costUsd: spent.tokens > 0 ? null : spent.usd,
    spent,
    budget: plan.budget,
    options: plan.options,
    seed: plan.seed,
    repeats: schedule.results.repeats,
    leader: now.state === 'finished' ? leaderOf(schedule, now.standings) : null,
    ...now,
  };
}
