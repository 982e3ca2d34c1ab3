import { existsSync } from 'node:fs';
import type { GameId } from '../../shared/game';
import type { ClockMode, MatchSummary } from '../../shared/match';
import type { MatchFilter } from '../../shared/match-query';
import type { Replay } from '../../shared/replay';
import type { App } from '../app';

export interface FilterFlags {
  search?: string;
  fighter?: string[];
  winner?: string;
  tournament?: string;
  game?: GameId;
  clock?: ClockMode;
  outcome?: MatchSummary['outcome'];
}

export function filterOf({ search, fighter, winner, tournament, game, clock, outcome }: FilterFlags): MatchFilter {
  return { text: search, fighters: fighter, winner, series: tournament, game, clock, outcome };
}

export function idOf(typed: string): string {
  return typed.trim().toLowerCase();
}

/** A stored match by its id, or else a match file. */
export function openTyped({ replays }: App, typed: string): Promise<Replay> {
  const id = idOf(typed);
  const isFile = /[./\\]/.test(typed) || (!/^[\da-f]+$/.test(id) && existsSync(typed));
  return isFile ? replays.openFile(typed) : replays.open(id);
}
