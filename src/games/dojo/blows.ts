import { wantedRow } from './actions';
import { type Contact, dropSpentFireballs, findContact, isCrouching } from './contact';
import { exposureOf, forceOf } from './repeats';
import type { MoveRow } from './rule-types';
import { type ImpactKind, SUBPIXELS } from './state';
import { allowAnotherParry, holdsDown, holdsUp, lean } from './stick';
import {
  addImpact,
  along,
  begin,
  type Fighter,
  gainMeter,
  isAirborne,
  isBlocking,
  isFree,
  isReeling,
  opponentOf,
  towardsOpponent,
  type World,
} from './world';

const PARRY_METER = 8;

/** Both contacts are found before either is dealt, so that a trade is the same from both seats. */
export function exchangeBlows(world: World): void {
  const [first, second] = world.fighters;
  const onFirst = findContact(world, first);
  const onSecond = findContact(world, second);
  if (onFirst?.row.guard === 'throw' && onSecond?.row.guard === 'throw') {
    breakThrow(world, first);
    breakThrow(world, second);
    return;
  }
  if (onFirst) onFirst.source.spentStrikes = onFirst.strike + 1;
  if (onSecond) onSecond.source.spentStrikes = onSecond.strike + 1;
  if (onFirst) receive(world, first, onFirst, onSecond !== null);
  if (onSecond) receive(world, second, onSecond, onFirst !== null);
  if (onFirst || onSecond) dropSpentFireballs(world);
}

function receive(world: World, target: Fighter, contact: Contact, traded: boolean): void {
  if (contact.row.guard === 'throw') {
    if (!traded) grab(world, target, contact);
  } else if (parries(world, target, contact.row)) parry(world, target, contact);
  else if (blocks(target, contact.row)) block(world, target, contact);
  else hit(world, target, contact);
}

function guardsHeight(row: MoveRow, crouching: boolean): boolean {
  return row.guard === 'mid' || (row.guard === 'low') === crouching;
}

function parries({ frame, rules }: World, target: Fighter, row: MoveRow): boolean {
  const { stick, action } = target;
  if (!isFree(target) && action !== 'parry-high' && action !== 'parry-low') return false;
  return frame - stick.parryFrame < rules.frames.parryWindow && (row.guard === 'low') === (stick.parryDirection === 2);
}

function holdsGuard({ stick }: Fighter): boolean {
  return lean(stick) < 0 && !holdsUp(stick);
}

/** A fighter who is still shaken by a blocked strike keeps the same guard without holding it. */
function guardsLow(target: Fighter): boolean {
  return holdsGuard(target) ? holdsDown(target.stick) : target.action === 'block-low';
}

function blocks(target: Fighter, row: MoveRow): boolean {
  return (isBlocking(target) || (isFree(target) && holdsGuard(target))) && guardsHeight(row, guardsLow(target));
}

function parry(world: World, target: Fighter, contact: Contact): void {
  const { frames } = world.rules;
  begin(target, contact.row.guard === 'low' ? 'parry-low' : 'parry-high', frames.parry);
  target.vx = 0;
  allowAnotherParry(target.stick);
  gainMeter(world, target, PARRY_METER);
  world.hitStop = Math.max(world.hitStop, frames.parryStop);
  show(world, 'parry', target, contact);
}

function block(world: World, target: Fighter, contact: Contact): void {
  const { row, attacker } = contact;
  begin(target, guardsLow(target) ? 'block-low' : 'block-high', row.blockStun);
  target.vx = pushOf(world, contact);
  if (row.chip > 0) {
    target.healthBeforeCombo = target.health;
    wound(world, target, faded(world, row.chip, contact));
  }
  if (target.health === 0) fall(world, target, contact);
  gainMeter(world, attacker, row.gain >> 1);
  stopFor(world, row);
  show(world, 'block', target, contact);
}

function hit(world: World, target: Fighter, contact: Contact): void {
  const { comboDecay, comboFloor, maxStun } = world.rules;
  const { row, attacker } = contact;
  if (attacker.combo === 0) target.healthBeforeCombo = target.health;
  const percent = Math.max(comboFloor, 100 - comboDecay * attacker.combo);
  attacker.combo++;
  const damage = faded(world, percentOf(row.damage, percent), contact);
  wound(world, target, percentOf(damage, exposureOf(world, target)));
  target.stun = target.action === 'dizzy' ? 0 : Math.min(maxStun, target.stun + faded(world, row.stun, contact));
  gainMeter(world, attacker, row.gain);
  gainMeter(world, target, row.strength);

  const launches = row.launch > 0 && (isLastStrike(contact) || row.rise > 0) && !isFeeble(world, contact);
  if (launches) launch(target, pushOf(world, contact), row.launch);
  else if (isAirborne(target) || target.health === 0 || target.stun >= maxStun) fall(world, target, contact);
  else {
    begin(target, isCrouching(target) ? 'hit-low' : 'hit-high', row.hitStun);
    target.vx = pushOf(world, contact);
  }
  stopFor(world, row);
  show(world, 'hit', target, contact, attacker.combo);
}

function percentOf(amount: number, percent: number): number {
  return Math.ceil((amount * percent) / 100);
}

function forceIn(world: World, { source }: Contact): number {
  return 'force' in source ? source.force : forceOf(world, source);
}

function faded(world: World, amount: number, contact: Contact): number {
  return percentOf(amount, forceIn(world, contact));
}

/** Were it to knock down, a loop could meet its victim the same way each time that they rose. */
function isFeeble(world: World, contact: Contact): boolean {
  return forceIn(world, contact) < (world.rules.repeats?.knockdownForce ?? 0);
}

function wound(world: World, target: Fighter, damage: number): void {
  target.health = Math.max(0, target.health - damage);
  target.lastHurtFrame = world.frame;
}

function isLastStrike({ row, strike }: Contact): boolean {
  return strike === row.strikes - 1;
}

function pushOf({ rules }: World, contact: Contact): number {
  return along(contact.direction, isLastStrike(contact) ? contact.row.push : rules.speeds.carry);
}

function fall({ rules: { speeds } }: World, target: Fighter, { direction }: Contact): void {
  launch(target, along(direction, speeds.fallAcross), speeds.fallUp);
}

function launch(target: Fighter, vx: number, vy: number): void {
  begin(target, 'launched');
  if (vx !== 0) target.facing = vx > 0 ? -1 : 1;
  target.vx = vx;
  target.vy = vy;
}

/** A flurry would drag if each of its strikes stopped the game for as long as a single blow does. */
function stopFor(world: World, row: MoveRow): void {
  const { hitStop, hitStopPerStrength } = world.rules.frames;
  world.hitStop = Math.max(world.hitStop, hitStop + hitStopPerStrength * (row.strikes > 1 ? 1 : row.strength));
}

function show(world: World, kind: ImpactKind, target: Fighter, contact: Contact, combo = 0): void {
  const { x, y, direction, row } = contact;
  // A faded blow looks and sounds weaker, so that a person can tell.
  addImpact(world, kind, target, { x, y, direction, strength: faded(world, row.strength, contact), combo });
}

function grab(world: World, target: Fighter, contact: Contact): void {
  const { throwHold, throwRelease } = world.rules.frames;
  const { attacker, row } = contact;
  begin(attacker, 'throwing', throwRelease);
  attacker.startup = throwHold;
  attacker.row = row;
  attacker.spentStrikes = row.strikes;
  if (target.action === 'dizzy') target.stun = 0;
  begin(target, 'thrown', throwHold + 1);
  target.vx = 0;
  show(world, 'grab', target, contact);
}

/** The held fighter escapes by answering with a throw of their own, or is hurled when the hold ends. */
export function struggle(world: World, held: Fighter): void {
  if (held.action !== 'thrown') return;
  const attacker = opponentOf(world, held);
  const { row } = attacker;
  if (!row) return;
  if (wantedRow(held)?.guard === 'throw') {
    breakThrow(world, held);
    breakThrow(world, attacker);
  } else if (attacker.actionFrame >= attacker.startup) {
    const y = row.box.top * SUBPIXELS;
    hit(world, held, { attacker, source: attacker, row, strike: 0, direction: attacker.facing, x: held.x, y });
  }
}

function breakThrow(world: World, fighter: Fighter): void {
  const { frames, speeds, pixels } = world.rules;
  begin(fighter, 'throw-escape', frames.throwEscape);
  fighter.vx = along(towardsOpponent(world, fighter), -speeds.escapePush);
  fighter.stick.waiting = 0;
  const x = ((fighter.x + opponentOf(world, fighter).x) / 2) | 0;
  addImpact(world, 'throw-escape', fighter, { x, y: pixels.crouchHeight * SUBPIXELS, strength: 2 });
}

/** A combo ends, and stun wears off, once the fighter is no longer reeling. */
export function recover(world: World, fighter: Fighter): void {
  if (isReeling(fighter)) return;
  opponentOf(world, fighter).combo = 0;
  const wearsOff = world.timerFrames % world.rules.frames.stunRecovery === 0;
  if (wearsOff && fighter.stun > 0 && fighter.stun < world.maxStun) fighter.stun--;
}
