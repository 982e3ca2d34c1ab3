import { PAD } from '../../shared/pad';
import type { Box, MoveRow } from './rule-types';

const PUNCHES = PAD.lp | PAD.mp | PAD.hp;
const KICKS = PAD.lk | PAD.mk | PAD.hk;
const QUARTER_CIRCLE = [2, 3, 6];
const DRAGON = [6, 2, 3];

function box(near: number, far: number, bottom: number, top: number): Box {
  return { near, far, bottom, top };
}

function timing(startup: number, active: number, recovery: number): Pick<MoveRow, 'startup' | 'active' | 'recovery'> {
  return { startup, active, recovery };
}

const PLAIN = {
  stance: 'stand',
  motion: [],
  presses: 1,
  superArt: 0,
  cost: 0,
  tier: 1,
  cancels: false,
  strikes: 1,
  invulnerable: 0,
  dodgesFireballs: false,
  advance: 0,
  rise: 0,
  fireballSpeed: 0,
  guard: 'mid',
  chip: 0,
  launch: 0,
} as const satisfies Partial<MoveRow>;

const LIGHT = { ...PLAIN, strength: 1, push: 56, gain: 3, stun: 3 };
const MEDIUM = { ...PLAIN, strength: 2, push: 68, gain: 10, stun: 9 };
const HEAVY = { ...PLAIN, strength: 3, push: 84, gain: 16, stun: 13 };
const SPECIAL = { ...PLAIN, tier: 2, strength: 3, push: 72, gain: 14, hitStun: 22, blockStun: 18 };
const MEGA = { ...SPECIAL, presses: 2, cost: 40, gain: 0 };
const SUPER = { ...SPECIAL, motion: [...QUARTER_CIRCLE, ...QUARTER_CIRCLE], tier: 3, strength: 4, gain: 0, chip: 1 };
const FIREBALL = { motion: QUARTER_CIRCLE, buttons: PUNCHES, ...timing(11, 1, 36), box: box(34, 62, 46, 74) };
const UPPERCUT = { motion: DRAGON, buttons: PUNCHES, box: box(0, 56, 24, 116), push: 40, launch: 150 };

// biome-ignore format: a row for each move is easier to compare than a line for each number.
export const MOVE_TABLE: readonly MoveRow[] = [
  { ...SUPER, name: 'Uppercut rush', move: 'Super Art', action: 'uppercut-rush', superArt: 1, buttons: PUNCHES,
    ...timing(2, 36, 42), strikes: 6, damage: 15, stun: 1, invulnerable: 8, advance: 48, box: box(0, 64, 16, 130), push: 44, launch: 160 },
  { ...SUPER, name: 'Uppercut spiral', move: 'Super Art', action: 'uppercut-spiral', superArt: 2, buttons: KICKS,
    ...timing(2, 20, 48), strikes: 5, damage: 17, stun: 0, invulnerable: 14, rise: 190, box: box(-40, 76, -20, 140), push: 16, launch: 140 },
  { ...SUPER, name: 'Kick rush', move: 'Super Art', action: 'kick-rush', superArt: 3, buttons: KICKS,
    ...timing(2, 40, 24), strikes: 5, damage: 13, stun: 3, invulnerable: 6, advance: 44, box: box(10, 84, 20, 90), push: 56, launch: 130 },

  { ...MEGA, ...UPPERCUT, name: 'Super uppercut', move: 'Super Uppercut', action: 'super-uppercut',
    ...timing(2, 12, 38), strikes: 3, damage: 13, chip: 2, stun: 6, invulnerable: 12, advance: 40, rise: 160 },
  { ...MEGA, ...FIREBALL, name: 'Mega fireball', move: 'Megafireball', action: 'mega-fireball',
    strikes: 2, damage: 11, chip: 2, stun: 3, fireballSpeed: 96, push: 52, launch: 100, cancels: true },

  { ...SPECIAL, ...UPPERCUT, name: 'Short uppercut', move: 'Megapunch', action: 'uppercut', buttons: PAD.lp,
    ...timing(3, 8, 28), damage: 18, chip: 2, stun: 9, invulnerable: 4, advance: 16, rise: 110, launch: 120 },
  { ...SPECIAL, ...UPPERCUT, name: 'Uppercut', move: 'Megapunch', action: 'uppercut',
    ...timing(3, 13, 36), damage: 26, chip: 3, stun: 13, invulnerable: 7, advance: 24, rise: 150 },
  { ...SPECIAL, ...FIREBALL, name: 'Slow fireball', move: 'Fireball', action: 'fireball', buttons: PAD.lp,
    damage: 11, chip: 2, stun: 3, gain: 8, fireballSpeed: 44, hitStun: 26, blockStun: 24, cancels: true },
  { ...SPECIAL, ...FIREBALL, name: 'Fireball', move: 'Fireball', action: 'fireball',
    damage: 11, chip: 2, stun: 3, gain: 8, fireballSpeed: 68, hitStun: 26, blockStun: 24, cancels: true },
  { ...SPECIAL, name: 'Hurricane kick', move: 'Hurricane', action: 'hurricane', motion: [2, 1, 4], buttons: KICKS,
    ...timing(9, 24, 20), strikes: 3, damage: 8, chip: 1, stun: 5, gain: 6, advance: 46, dodgesFireballs: true, box: box(0, 62, 50, 84), blockStun: 12 },

  { ...MEDIUM, name: 'Throw', move: 'Throw', action: 'throw', buttons: PAD.lp | PAD.lk, presses: 2,
    ...timing(3, 2, 21), damage: 20, hitStun: 18, blockStun: 0, guard: 'throw', box: box(0, 44, 20, 60), push: 60, launch: 120 },

  { ...MEDIUM, name: 'Jumping punch', move: 'Jump Kick', action: 'jump-punch', stance: 'air', buttons: PUNCHES,
    ...timing(4, 8, 8), damage: 15, hitStun: 17, blockStun: 12, guard: 'high', box: box(8, 54, 24, 64) },
  { ...HEAVY, name: 'Jumping kick', move: 'Jump Kick', action: 'jump-kick', stance: 'air', buttons: KICKS,
    ...timing(6, 8, 8), damage: 20, hitStun: 19, blockStun: 12, guard: 'high', box: box(-8, 58, 4, 40), push: 56 },

  { ...LIGHT, name: 'Crouching punch', move: 'Low Punch', action: 'crouch-punch', stance: 'crouch', buttons: PUNCHES,
    ...timing(4, 3, 7), damage: 5, hitStun: 13, blockStun: 11, box: box(16, 66, 38, 58), cancels: true },
  { ...LIGHT, name: 'Crouching light kick', move: 'Low Kick', action: 'crouch-light-kick', stance: 'crouch', buttons: PAD.lk,
    ...timing(5, 3, 7), damage: 4, hitStun: 11, blockStun: 11, guard: 'low', box: box(16, 76, 0, 20), cancels: true },
  { ...MEDIUM, name: 'Crouching medium kick', move: 'Medium Kick', action: 'crouch-medium-kick', stance: 'crouch', buttons: PAD.mk,
    ...timing(6, 5, 17), damage: 13, stun: 3, hitStun: 20, blockStun: 18, guard: 'low', box: box(16, 84, 0, 20), push: 56, cancels: true },
  { ...HEAVY, name: 'Sweep', move: 'Sweep', action: 'sweep', stance: 'crouch', buttons: PAD.hk,
    ...timing(8, 4, 28), damage: 19, stun: 3, hitStun: 18, blockStun: 16, guard: 'low', box: box(16, 88, 0, 20), push: 36, launch: 70 },

  { ...LIGHT, name: 'Light punch', move: 'Low Punch', action: 'light-punch', buttons: PAD.lp,
    ...timing(3, 3, 6), damage: 4, hitStun: 12, blockStun: 11, box: box(16, 62, 58, 84), cancels: true },
  { ...MEDIUM, name: 'Medium punch', move: 'Medium Punch', action: 'medium-punch', buttons: PAD.mp,
    ...timing(6, 3, 13), damage: 13, hitStun: 19, blockStun: 16, box: box(16, 76, 58, 84), cancels: true },
  { ...HEAVY, name: 'Heavy punch', move: 'High Punch', action: 'heavy-punch', buttons: PAD.hp,
    ...timing(9, 3, 19), damage: 20, hitStun: 23, blockStun: 18, box: box(16, 80, 58, 92), cancels: true },
  { ...LIGHT, name: 'Light kick', move: 'Low Kick', action: 'light-kick', buttons: PAD.lk,
    ...timing(4, 4, 8), damage: 7, hitStun: 14, blockStun: 12, box: box(16, 70, 24, 48) },
  { ...MEDIUM, name: 'Medium kick', move: 'Medium Kick', action: 'medium-kick', buttons: PAD.mk,
    ...timing(8, 5, 16), damage: 16, stun: 11, hitStun: 20, blockStun: 16, box: box(16, 84, 44, 68) },
  { ...HEAVY, name: 'Heavy kick', move: 'High Kick', action: 'heavy-kick', buttons: PAD.hk,
    ...timing(11, 5, 21), damage: 23, hitStun: 24, blockStun: 19, box: box(16, 92, 58, 92) },
];
