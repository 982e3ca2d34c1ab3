import { attacks, type MoveFacts } from '../../../shared/moves';
import type { Trigger } from '../../../shared/orders';
import { frameDataOr, type Sight } from './eyes';

/** `soon` keeps the fighter's hands free for the move, and `never` lets the next order be tried. */
export type Timing = 'now' | 'soon' | 'never';

interface Cue {
  /** Whether the trigger holds. */
  holds(sight: Sight): boolean;
  timing(move: MoveFacts, sight: Sight): Timing;
}

/** Past this eagerness, the opponent is expected to attack as soon as they can. */
const RECKLESS = 0.6;
/** The frames before landing in which a jumper is low enough to be hit from the ground. */
const DESCENT = { first: 15, last: 4 };
const JUMP_IN_REACH = 90;
/** A jump clears a fireball that would arrive between this many frames after its input. */
const CLEARANCE = { least: 10, most: 20 };
const JUMP = { startFrames: 4, speed: 3.6 };
/** A block goes up this long before an attack could land. */
const GUARD_FRAMES = 8;
/** A fighter who has just risen, or blocked, cannot be thrown for this long. */
const THROW_PROTECTION_FRAMES = 7;
/** A jump from nearer than its reach less this sails over the opponent. */
const JUMP_DEPTH = 95;

function isJumping({ foe, attack, foeBusy }: Sight): boolean {
  return foe.airborne === true && foe.activity !== 'down' && (!attack || attack.jumps === true) && foeBusy > 0;
}

/** The frames until the attack, begun now, lands on an opponent who stays put. Infinite if it falls short. */
function framesToLand(move: MoveFacts, distance: number): number {
  const { startup, active, reach, speed } = frameDataOr(move);
  if (move.jumps && distance < reach - JUMP_DEPTH) return Infinity;
  if (distance < reach) return startup;
  const travelFrames = (distance - reach + 1) / speed;
  return move.kind === 'projectile' || travelFrames < active / 2 ? startup + travelFrames : Infinity;
}

function ifItReaches(move: MoveFacts, { distance }: Sight): Timing {
  return !attacks(move) || framesToLand(move, distance) < Infinity ? 'now' : 'never';
}

/** The frames for which the attack that was seen will still be striking. */
function strikingFrames({ foe, attack, foeBusy }: Sight): number {
  return foe.activity === 'attacking' ? foeBusy - frameDataOr(attack).recovery : 0;
}

function isThreatened(sight: Sight): boolean {
  const { foe, attack, foeBusy, distance, approach, fireball } = sight;
  if (fireball && fireball.gap < fireball.speed * GUARD_FRAMES * 2) return true;
  if (isJumping(sight)) return distance - approach * foeBusy < JUMP_IN_REACH;
  if (foe.activity === 'attacking') {
    const { reach, speed } = frameDataOr(attack);
    const frames = strikingFrames(sight);
    if (
      attack?.kind === 'projectile'
        ? distance < reach + speed * 20
        : frames > 0 && distance < reach + speed * frames + 8
    ) {
      return true;
    }
  }
  return foeBusy < 2 && foeBusy > -30 && sight.eagerness > RECKLESS && distance < sight.threatRange + 8;
}

function inRange(beyond: number, within: number): Cue {
  return {
    holds: ({ distance }) => distance > beyond && distance <= within,
    timing(move, sight) {
      const { foe, foeBusy, distance, fireball } = sight;
      if (!attacks(move)) return 'now';
      const frames = framesToLand(move, distance);
      if (frames === Infinity) return 'never';
      if (foe.activity === 'down' && foeBusy > frames) return 'soon';
      const { startup, recovery } = frameDataOr(move);
      return fireball && move.kind === 'strike' && fireball.gap < fireball.speed * (startup + recovery)
        ? 'soon'
        : 'now';
    },
  };
}

export const CUES: Readonly<Record<Trigger, Cue>> = {
  'they jump in': {
    holds: (sight) => isJumping(sight) && sight.distance - sight.approach * sight.foeBusy < JUMP_IN_REACH,
    timing(move, { distance, approach, foeBusy }) {
      if (move.kind !== 'strike' || move.jumps) return 'now';
      const { startup, reach } = frameDataOr(move);
      const beforeLanding = foeBusy - startup;
      if (beforeLanding < DESCENT.last) return 'never';
      return beforeLanding <= DESCENT.first && Math.abs(distance - approach * startup) < reach ? 'now' : 'soon';
    },
  },
  'a fireball comes': {
    holds: ({ fireball }) => fireball !== null,
    timing(move, sight) {
      const { gap = 0, speed = 1 } = sight.fireball ?? {};
      const frames = gap / speed;
      if (move.kind === 'block') return frames < GUARD_FRAMES * 2 ? 'now' : 'never';
      if (move.jumps) {
        const closing = move.kind === 'retreat' ? 0 : JUMP.speed;
        const arrival = JUMP.startFrames + (gap - speed * JUMP.startFrames) / (speed + closing);
        return arrival < CLEARANCE.least ? 'never' : arrival > CLEARANCE.most ? 'soon' : 'now';
      }
      if (!attacks(move)) return 'now';
      const { startup, active, dodgesFireballs } = frameDataOr(move);
      if (dodgesFireballs) return frames < startup / 3 ? 'never' : frames > active ? 'soon' : 'now';
      return (move.kind === 'projectile' ? startup : framesToLand(move, sight.distance)) < frames ? 'now' : 'never';
    },
  },
  'they attack': { holds: isThreatened, timing: ifItReaches },
  'they miss': {
    holds: (sight) =>
      (sight.foe.activity === 'recovering' || sight.foe.activity === 'attacking') &&
      sight.foeBusy > 0 &&
      strikingFrames(sight) <= 0,
    timing(move, { foe, attack, distance, foeBusy }) {
      if (!attacks(move)) return 'now';
      const frames = framesToLand(move, distance);
      if (frames > foeBusy + 1) return 'never';
      const landsIn = foe.airborne ? foeBusy - frameDataOr(attack).recovery / 2 : 0;
      return frames < landsIn ? 'soon' : 'now';
    },
  },
  'they block': {
    holds: ({ foe }) => foe.activity === 'blocking',
    timing(move, sight) {
      const { guard, startup } = frameDataOr(move);
      const timing = ifItReaches(move, sight);
      return timing === 'now' && guard === 'throw' && sight.foeBusy + THROW_PROTECTION_FRAMES > startup
        ? 'soon'
        : timing;
    },
  },
  'they are down': {
    holds: ({ foe, foeBusy }) => foe.activity === 'down' && foeBusy > 0,
    timing(move, { distance, foeBusy }) {
      if (!attacks(move)) return 'now';
      const frames = framesToLand(move, distance);
      return frames === Infinity ? 'never' : frames < foeBusy + 2 ? 'soon' : 'now';
    },
  },
  'they are dizzy': { holds: ({ foe, foeBusy }) => foe.stunned && foeBusy > -15, timing: ifItReaches },
  close: inRange(-1, 90),
  mid: inRange(90, 170),
  far: inRange(170, Infinity),
};

/** Whether a block should be held standing. Crouching stops everything else. */
export function blocksHigh(sight: Sight): boolean {
  return isJumping(sight) || (sight.foe.activity === 'attacking' && frameDataOr(sight.attack).guard === 'high');
}
