import { bySide, FRAMES_PER_SECOND, otherSide, type Pair, type Side } from '../../shared/game';
import type { MatchOptions } from '../../shared/match';
import type { Move } from '../../shared/moves';
import type { Facing } from '../../shared/pad';
import { seededRandom } from '../../shared/random';
import type { MoveRow, Rules } from './rule-types';
import {
  type Action,
  type DojoFighter,
  type DojoFireball,
  type DojoState,
  IMPACT_FRAMES,
  type Impact,
  type ImpactKind,
  SUBPIXELS,
} from './state';
import { createStick, type Stick } from './stick';

export interface DojoSetup extends Pick<MatchOptions, 'rounds' | 'roundSeconds' | 'superArt'> {
  seed: number;
}

export interface Fighter extends DojoFighter {
  readonly side: Side;
  readonly stick: Stick;
  /** The attack in progress. */
  row: MoveRow | null;
  /** The strikes of that attack that are used up. */
  spentStrikes: number;
  /** Counts down the frames in which no throw connects. */
  throwProtection: number;
  /** The match's latest attacks, oldest first. */
  attacks: readonly Move[];
  /** From 0 to 100: how far those attacks have fallen into a loop. */
  staleness: number;
}

export interface Fireball extends DojoFireball {
  readonly row: MoveRow;
  /** The percent of its damage that it does. */
  readonly force: number;
  spentStrikes: number;
}

/** The engine's working copy of a match. It changes in place, and `pictureOf` takes what may be kept. */
export interface World extends DojoState {
  readonly rules: Rules;
  readonly setup: DojoSetup;
  fighters: Pair<Fighter>;
  fireballs: Fireball[];
  /** The way from side 0 to side 1. It is remembered, so that a tie never favours a seat. */
  order: Facing;
}

export function createWorld(rules: Rules, setup: DojoSetup): World {
  const gauge = rules.superArts[setup.superArt - 1];
  if (!gauge) throw new RangeError(`The rules have no super art ${setup.superArt}.`);
  return {
    rules,
    setup,
    frame: 0,
    roundsToWin: setup.rounds === 'endless' ? 0 : Math.ceil(setup.rounds / 2),
    winner: null,
    stockSize: gauge.stockSize,
    maxStocks: gauge.maxStocks,
    maxStun: rules.maxStun,
    impacts: [],
    ...roundStart(rules, setup, 1),
  };
}

export function startNextRound(world: World): void {
  Object.assign(world, roundStart(world.rules, world.setup, world.round + 1, world.fighters));
}

const ROUND_STRIDE = 1_000_003;

type LastingKey = 'rules' | 'setup' | 'frame' | 'roundsToWin' | 'winner' | 'impacts' | `max${string}` | 'stockSize';

function roundStart(rules: Rules, setup: DojoSetup, round: number, before?: Pair<Fighter>): Omit<World, LastingKey> {
  const { startDistance, startSpread } = rules.pixels;
  const { spread, shift, delay } = rules.opening ?? { spread: 0, shift: 0, delay: 0 };
  // Adding alone would give one seed's second round the opening of the next seed's first.
  const random = seededRandom(setup.seed + round * (rules.opening ? ROUND_STRIDE : 1));
  const below = (limit: number): number => Math.floor(random() * limit);
  const distance = startDistance + below(startSpread) + below(2 * spread) - spread;
  const centre = below(2 * shift) - shift;
  return {
    round,
    phase: 'intro',
    phaseFrame: 0,
    phaseLength: rules.frames.intro,
    timerFrames: setup.roundSeconds * FRAMES_PER_SECOND,
    roundEnd: null,
    roundWinner: null,
    hitStop: 0,
    superFreeze: 0,
    order: 1,
    fireballs: [],
    fighters: bySide((side) => createFighter(rules, side, { distance, centre, delay: below(delay) }, before?.[side])),
  };
}

interface Opening {
  distance: number;
  centre: number;
  delay: number;
}

function createFighter(rules: Rules, side: Side, { distance, centre, delay }: Opening, before?: Fighter): Fighter {
  const facing = side === 0 ? 1 : -1;
  return {
    side,
    stick: createStick(),
    row: null,
    spentStrikes: 0,
    throwProtection: 0,
    attacks: before?.attacks ?? [],
    staleness: before?.staleness ?? 0,
    x: centre * SUBPIXELS + along(facing, (-distance * SUBPIXELS) / 2),
    y: 0,
    vx: 0,
    vy: 0,
    facing,
    action: 'intro',
    actionFrame: 0,
    startup: 0,
    active: 0,
    recovery: rules.frames.intro + delay,
    strikes: 0,
    health: rules.health,
    meter: before?.meter ?? 0,
    stun: 0,
    combo: 0,
    healthBeforeCombo: rules.health,
    lastHurtFrame: 0,
    wins: before?.wins ?? 0,
  };
}

/** A signed integer. Truncating is the same both ways, and never gives the negative zero that multiplying can. */
export function along(direction: number, amount: number): number {
  return (direction * amount) | 0;
}

export function opponentOf(world: World, fighter: Fighter): Fighter {
  return world.fighters[otherSide(fighter.side)];
}

export function towardsOpponent(world: World, fighter: Fighter): Facing {
  return (fighter.side === 0) === (world.order === 1) ? 1 : -1;
}

export function begin(fighter: Fighter, action: Action, length = 0): void {
  fighter.action = action;
  fighter.actionFrame = 0;
  fighter.startup = 0;
  fighter.active = 0;
  fighter.recovery = length;
  fighter.strikes = 0;
  fighter.row = null;
  fighter.spentStrikes = 0;
}

export function lengthOf(action: Pick<DojoFighter, 'startup' | 'active' | 'recovery'>): number {
  return action.startup + action.active + action.recovery;
}

export function isAirborne(fighter: Fighter): boolean {
  return fighter.y > 0 || fighter.vy > 0;
}

/** On the ground, and doing nothing that must be finished. */
export function isFree(fighter: Fighter): boolean {
  return lengthOf(fighter) === 0 && !isAirborne(fighter);
}

export function isBlocking({ action }: Fighter): boolean {
  return action === 'block-high' || action === 'block-low';
}

export function isReeling({ action }: Fighter): boolean {
  return action === 'hit-high' || action === 'hit-low' || action === 'launched' || action === 'thrown';
}

export function isFloored({ action }: Fighter): boolean {
  return action === 'knockdown' || action === 'wake-up' || action === 'ko';
}

export function costOf(world: World, row: MoveRow): number {
  return row.superArt > 0 ? world.stockSize : row.cost;
}

export function canAfford(world: World, fighter: Fighter, row: MoveRow): boolean {
  return (row.superArt === 0 || row.superArt === world.setup.superArt) && fighter.meter >= costOf(world, row);
}

export function gainMeter(world: World, fighter: Fighter, amount: number): void {
  fighter.meter = Math.min(world.stockSize * world.maxStocks, fighter.meter + amount);
}

export function addImpact(world: World, kind: ImpactKind, fighter: Fighter, details?: Partial<Impact>): void {
  const { side, x, y, facing } = fighter;
  const impact = { kind, frame: world.frame, side, x, y, direction: facing, strength: 1, combo: 0, ...details };
  world.impacts = [...recentImpacts(world), impact];
}

function recentImpacts({ impacts, frame }: World): Impact[] {
  return impacts.filter((impact) => frame - impact.frame <= IMPACT_FRAMES);
}

export function pictureOf(world: World): DojoState {
  const { rules, setup, order, ...state } = world;
  return {
    ...state,
    fighters: bySide((seat) => {
      const { side, stick, row, spentStrikes, throwProtection, attacks, staleness, ...shown } = world.fighters[seat];
      return shown;
    }),
    fireballs: world.fireballs.map(({ row, force, spentStrikes, ...shown }) => shown),
    impacts: recentImpacts(world),
  };
}

export function copyWorld({ rules, ...changing }: World): World {
  return { rules, ...structuredClone(changing) };
}
