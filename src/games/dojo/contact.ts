import type { Facing } from '../../shared/pad';
import type { Box, MoveRow } from './rule-types';
import { SUBPIXELS } from './state';
import {
  addImpact,
  type Fighter,
  type Fireball,
  isAirborne,
  isBlocking,
  isFloored,
  isFree,
  isReeling,
  opponentOf,
  type World,
} from './world';

/** One strike that has reached a fighter. */
export interface Contact {
  attacker: Fighter;
  /** The fighter or the fireball whose strike this uses up. */
  source: Fighter | Fireball;
  row: MoveRow;
  /** From 0. */
  strike: number;
  direction: Facing;
  x: number;
  y: number;
}

/** In subpixels on the stage. */
interface Area {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

function place({ x, y, facing }: Fighter, { near, far, bottom, top }: Box): Area {
  return {
    left: x + (facing > 0 ? near : -far) * SUBPIXELS,
    right: x + (facing > 0 ? far : -near) * SUBPIXELS,
    bottom: y + bottom * SUBPIXELS,
    top: y + top * SUBPIXELS,
  };
}

function areaOf({ x, y, row: { box } }: Fireball): Area {
  const halfWidth = ((box.far - box.near) * SUBPIXELS) / 2;
  const halfHeight = ((box.top - box.bottom) * SUBPIXELS) / 2;
  return { left: x - halfWidth, right: x + halfWidth, bottom: y - halfHeight, top: y + halfHeight };
}

/** The middle of the overlap, if there is one. */
function meet(a: Area, b: Area): { x: number; y: number } | null {
  const left = Math.max(a.left, b.left);
  const right = Math.min(a.right, b.right);
  const bottom = Math.max(a.bottom, b.bottom);
  const top = Math.min(a.top, b.top);
  return left < right && bottom < top ? { x: ((left + right) / 2) | 0, y: ((bottom + top) / 2) | 0 } : null;
}

export function isCrouching({ action, row }: Fighter): boolean {
  if (row) return row.stance === 'crouch';
  return action === 'crouch' || action === 'block-low' || action === 'hit-low' || action === 'parry-low';
}

function bodyOf({ rules: { pixels } }: World, fighter: Fighter): Area {
  const top = isCrouching(fighter) ? pixels.crouchHeight : pixels.standHeight;
  const bottom = fighter.action === 'jump' || fighter.row?.stance === 'air' ? pixels.jumpTuck : 0;
  return place(fighter, { near: -pixels.hurtHalfWidth, far: pixels.hurtHalfWidth, bottom, top });
}

/** A normal attack's arm or leg stays out until half-way through its recovery, where it can be punished. */
function limbOf({ rules }: World, fighter: Fighter): Area | null {
  const { row, actionFrame } = fighter;
  if (!row || row.tier > 1 || actionFrame < row.startup) return null;
  if (actionFrame >= row.startup + row.active + row.recovery / 2) return null;
  return place(fighter, { ...row.box, far: row.box.far - rules.pixels.safeTip });
}

function canBeStruck(fighter: Fighter, source: Fighter | Fireball): boolean {
  const { action, row } = fighter;
  if (isFloored(fighter) || action === 'thrown' || action === 'throwing' || action === 'throw-escape') return false;
  // Only the rest of the attack that launched a fighter can follow them.
  if (action === 'launched') return source.spentStrikes > 0;
  return !row || fighter.actionFrame >= row.invulnerable;
}

function canBeThrown(fighter: Fighter): boolean {
  const stunned = isReeling(fighter) || (isBlocking(fighter) && !isFree(fighter));
  return !stunned && !isAirborne(fighter) && fighter.throwProtection === 0;
}

/** At most one strike reaches a fighter on a frame. */
export function findContact(world: World, target: Fighter): Contact | null {
  const attacker = opponentOf(world, target);
  return bodyContact(world, attacker, target) ?? fireballContact(world, attacker, target);
}

function bodyContact(world: World, attacker: Fighter, target: Fighter): Contact | null {
  const { row } = attacker;
  if (!row || row.fireballSpeed > 0) return null;
  const activeFrame = attacker.actionFrame - row.startup;
  if (activeFrame < 0 || activeFrame >= row.active) return null;
  const strike = Math.floor((activeFrame * row.strikes) / row.active);
  if (strike < attacker.spentStrikes || !canBeStruck(target, attacker)) return null;
  if (row.guard === 'throw' && !canBeThrown(target)) return null;

  const reach = place(attacker, row.box);
  const limb = row.guard === 'throw' ? null : limbOf(world, target);
  const point = meet(reach, bodyOf(world, target)) ?? (limb && meet(reach, limb));
  return point && { attacker, source: attacker, row, strike, direction: attacker.facing, ...point };
}

function fireballContact(world: World, attacker: Fighter, target: Fighter): Contact | null {
  for (const ball of world.fireballs) {
    if (ball.owner === target.side || !canBeStruck(target, ball) || dodgesFireballs(target)) continue;
    const point = meet(areaOf(ball), bodyOf(world, target));
    const direction = ball.vx > 0 ? 1 : -1;
    if (point) return { attacker, source: ball, row: ball.row, strike: ball.spentStrikes, direction, ...point };
  }
  return null;
}

function dodgesFireballs({ row, actionFrame }: Fighter): boolean {
  return row?.dodgesFireballs === true && actionFrame < row.startup + row.active;
}

/** Opposing fireballs use up a strike of each other. */
export function clashFireballs(world: World): void {
  if (world.fireballs.length < 2) return;
  for (const ball of world.fireballs) {
    for (const other of world.fireballs) {
      const point = ball.owner === other.owner ? null : meet(areaOf(ball), areaOf(other));
      if (!point) continue;
      ball.spentStrikes++;
      addImpact(world, 'clash', world.fighters[ball.owner], { ...point, strength: ball.row.strength });
    }
  }
  dropSpentFireballs(world);
}

export function dropSpentFireballs(world: World): void {
  world.fireballs = world.fireballs.filter((ball) => ball.spentStrikes < ball.row.strikes);
}
