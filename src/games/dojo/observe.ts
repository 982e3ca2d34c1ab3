import { type Activity, type FighterState, FRAMES_PER_SECOND, type GameState } from '../../shared/game';
import { type ImpactKind, STAGE, SUBPIXELS } from './state';
import { type Fighter, isAirborne, isBlocking, isFloored, isReeling, lengthOf, type World } from './world';

/** Less than one step back is left. */
const CORNER_PIXELS = 24;
const BLOWS: Partial<Record<ImpactKind, FighterState['struck']>> = { hit: 'hit', block: 'blocked', parry: 'parried' };

/** The match in the terms that every game shares. */
export function observe(world: World): GameState {
  return {
    phase: world.phase,
    round: world.round,
    timer: Math.ceil(world.timerFrames / FRAMES_PER_SECOND),
    fighters: [observeFighter(world, world.fighters[0]), observeFighter(world, world.fighters[1])],
    fireballs: world.fireballs.map(({ owner, x, vx }) => ({ owner, x: toPixels(x), direction: vx < 0 ? -1 : 1 })),
    winner: world.winner,
  };
}

function toPixels(x: number): number {
  return ((x / SUBPIXELS) | 0) + STAGE.halfWidth;
}

function observeFighter(world: World, fighter: Fighter): FighterState {
  return {
    health: fighter.health,
    meter: Math.floor((100 * fighter.meter) / (world.stockSize * world.maxStocks)),
    x: toPixels(fighter.x),
    facing: fighter.facing,
    airborne: isAirborne(fighter),
    stunned: fighter.action === 'dizzy',
    roundsWon: fighter.wins,
    activity: activityOf(fighter),
    attack: fighter.row?.move ?? null,
    busyFrames: busyFrames(world, fighter),
    cornered: (-fighter.facing * fighter.x) / SUBPIXELS > STAGE.halfWidth - STAGE.wallMargin - CORNER_PIXELS,
    struck: blowTo(world, fighter),
  };
}

function blowTo({ impacts, frame }: World, fighter: Fighter): FighterState['struck'] {
  if (impacts.at(-1)?.frame !== frame) return null;
  const blow = impacts.find((impact) => impact.frame === frame && impact.side === fighter.side && impact.kind in BLOWS);
  return blow ? BLOWS[blow.kind] : null;
}

function activityOf(fighter: Fighter): Activity {
  const { action } = fighter;
  if (fighter.row) return fighter.actionFrame < fighter.startup + fighter.active ? 'attacking' : 'recovering';
  if (action === 'launched' || isFloored(fighter)) return 'down';
  if (action === 'dizzy' || isReeling(fighter)) return 'hurt';
  return isBlocking(fighter) ? 'blocking' : 'free';
}

/** The steps that must pass before one on which the fighter takes an input. */
export function busyFrames(world: World, fighter: Fighter): number {
  return world.hitStop + world.superFreeze + actionFramesLeft(world, fighter);
}

function actionFramesLeft({ rules: { frames, speeds, maxStun } }: World, fighter: Fighter): number {
  const { action, row } = fighter;
  const left = Math.max(0, lengthOf(fighter) - 1 - fighter.actionFrame);
  const gettingUp = frames.wakeUp + (fighter.stun >= maxStun ? frames.dizzy : 0);
  if (isAirborne(fighter)) {
    const flight = flightFrames(fighter.y, fighter.vy, speeds.gravity);
    if (action === 'launched') return flight + frames.knockdown + gettingUp - 1;
    return row && row.stance !== 'air' ? Math.max(left, flight) : flight + frames.land - 1;
  }
  if (action === 'jump-start') return left + flightFrames(speeds.jumpUp, speeds.jumpUp, speeds.gravity) + frames.land;
  if (action === 'thrown') return left + frames.knockdown + gettingUp;
  if (action === 'knockdown') return left + gettingUp;
  return action === 'wake-up' ? left + gettingUp - frames.wakeUp : left;
}

/** The least n for which y + n·vy - gravity·n(n+1)/2 reaches the floor. */
function flightFrames(y: number, vy: number, gravity: number): number {
  const speed = vy - gravity / 2;
  return Math.ceil((speed + Math.sqrt(speed * speed + 2 * gravity * y)) / gravity);
}
