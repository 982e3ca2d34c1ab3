import { STAGE, SUBPIXELS } from './state';
import {
  addImpact,
  along,
  begin,
  type Fighter,
  isAirborne,
  isBlocking,
  isFree,
  isReeling,
  lengthOf,
  towardsOpponent,
  type World,
} from './world';

const WALL = (STAGE.halfWidth - STAGE.wallMargin) * SUBPIXELS;
const MAX_DISTANCE = STAGE.maxDistance * SUBPIXELS;
const OFF_STAGE = (STAGE.halfWidth + STAGE.wallMargin) * SUBPIXELS;

/** Moves everything by one frame's worth, or in slow motion by a part of that. */
export function moveBodies(world: World, slowdown = 1): void {
  const [first, second] = world.fighters;
  const firstWas = first.x;
  const secondWas = second.x;
  travel(world, first, slowdown);
  travel(world, second, slowdown);

  const firstRebound = rebound(world, first, second);
  first.x -= rebound(world, second, first);
  second.x -= firstRebound;
  first.x = clamp(first.x, WALL);
  second.x = clamp(second.x, WALL);
  if (first.x !== second.x) world.order = first.x < second.x ? 1 : -1;

  keepTogether(world, along(world.order, firstWas - first.x), along(world.order, second.x - secondWas));
  keepApart(world);
  if (world.fireballs.length > 0) moveFireballs(world, slowdown);
}

function travel(world: World, fighter: Fighter, slowdown: number): void {
  fighter.x += (fighter.vx / slowdown) | 0;
  if (!isAirborne(fighter)) return;
  fighter.y += (fighter.vy / slowdown) | 0;
  if (fighter.y <= 0) land(world, fighter);
}

/** Gravity and friction. */
export function applyForces(world: World, fighter: Fighter): void {
  const { gravity, friction } = world.rules.speeds;
  if (isAirborne(fighter)) fighter.vy -= gravity;
  else if (isSliding(fighter)) fighter.vx = along(Math.sign(fighter.vx), Math.max(0, Math.abs(fighter.vx) - friction));
}

function isSliding(fighter: Fighter): boolean {
  return isReeling(fighter) || isBlocking(fighter) || fighter.action === 'throw-escape';
}

function land(world: World, fighter: Fighter): void {
  const { frames } = world.rules;
  fighter.y = 0;
  fighter.vx = 0;
  fighter.vy = 0;
  if (fighter.action === 'launched') {
    if (fighter.health > 0) begin(fighter, 'knockdown', frames.knockdown);
    else begin(fighter, 'ko');
    addImpact(world, 'fall', fighter, { strength: 2 });
    return;
  }
  // A move that left the ground by itself keeps the rest of its recovery.
  if (!fighter.row || fighter.row.stance === 'air') begin(fighter, 'land', frames.land);
  addImpact(world, 'land', fighter);
}

/** A push that the wall stops moves the attacker back instead, so that no one can be held in a corner for ever. */
function rebound(world: World, pushed: Fighter, attacker: Fighter): number {
  const excess = pushed.x - clamp(pushed.x, WALL);
  if (excess === 0 || isAirborne(pushed) || !isSliding(pushed)) return 0;
  return Math.abs(pushed.x - attacker.x) <= world.rules.pixels.threatRange * SUBPIXELS ? excess : 0;
}

/** Whoever moved outwards gives back their share of the excess. */
function keepTogether(
  { fighters: [first, second], order }: World,
  firstOutwards: number,
  secondOutwards: number,
): void {
  const excess = Math.abs(second.x - first.x) - MAX_DISTANCE;
  if (excess <= 0) return;
  const outwards = Math.max(0, firstOutwards) + Math.max(0, secondOutwards);
  if (firstOutwards > 0) first.x += along(order, Math.ceil((excess * firstOutwards) / outwards));
  if (secondOutwards > 0) second.x -= along(order, Math.ceil((excess * secondOutwards) / outwards));
}

function keepApart({ fighters: [first, second], order, rules }: World): void {
  const { pushWidth, pushHeight } = rules.pixels;
  const overlap = pushWidth * SUBPIXELS - Math.abs(second.x - first.x);
  if (overlap <= 0 || Math.abs(first.y - second.y) >= pushHeight * SUBPIXELS) return;
  const half = along(order, Math.ceil(overlap / 2));
  first.x -= half;
  second.x += half;
  const throughWall = first.x - clamp(first.x, WALL) + second.x - clamp(second.x, WALL);
  first.x -= throughWall;
  second.x -= throughWall;
}

function moveFireballs(world: World, slowdown: number): void {
  for (const ball of world.fireballs) {
    ball.x += (ball.vx / slowdown) | 0;
    ball.age++;
  }
  world.fireballs = world.fireballs.filter((ball) => Math.abs(ball.x) < OFF_STAGE);
}

/** Turns on an action's last frame too, so that the next input is read the right way round. */
export function turnToOpponent(world: World, fighter: Fighter): void {
  const towards = towardsOpponent(world, fighter);
  if (fighter.facing === towards || isAirborne(fighter)) return;
  if (isFree(fighter) || fighter.actionFrame === lengthOf(fighter) - 1) fighter.facing = towards;
}

function clamp(x: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, x));
}
