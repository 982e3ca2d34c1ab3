import type { GameBoardChoice, Leaderboard } from '../../../shared/boards';
import type { Identity } from '../../../shared/fighter';
import { matchesIn } from '../../../shared/standings';
import type { TournamentPlan } from './stored-tournament';

export interface SeedingDeps {
  boards: { leaderboard(choice: GameBoardChoice): Promise<Leaderboard> };
}

/**
 * Best first, on the board of the tournament's conditions, or on the latest of its game and clock if that one rates
 * more of the field. Fighters with no rating follow as they were entered.
 */
export async function seededField({ boards }: SeedingDeps, { field, options }: TournamentPlan): Promise<Identity[]> {
  const { game, engine, clock, rounds, roundSeconds } = options;
  async function ratedOn(choice: GameBoardChoice): Promise<Identity[]> {
    const { rows } = await boards.leaderboard({ game, engine, clock, ...choice });
    return rows.flatMap((row) => (matchesIn(row) > 0 ? field.filter(({ key }) => key === row.key) : []));
  }
  const [own, latest] = await Promise.all([ratedOn({ rounds, roundSeconds }), ratedOn({})]);
  return [...new Set([...(latest.length > own.length ? latest : own), ...field])];
}
