import { attacks, type MoveFacts } from '../../../shared/moves';
import type { Trigger } from '../../../shared/orders';
import { RANGE_PIXELS } from '../../../shared/situation';
import { frameDataOr, framesToLand } from './frame-data';
import { chanceOf, type Expected } from './rhythm';
import type { Sight } from './sight';

/** `soon` keeps the fighter's hands free for the move, `nearer` steps into its reach, and `never` passes it over. */
export type Timing = 'now' | 'soon' | 'nearer' | 'never';

interface Cue {
  /** Whether the trigger holds. */
  holds(sight: Sight): boolean;
  timing(move: MoveFacts, sight: Sight): Timing;
}

/** The chance of an attack at which it is guarded against, and at which a move that it would catch is held back. */
const WARY = { guard: 0.2, holdBack: 0.3 };
/** The frames before they can act again in which a jumper is low enough to be hit from the ground. */
const DESCENT = { first: 15, last: 4 };
const JUMP_IN_REACH = 90;
const OVERHEAD_PIXELS = 10;
/** A jump clears a fireball that would arrive between this many frames after its input. */
const CLEARANCE = { least: 10, most: 19 };
/** From nearer than its reach less `depth`, a jump sails over the opponent. */
const JUMP = { startFrames: 4, speed: 3.6, depth: 105 };
const STEP = { speed: 2.8, mostPixels: 45 };
/** A block goes up this long before an attack could land, and allows this much for a misjudged distance. */
const GUARD = { frames: 6, pixels: 8 };
/** A fighter who has just risen, or blocked, cannot be thrown for this long. */
const THROW_PROTECTION_FRAMES = 7;

function isJumping({ foe, attack, foeBusy }: Sight): boolean {
  // One who is busy and yet neither attacks nor reels is crouching to jump.
  const inAir = foe.airborne === true || foe.activity === 'free';
  return inAir && foe.activity !== 'down' && (!attack || attack.jumps === true) && foeBusy > 0;
}

function isJumpingIn(sight: Sight): boolean {
  return isJumping(sight) && sight.distance - Math.max(0, sight.approach) * sight.foeBusy < JUMP_IN_REACH;
}

/** The frames for which the attack that was seen will still be striking. */
function strikingFrames({ foe, attack, foeBusy }: Sight): number {
  return foe.activity === 'attacking' ? foeBusy - frameDataOr(attack).recovery + 2 : 0;
}

function landsIn({ move, startsIn, advance }: Expected, { seenDistance }: Sight): number {
  return startsIn + framesToLand(move, seenDistance - advance - GUARD.pixels);
}

function isThreatened(sight: Sight): boolean {
  const { attack, distance, fireball, expected } = sight;
  if (isJumpingIn(sight) || (fireball && fireball.gap < fireball.speed * GUARD.frames * 2)) return true;
  const { reach, speed } = frameDataOr(attack);
  const frames = strikingFrames(sight);
  if (frames > 0 && distance < reach + speed * frames + GUARD.pixels) return true;
  const isDue = (each: Expected): boolean => {
    const { guard, active } = frameDataOr(each.move);
    const lands = landsIn(each, sight);
    return guard !== 'throw' && !each.move?.jumps && lands < GUARD.frames && lands + active > -GUARD.frames;
  };
  return chanceOf(expected, isDue) > WARY.guard;
}

/** Whether the attack would still be under way, and not have landed, when one of theirs arrives. */
function isExposed(move: MoveFacts, sight: Sight): boolean {
  const { startup, active, recovery, invulnerable, dodgesFireballs } = frameDataOr(move);
  const busyFrames = startup + active + recovery;
  const lands = framesToLand(move, sight.distance);
  const { fireball } = sight;
  if (fireball && !dodgesFireballs && !move.jumps) {
    if (fireball.gap / fireball.speed < (move.kind === 'projectile' ? startup : lands + active)) return true;
  }
  const catchesIt = (each: Expected): boolean => {
    const theirs = frameDataOr(each.move);
    const arrives = landsIn(each, sight);
    if (arrives >= busyFrames || theirs.guard === 'throw') return false;
    const evades = theirs.invulnerable || each.move?.jumps || (theirs.dodgesFireballs && move.kind === 'projectile');
    if (each.move?.kind === 'projectile' && move.kind === 'projectile') return each.startsIn < lands;
    return evades
      ? each.startsIn <= lands && !(invulnerable && !theirs.invulnerable)
      : !invulnerable && arrives <= lands + 1;
  };
  return chanceOf(sight.expected, catchesIt) > WARY.holdBack;
}

/** For an opponent who will stay where they are for that many frames. */
function inReach(move: MoveFacts, distance: number, frames = Infinity): Timing {
  if (!attacks(move)) return 'now';
  const { reach, startup } = frameDataOr(move);
  if (move.jumps && distance < reach - JUMP.depth) return 'never';
  const lands = framesToLand(move, distance);
  if (lands < Infinity) return lands <= frames ? 'now' : 'never';
  const short = distance - reach;
  return short >= 0 && short < STEP.mostPixels && short / STEP.speed + startup < frames ? 'nearer' : 'never';
}

/** For a moment of the fighter's own choosing. */
function whenSafe(move: MoveFacts, sight: Sight): Timing {
  const { foe, foeBusy, distance } = sight;
  const timing = inReach(move, distance);
  if (timing !== 'now' || !attacks(move)) return timing;
  const { guard } = frameDataOr(move);
  const lands = framesToLand(move, distance);
  const untouchable = foe.activity === 'down' || (foe.airborne && move.kind === 'strike');
  if ((untouchable && lands < foeBusy + 1) || (isJumping(sight) && distance < RANGE_PIXELS.mid)) return 'soon';
  const shaken = foe.activity === 'blocking' || foe.activity === 'down' || (foe.activity === 'hurt' && !foe.stunned);
  if (guard === 'throw' && shaken && foeBusy + THROW_PROTECTION_FRAMES > lands) return 'soon';
  return isExposed(move, sight) ? 'never' : 'now';
}

function inRange(beyond: number, within: number): Cue {
  return { holds: ({ distance }) => distance > beyond && distance <= within, timing: whenSafe };
}

export const CUES: Readonly<Record<Trigger, Cue>> = {
  'they jump in': {
    holds: isJumpingIn,
    timing(move, { distance, approach, foeBusy }) {
      if (move.kind !== 'strike' || move.jumps) return 'now';
      const { startup, reach } = frameDataOr(move);
      const beforeLanding = foeBusy - startup;
      const gap = distance - approach * startup;
      // One who will cross overhead is met on the way, or not at all.
      const crosses = gap - approach * (beforeLanding - DESCENT.first) < OVERHEAD_PIXELS;
      if (beforeLanding < DESCENT.last || gap < OVERHEAD_PIXELS) return 'never';
      if (gap < reach - GUARD.pixels && (beforeLanding <= DESCENT.first || (crosses && frameDataOr(move).invulnerable)))
        return 'now';
      return beforeLanding > DESCENT.first ? 'soon' : 'never';
    },
  },
  'a fireball comes': {
    holds: ({ fireball }) => fireball !== null,
    timing(move, sight) {
      const { gap = 0, speed = 1 } = sight.fireball ?? {};
      const frames = gap / speed;
      if (move.kind === 'block') return frames < GUARD.frames * 2 ? 'now' : 'soon';
      if (move.jumps) {
        const closing = move.kind === 'retreat' ? 0 : JUMP.speed;
        const arrival = JUMP.startFrames + (gap - speed * JUMP.startFrames) / (speed + closing);
        return arrival < CLEARANCE.least ? 'never' : arrival > CLEARANCE.most ? 'soon' : 'now';
      }
      if (!attacks(move)) return frames < GUARD.frames ? 'never' : 'now';
      const { startup, active, dodgesFireballs } = frameDataOr(move);
      if (dodgesFireballs) return frames < startup / 3 ? 'never' : frames > active ? 'soon' : 'now';
      return (move.kind === 'projectile' ? startup : framesToLand(move, sight.distance)) < frames ? 'now' : 'never';
    },
  },
  'they attack': {
    holds: isThreatened,
    timing: (move, { distance }) => (inReach(move, distance) === 'now' ? 'now' : 'never'),
  },
  'they miss': {
    holds: (sight) =>
      (sight.foe.activity === 'recovering' || sight.foe.activity === 'attacking') &&
      sight.foeBusy > 0 &&
      strikingFrames(sight) <= 0,
    timing(move, { foe, attack, distance, foeBusy }) {
      const timing = inReach(move, distance, foeBusy + 1);
      if (timing !== 'now' || !attacks(move) || !foe.airborne) return timing;
      return framesToLand(move, distance) < foeBusy - frameDataOr(attack).recovery / 2 ? 'soon' : 'now';
    },
  },
  'they block': { holds: ({ foe }) => foe.activity === 'blocking', timing: whenSafe },
  'they are down': { holds: ({ foe, foeBusy }) => foe.activity === 'down' && foeBusy > 0, timing: whenSafe },
  'they are dizzy': {
    holds: ({ foe, foeBusy }) => foe.stunned && foeBusy > -GUARD.frames * 3,
    timing: (move, { distance }) => inReach(move, distance),
  },
  close: inRange(-1, RANGE_PIXELS.close),
  mid: inRange(RANGE_PIXELS.close, RANGE_PIXELS.mid),
  far: inRange(RANGE_PIXELS.mid, Infinity),
};

/** Whether a block should be held standing. Crouching stops everything else. */
export function blocksHigh(sight: Sight): boolean {
  return isJumping(sight) || (strikingFrames(sight) > 0 && frameDataOr(sight.attack).guard === 'high');
}
