import type { Pad } from '../../shared/pad';
import { forceOf, noteAttack } from './repeats';
import type { MoveRow } from './rule-types';
import { type Action, SUBPIXELS } from './state';
import { asksFor, holdsDown, holdsUp, lean, readPad } from './stick';
import {
  addImpact,
  along,
  begin,
  canAfford,
  costOf,
  type Fighter,
  gainMeter,
  isAirborne,
  isBlocking,
  isFree,
  isReeling,
  lengthOf,
  opponentOf,
  type World,
} from './world';

const MAX_FIREBALLS_EACH = 3;

/** Runs on every frame of a fight, frozen or not, so that a cancel can be entered during hit-stop. */
export function takeInput(world: World, fighter: Fighter, pad: Pad): void {
  const { stick } = fighter;
  const { frame, rules } = world;
  if (!readPad(stick, pad, fighter.facing, frame, rules)) return;
  const asked = rules.moves.filter((row) => asksFor(stick, row, frame, rules) && canAfford(world, fighter, row));
  stick.groundRow = asked.find((row) => row.stance !== 'air') ?? null;
  stick.airRow = asked.find((row) => row.stance === 'air') ?? null;
  stick.waiting = rules.frames.buffer;
}

/** Plays one more frame of the action, and goes on to what follows it. */
export function continueAction(world: World, fighter: Fighter): void {
  if (fighter.throwProtection > 0) fighter.throwProtection--;
  const length = lengthOf(fighter);
  if (length === 0 || fighter.actionFrame < length - 1) fighter.actionFrame++;
  else if (!isAirborne(fighter)) finishAction(world, fighter);
}

function finishAction(world: World, fighter: Fighter): void {
  const { frames, speeds, maxStun } = world.rules;
  const { action } = fighter;
  if (action === 'wake-up' || isReeling(fighter) || isBlocking(fighter)) {
    fighter.throwProtection = frames.throwProtection;
  }
  if (action === 'jump-start') {
    begin(fighter, 'jump');
    fighter.vx = along(fighter.facing * fighter.stick.jumpLean, speeds.jumpAcross);
    fighter.vy = speeds.jumpUp;
    addImpact(world, 'jump', fighter);
  } else if (action === 'knockdown') {
    begin(fighter, 'wake-up', frames.wakeUp);
  } else if (action === 'wake-up' && fighter.stun >= maxStun) {
    begin(fighter, 'dizzy', frames.dizzy);
    addImpact(world, 'dizzy', fighter);
  } else {
    if (action === 'dizzy') fighter.stun = 0;
    begin(fighter, 'idle');
    fighter.vx = 0;
  }
}

/** Whether an attack is near enough that holding back should block rather than retreat. */
export function isThreatened(world: World, fighter: Fighter): boolean {
  if (lean(fighter.stick) >= 0) return false;
  const range = world.rules.pixels.threatRange * SUBPIXELS;
  const { row, actionFrame, x } = opponentOf(world, fighter);
  if (row && actionFrame < row.startup + row.active && Math.abs(x - fighter.x) <= range) return true;
  return world.fireballs.some((ball) => ball.owner !== fighter.side && Math.abs(ball.x - fighter.x) <= range);
}

export function obeyStick(world: World, fighter: Fighter, threatened: boolean): void {
  const { stick } = fighter;
  const row = wantedRow(fighter);
  if (stick.waiting > 0) stick.waiting--;
  if (row && mayStart(world, fighter, row)) startAttack(world, fighter, row);
  else if (isFree(fighter)) moveFreely(world, fighter, threatened);
  else if (fighter.action === 'jump-start' && holdsUp(stick)) stick.jumpLean = lean(stick);
}

export function wantedRow(fighter: Fighter): MoveRow | null {
  const { stick } = fighter;
  if (stick.waiting === 0) return null;
  return isAirborne(fighter) ? stick.airRow : stick.groundRow;
}

function mayStart(world: World, fighter: Fighter, row: MoveRow): boolean {
  if (isFree(fighter) || fighter.action === 'jump') return true;
  const current = fighter.row;
  // A motion that overshoots into a jump, or that opens with a second tap forward, should still come out.
  if (!current) return row.tier > 1 && (fighter.action === 'jump-start' || fighter.action === 'dash-forward');
  if (fighter.action === 'throwing' || isAirborne(fighter)) return false;
  const completesChord = row.presses > current.presses && fighter.actionFrame < world.rules.frames.chord;
  if (completesChord) return costOf(world, current) === 0;
  const sinceActive = fighter.actionFrame - current.startup - current.active;
  return (
    current.cancels && fighter.spentStrikes > 0 && row.tier > current.tier && sinceActive < world.rules.frames.cancel
  );
}

function startAttack(world: World, fighter: Fighter, row: MoveRow): void {
  begin(fighter, row.action, row.recovery);
  fighter.row = row;
  fighter.startup = row.startup;
  fighter.active = row.active;
  fighter.strikes = row.strikes;
  fighter.meter -= costOf(world, row);
  fighter.stick.waiting = 0;
  noteAttack(world, fighter, row);
  if (row.stance !== 'air') fighter.vx = 0;
  if (row.superArt > 0) {
    world.superFreeze = world.rules.frames.superFreeze;
    addImpact(world, 'super', fighter, { strength: row.strength });
  }
}

function moveFreely(world: World, fighter: Fighter, threatened: boolean): void {
  const { frames, speeds } = world.rules;
  const { stick, facing } = fighter;
  const leaning = lean(stick);
  fighter.vx = 0;
  if (holdsUp(stick)) {
    begin(fighter, 'jump-start', frames.jumpStart);
    stick.jumpLean = leaning;
  } else if (holdsDown(stick)) {
    keep(fighter, threatened ? 'block-low' : 'crouch');
  } else if (threatened) {
    keep(fighter, 'block-high');
  } else if (leaning === 0) {
    keep(fighter, 'idle');
  } else if (stick.doubleTap !== 0) {
    begin(fighter, leaning > 0 ? 'dash-forward' : 'dash-back', frames.dash);
    fighter.vx = along(facing, leaning > 0 ? speeds.dashForward : -speeds.dashBack);
    addImpact(world, 'dash', fighter, { direction: fighter.vx > 0 ? 1 : -1 });
  } else {
    keep(fighter, leaning > 0 ? 'walk-forward' : 'walk-back');
    fighter.vx = along(facing, leaning > 0 ? speeds.walkForward : -speeds.walkBack);
  }
}

function keep(fighter: Fighter, action: Action): void {
  if (fighter.action !== action) begin(fighter, action);
}

/** Does what an attack does by itself on this frame: advancing, leaving the ground, or letting a fireball go. */
export function driveAttack(world: World, fighter: Fighter): void {
  const { row, actionFrame, facing } = fighter;
  if (!row || fighter.action === 'throwing') return;
  if (row.stance !== 'air') fighter.vx = actionFrame < row.startup + row.active ? along(facing, row.advance) : 0;
  if (actionFrame !== row.startup) return;
  if (row.rise > 0) fighter.vy = row.rise;
  gainMeter(world, fighter, row.gain >> 2);
  addImpact(world, row.fireballSpeed > 0 ? 'fireball' : 'swing', fighter, { strength: row.strength });
  if (row.fireballSpeed > 0) throwFireball(world, fighter, row);
}

function throwFireball(world: World, fighter: Fighter, row: MoveRow): void {
  const { near, far, bottom, top } = row.box;
  const oldest = world.fireballs.filter((ball) => ball.owner === fighter.side).at(-MAX_FIREBALLS_EACH);
  fighter.spentStrikes = row.strikes;
  world.fireballs = world.fireballs.filter((ball) => ball !== oldest);
  world.fireballs.push({
    row,
    force: forceOf(world, fighter),
    spentStrikes: 0,
    owner: fighter.side,
    x: fighter.x + along(fighter.facing, ((near + far) * SUBPIXELS) / 2),
    y: fighter.y + ((bottom + top) * SUBPIXELS) / 2,
    vx: along(fighter.facing, row.fireballSpeed),
    age: 0,
    mega: row.cost > 0,
  });
}
