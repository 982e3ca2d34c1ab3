import type { Bracket } from '../../../shared/bracket';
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
import { Knockout } from '../series/knockout';
import type { Tally } from '../series/tally';
import type { TournamentPlan, TournamentStore } from './stored-tournament';

export function listingOf(plan: TournamentPlan, state: TournamentState, played: number): TournamentListing {
  const { name, createdAt, format } = plan;
  // Draws and walkovers change a knockout's length.
  const matches =
    format !== 'knockout' ? plan.matches : state === 'finished' ? played : Math.max(plan.matches, played + 1);
  return { name, createdAt, format, state, fighters: plan.field.length, matches, played };
}

export function namedStandings({ field }: TournamentPlan, { results }: Tally): NamedStanding[] {
  return standingsOf(results).map(({ key, ...standing }) => ({ name: field[key]?.name ?? '', ...standing }));
}

export function spentOn(store: TournamentStore, plan: TournamentPlan, history: readonly MatchSummary[]): Amount {
  const recorded = store.spent(plan);
  // The matches outlive a power cut, which the running total may not.
  const storedUsd = history.reduce((total, match) => total + (match.costUsd ?? 0), 0);
  return { ...recorded, usd: Math.max(recorded.usd, storedUsd) };
}

function leaderOf({ results }: Tally, standings: readonly NamedStanding[]): TournamentView['leader'] {
  const fit = fitRatings(results);
  const field = [...results.contenders.keys()];
  const leader = field.reduce((best, place) => (fit.ratingOf(place) > fit.ratingOf(best) ? place : best));
  const row = standings.find(({ rating }) => rating === fit.ratingOf(leader));
  return row && matchesIn(row) > 0 ? { name: row.name, chance: chanceOfBest(leader, field, fit) } : null;
}

function bracketOf({ field }: TournamentPlan, { rounds }: Knockout): Bracket {
  const fighters = field.map(({ name }) => name);
  const { seats, winner = null } = rounds.at(-1)?.[0] ?? {};
  return { fighters, rounds, champion: winner === null ? null : (fighters[seats?.[winner] ?? -1] ?? null) };
}

export function viewOf(
  plan: TournamentPlan,
  schedule: Tally,
  spent: Amount,
  now: Pick<
    TournamentView,
    'state' | 'estimated' | 'reason' | 'benched' | 'secondsLeft' | 'measuring' | 'running' | 'standings'
  >,
): TournamentView {
  const { played, matches, voided, frames, lateFrames } = schedule;
  const bracket = schedule instanceof Knockout ? bracketOf(plan, schedule) : null;
  return {
    ...listingOf(plan, now.state, played),
    matches,
    bracket,
    oneAtATime: plan.oneAtATime ?? false,
    voided,
    voidReasons: [...schedule.voidReasons.values()],
    lateFrameShare: frames === 0 ? 0 : lateFrames / frames,
    costUsd: spent.tokens > 0 ? null : spent.usd,
    spent,
    budget: plan.budget,
    options: plan.options,
    seed: plan.seed,
    repeats: schedule.results.repeats,
    leader: now.state === 'finished' && !bracket ? leaderOf(schedule, now.standings) : null,
    ...now,
  };
}
