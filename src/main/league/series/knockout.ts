import { DRAWS_PER_TIE, isOpen, type Tie } from '../../../shared/bracket';
import { bySide, type Pair, type Side } from '../../../shared/game';
import type { MatchSummary } from '../../../shared/match';
import { randomSeed } from '../../../shared/random';
import { isForfeit } from '../../../shared/result';
import { type ScheduledMatch, type SchedulePlan, Tally } from './tally';

/** Even, so that slots 2k and 2k + 1 are a pair on one seed, as in any series. */
const SLOTS_PER_TIE = DRAWS_PER_TIE + (DRAWS_PER_TIE % 2);

interface Played {
  draws: number;
  win?: { place: number; roundsWon: number; roundsLost: number; byForfeit: boolean };
}

/** The first round's places from top to bottom, laid out so that the best seeds meet as late as they can. */
function firstRound(fighters: number): (number | null)[] {
  let order = [0];
  while (order.length < fighters) order = order.flatMap((place, _, { length }) => [place, 2 * length - 1 - place]);
  return order.map((place) => (place < fighters ? place : null));
}

/** The schedule of a knockout. A void match decides nothing, and a drawn one is played again from the other sides. */
export class Knockout extends Tally {
  /** These two are by the tie's number, which counts through the rounds. */
  private readonly ties = new Map<number, Played>();
  private readonly running = new Set<number>();
  private readonly benched = new Set<number>();

  constructor(plan: SchedulePlan, history: Iterable<MatchSummary>) {
    super(plan);
    for (const [scheduled, summary] of this.scheduledIn(history)) this.settle(scheduled, summary);
  }

  get rounds(): Tie[][] {
    const rounds: Tie[][] = [];
    let number = 0;
    for (let seats = firstRound(this.plan.field.length); seats.length > 1; ) {
      const round = Array.from({ length: seats.length / 2 }, (_, row) => {
        const pair = bySide((side) => seats[2 * row + side] ?? null);
        return this.tieOf(number++, pair, rounds.length === 0);
      });
      rounds.push(round);
      seats = round.map((tie) => (tie.winner === null ? null : tie.seats[tie.winner]));
    }
    return rounds;
  }

  /** A draw adds one, and a walkover takes one away. */
  get matches(): number {
    return this.played + this.rounds.flat().filter(({ winner }) => winner === null).length;
  }

  get stuck(): boolean {
    return this.running.size === 0 && this.ready().length === 0;
  }

  take(mayStart: (scheduled: ScheduledMatch) => boolean): ScheduledMatch | null {
    const scheduled = this.ready().find(mayStart);
    if (scheduled) this.running.add(Math.floor(scheduled.slot / SLOTS_PER_TIE));
    return scheduled ?? null;
  }

  settle(scheduled: ScheduledMatch, summary: MatchSummary): void {
    const number = Math.floor(scheduled.slot / SLOTS_PER_TIE);
    this.running.delete(number);
    this.count(scheduled, summary);
    const { outcome, winner, roundsWon } = summary;
    if (outcome === 'void') return;
    const played = this.ties.get(number) ?? { draws: 0 };
    if (winner === null) played.draws++;
    else {
      const roundsLost = roundsWon[0] + roundsWon[1] - roundsWon[winner];
      played.win = {
        place: scheduled.seats[winner],
        roundsWon: roundsWon[winner],
        roundsLost,
        byForfeit: isForfeit(summary),
      };
    }
    this.ties.set(number, played);
  }

  /** Its tie waits. An outage is no defeat, so only the user can give a walkover. */
  withdraw(place: number): void {
    this.benched.add(place);
  }

  private tieOf(number: number, seats: Pair<number | null>, opening: boolean): Tie {
    const { draws = 0, win } = this.ties.get(number) ?? {};
    const tie: Tie = {
      seats,
      winner: null,
      decidedBy: null,
      roundsWon: null,
      draws,
      playing: this.running.has(number),
    };
    const [first, second] = seats;
    if (first === null || second === null) return opening ? { ...tie, winner: 0, decidedBy: 'bye' } : tie;
    if (win) {
      const winner = win.place === first ? 0 : 1;
      if (win.byForfeit) return { ...tie, winner, decidedBy: 'forfeit' };
      const roundsWon = bySide((side) => (side === winner ? win.roundsWon : win.roundsLost));
      return { ...tie, winner, decidedBy: 'match', roundsWon };
    }
    const higherSeed: Side = first < second ? 0 : 1;
    if (draws >= DRAWS_PER_TIE) return { ...tie, winner: higherSeed, decidedBy: 'seed' };
    const [firstOut, secondOut] = [first, second].map((place) => this.plan.scratched?.includes(place));
    if (!firstOut && !secondOut) return tie;
    return { ...tie, winner: firstOut && secondOut ? higherSeed : firstOut ? 1 : 0, decidedBy: 'walkover' };
  }

  /** Earliest round first. Sides are drawn by lot. */
  private ready(): ScheduledMatch[] {
    return this.rounds.flat().flatMap((tie, number) => {
      if (!isOpen(tie) || tie.playing || tie.seats.some((place) => this.benched.has(place as number))) return [];
      const slot = number * SLOTS_PER_TIE + tie.draws;
      const random = this.lotsFor(slot >> 1);
      const seed = randomSeed(random);
      const [first, second]: Pair<number> = tie.seats;
      const swapped = random() < 0.5 !== (slot % 2 === 1);
      return { slot, seed, seats: swapped ? [second, first] : [first, second], attempts: 0 };
    });
  }
}
