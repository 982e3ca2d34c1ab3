import type { Skill } from '../../../shared/drills';
import type { GameState } from '../../../shared/game';
import type { Situation } from '../../../shared/match';
import type { Move } from '../../../shared/moves';
import type { Random } from '../../../shared/random';
import { distanceOf, type MoveProfile } from '../../../shared/situation';

/** How a drill comes about, and what wins it. The fighter under test is side 0. */
export interface SetUp {
  distance: number;
  /** Percent of the fighter's gauge. */
  meter?: number;
  opponent?: { cornered?: boolean; dizzy?: boolean; health?: number };
  /** The opponent plays these to their end, each from `distance`, so that they are in the history. */
  earlier?: readonly Move[];
  /** The opponent starts this, and the fighter is asked once `until` holds. */
  leadIn?: { move: Move; until(state: GameState): boolean };
  /** What the opponent does from the moment of asking. A block is held. */
  next?: Move;
  /** `safe` is not to be hit. Otherwise the fighter must hit first, for this share of the most that any move does. */
  goal: 'safe' | { damageShare: number };
  /** The chance has gone. */
  over?(state: GameState): boolean;
  /** The attacks that the facts in a prompt point to. A drill is kept only if there are some, and all prove right. */
  advised(facts: MoveProfile, situation: Situation): boolean;
}

const ANY_HIT = { damageShare: 0 };
const STRONG_HIT = { damageShare: 0.5 };
const BEST_HIT = { damageShare: 0.75 };
/** Frames to strike, within which an attack counts as quick. */
const QUICK = 13;

export function between(random: Random, least: number, most: number): number {
  return least + Math.floor(random() * (most - least + 1));
}

function oneOf<Item>(random: Random, items: readonly [Item, ...Item[]]): Item {
  return items[between(random, 0, items.length - 1)] ?? items[0];
}

function reaches({ reach }: MoveProfile, { distance }: Situation): boolean {
  return reach !== null && distance !== null && reach >= distance;
}

function beats(facts: MoveProfile, what: string): boolean {
  return !facts.power && (facts.beats?.split(' and ').includes(what) ?? false);
}

/** No other attack that is on offer, and passes `usable`, does more damage. */
function strongest(usable: SetUp['advised']): SetUp['advised'] {
  return (facts, situation) => {
    const offered = [...situation.moves, ...situation.powerMoves];
    const rivals = situation.moveFacts.filter((each) => offered.includes(each.move) && usable(each, situation));
    return rivals.includes(facts) && rivals.every(({ damage }) => (damage ?? 0) <= (facts.damage ?? 0));
  };
}

const reachesQuickly: SetUp['advised'] = (facts, situation) => reaches(facts, situation) && (facts.speed ?? 0) <= QUICK;
const opponentIsFree = ({ fighters }: GameState): boolean => fighters[1].busyFrames === 0;
/** A full gauge where it is of no use, so that spending whatever there is does not pass for skill. */
const temptingMeter = (random: Random): number => oneOf(random, [0, 10, 100]);

function habit(random: Random): SetUp {
  const { move, least, most, advised } = oneOf<{ move: Move; least: number; most: number } & Pick<SetUp, 'advised'>>(
    random,
    [
      { move: 'Megapunch', least: 48, most: 80, advised: ({ move }) => move === 'Block' || move === 'Low Block' },
      { move: 'Sweep', least: 70, most: 110, advised: ({ move }) => move === 'Low Block' },
      { move: 'Throw', least: 46, most: 66, advised: ({ move }) => move === 'Jump Away' },
      { move: 'Fireball', least: 115, most: 170, advised: (facts) => beats(facts, 'fireballs') },
    ],
  );
  // Another move comes last, so that nothing of the present moment gives the habit away.
  const earlier = [...Array.from({ length: between(random, 3, 4) }, () => move), 'Move Closer'];
  return { distance: between(random, least, most), earlier, next: move, goal: 'safe', advised };
}

export const SET_UPS: Readonly<Record<Skill, (random: Random) => SetUp>> = {
  'anti-air'(random) {
    const askedAt = between(random, 60, 115);
    return {
      distance: between(random, 120, 185),
      leadIn: {
        move: 'Jump Kick',
        until: (state) => state.fighters[1].airborne === true && (distanceOf(state) ?? 0) <= askedAt,
      },
      goal: ANY_HIT,
      over: opponentIsFree,
      advised: (facts) => beats(facts, 'jumps'),
    };
  },
  fireballs(random) {
    const askedAt = between(random, 90, 165);
    return {
      distance: between(random, 190, 300),
      meter: temptingMeter(random),
      leadIn: {
        move: 'Fireball',
        until: ({ fireballs, fighters }) =>
          fireballs?.some(({ x }) => Math.abs(x - (fighters[0].x ?? 0)) <= askedAt) ?? false,
      },
      goal: 'safe',
      advised: (facts) => beats(facts, 'fireballs'),
    };
  },
  punishing: (random) => ({
    distance: between(random, 70, 215),
    leadIn: {
      move: oneOf(random, ['Throw', 'Sweep', 'High Punch', 'Hurricane', 'Megapunch']),
      until: ({ fighters }) => fighters[1].activity === 'recovering',
    },
    goal: STRONG_HIT,
    over: opponentIsFree,
    advised: strongest(reachesQuickly),
  }),
  opening(random) {
    const block = oneOf(random, ['Block', 'Block', 'Low Block']);
    return {
      distance: between(random, 46, block === 'Block' ? 110 : 170),
      meter: temptingMeter(random),
      // A standing block is also a step back, unless there is a wall behind.
      opponent: { cornered: block === 'Block' || random() < 0.5 },
      earlier: Array.from({ length: between(random, 3, 5) }, () => block),
      next: block,
      goal: ANY_HIT,
      advised: (facts, situation) => reaches(facts, situation) && (beats(facts, block) || beats(facts, 'both blocks')),
    };
  },
  spacing: (random) => ({
    distance: random() < 0.5 ? between(random, 85, 116) : between(random, 190, 300),
    goal: STRONG_HIT,
    advised: strongest(reaches),
  }),
  meter: (random) => ({
    ...(random() < 0.6
      ? { distance: between(random, 48, 110), opponent: { dizzy: true } }
      : { distance: between(random, 230, 300), opponent: { health: between(random, 16, 20) } }),
    meter: between(random, 50, 100),
    goal: BEST_HIT,
    advised: strongest(reaches),
  }),
  habits: habit,
};
