import { PORTABLE_PLAYBACKS } from '../../games/portable-playbacks';
import type { Leaderboard } from '../../shared/boards';
import { RingsideError } from '../../shared/errors';
import { KINDS } from '../../shared/fighter-kinds';
import type { MatchRecord, MatchSummary } from '../../shared/match';
import { findMatch, searchMatches } from '../store/match-queries';
import type { Read } from '../store/reader';

const MATCHES_CARRIED = 3;
const FIGHTERS_CONSIDERED = 12;

/** Rounds count first, and then the health that was left at the end. */
function margin({ roundsWon, finalHealth }: MatchSummary): number {
  const [first, second] = finalHealth?.at(-1) ?? [0, 0];
  return Math.abs(roundsWon[0] - roundsWon[1]) * 1000 + Math.abs(first - second);
}

/** The closest recent win of each of the highest pairings on the board. Models come before bots. */
export function bestMatches(read: Read, { id, rows, tournament }: Leaderboard): MatchRecord[] {
  if (id === 'imported' || !PORTABLE_PLAYBACKS[id.game]) {
    throw new RingsideError("This board's matches cannot be played in a web page.", 'Export it without matches.');
  }
  const keys = rows
    .toSorted((first, second) => Number(KINDS[first.kind].scripted) - Number(KINDS[second.kind].scripted))
    .slice(0, FIGHTERS_CONSIDERED)
    .map(({ key }) => key);
  const pairings = keys.flatMap((lower, place) => keys.slice(0, place).map((higher) => [higher, lower]));
  const best: MatchRecord[] = [];
  for (const fighters of pairings) {
    const { matches } = read(searchMatches, { board: id, series: tournament, fighters, outcome: 'win' });
    const [closest] = matches.filter(({ reason }) => reason === null).sort((a, b) => margin(a) - margin(b));
    if (closest && best.push(read(findMatch, closest.id)) === MATCHES_CARRIED) break;
  }
  return best;
}
