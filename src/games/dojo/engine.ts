import type { Pair, Side } from '../../shared/game';
import type { Pad } from '../../shared/pad';
import { continueAction, driveAttack, isThreatened, obeyStick, takeInput } from './actions';
import { exchangeBlows, recover, struggle } from './blows';
import { clashFireballs } from './contact';
import { applyForces, moveBodies, turnToOpponent } from './physics';
import { type DojoState, SUBPIXELS } from './state';
import { addImpact, begin, type Fighter, isAirborne, isFloored, startNextRound, type World } from './world';

const KNOCKOUT_SLOWDOWN = 3;

/** Plays one frame. Each stage is done for both fighters before the next begins, so neither seat acts first. */
export function step(world: World, pads: Pair<Pad>): void {
  world.frame++;
  world.phaseFrame++;
  if (world.phase === 'fight') playFight(world, pads);
  else if (world.phase === 'intro') playIntro(world);
  else if (world.phase === 'outro') playOutro(world);
}

function enter(world: World, phase: DojoState['phase'], length = 0): void {
  world.phase = phase;
  world.phaseFrame = 0;
  world.phaseLength = length;
}

function playIntro(world: World): void {
  for (const fighter of world.fighters) continueAction(world, fighter);
  if (world.phaseFrame >= world.phaseLength) enter(world, 'fight');
}

function playFight(world: World, pads: Pair<Pad>): void {
  const [first, second] = world.fighters;
  takeInput(world, first, pads[0]);
  takeInput(world, second, pads[1]);
  if (waitOutFreeze(world)) return;

  world.timerFrames--;
  passTime(world, first);
  passTime(world, second);
  recover(world, first);
  recover(world, second);

  const firstThreatened = isThreatened(world, first);
  const secondThreatened = isThreatened(world, second);
  obeyStick(world, first, firstThreatened);
  obeyStick(world, second, secondThreatened);
  driveAttack(world, first);
  driveAttack(world, second);
  moveBodies(world);

  struggle(world, first);
  struggle(world, second);
  clashFireballs(world);
  exchangeBlows(world);
  turnToOpponent(world, first);
  turnToOpponent(world, second);
  if (first.health === 0 || second.health === 0 || world.timerFrames === 0) endRound(world);
}

function waitOutFreeze(world: World): boolean {
  if (world.superFreeze > 0) world.superFreeze--;
  else if (world.hitStop > 0) world.hitStop--;
  else return false;
  return true;
}

function passTime(world: World, fighter: Fighter): void {
  applyForces(world, fighter);
  continueAction(world, fighter);
}

function leader(scores: Pair<number>): Side | null {
  if (scores[0] === scores[1]) return null;
  return scores[0] > scores[1] ? 0 : 1;
}

function endRound(world: World): void {
  const [first, second] = world.fighters;
  const fallen = world.fighters.filter((fighter) => fighter.health === 0);
  world.roundEnd = fallen.length === 0 ? 'time' : fallen.length === 1 ? 'ko' : 'double-ko';
  world.roundWinner = leader([first.health, second.health]);
  if (world.roundWinner !== null) world.fighters[world.roundWinner].wins++;
  world.superFreeze = 0;
  world.fireballs = [];
  const chest = world.rules.pixels.crouchHeight * SUBPIXELS;
  for (const fighter of fallen) {
    addImpact(world, 'ko', fighter, { y: fighter.y + chest, direction: fighter.facing > 0 ? -1 : 1, strength: 4 });
  }
  enter(world, 'outro', world.rules.frames.outro);
}

function playOutro(world: World): void {
  if (!waitOutFreeze(world)) {
    const slow = world.roundEnd !== 'time' && world.phaseFrame <= world.rules.frames.slowMotion;
    const slowdown = slow ? KNOCKOUT_SLOWDOWN : 1;
    for (const fighter of world.fighters) {
      if (world.phaseFrame % slowdown === 0) passTime(world, fighter);
      if (!slow) strikePose(world, fighter);
    }
    moveBodies(world, slowdown);
  }
  if (world.phaseFrame >= world.phaseLength) leaveRound(world);
}

function strikePose(world: World, fighter: Fighter): void {
  const pose = world.roundWinner === fighter.side ? 'win' : 'lose';
  if (fighter.action === pose || isAirborne(fighter) || isFloored(fighter)) return;
  begin(fighter, pose);
  fighter.vx = 0;
  turnToOpponent(world, fighter);
}

/** A drawn round counts for no one, so after the last round the match goes to whoever has won more. */
function leaveRound(world: World): void {
  const [first, second] = world.fighters;
  const { rounds } = world.setup;
  if (rounds !== 'endless' && (world.round >= rounds || Math.max(first.wins, second.wins) >= world.roundsToWin)) {
    world.winner = leader([first.wins, second.wins]);
    enter(world, 'over');
  } else {
    startNextRound(world);
  }
}
