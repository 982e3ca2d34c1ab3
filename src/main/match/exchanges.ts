import { bySide, type FighterState, type GameState, otherSide, SIDES, type Side } from '../../shared/game';
import { attacks, type Move, type MoveFacts } from '../../shared/moves';
import { type Exchange, type Habit, rangeOf } from '../../shared/situation';

const EXCHANGES_KEPT = 6;
const HABITS_SHOWN = 5;
/** A fighter who is free this long after a move began has finished it, and is not still entering its motion. */
const LONGEST_INPUT_FRAMES = 30;
/** In a game that does not show its fireballs, one has crossed the screen by then. */
const UNSEEN_FLIGHT_FRAMES = 110;
/** A fireball's centre is this near a body's when it strikes, with a step's flight to spare. */
const FIREBALL_CONTACT_PIXELS = 55;

interface Attack extends Omit<Exchange, 'who'> {
  side: Side;
  habit: Habit;
  startFrame: number;
  projectile: boolean;
  /** It has left the fighter, so it outlasts their next move. */
  inFlight: boolean;
  listed: boolean;
}

function fireballsOf({ fireballs }: GameState, side: Side): number[] {
  return fireballs?.flatMap(({ owner, x }) => (owner === side ? x : [])) ?? [];
}

/** Worked out from health and posture where the game does not say. */
function blowTo(before: FighterState, now: FighterState): FighterState['struck'] {
  if (now.struck !== undefined) return now.struck;
  const wounded = now.health < before.health;
  if (now.activity === 'blocking') return wounded || now.busyFrames > before.busyFrames ? 'blocked' : null;
  return wounded ? 'hit' : null;
}

/** Follows each attack of a match to its result, from what any game shows. */
export class Exchanges {
  private readonly habits = bySide(() => new Map<Move, Habit>());
  /** Oldest first, as is `latest`. */
  private open: Attack[] = [];
  private latest: Attack[] = [];
  private state: GameState | null = null;
  private frame = 0;

  historyFor(viewer: Side): Exchange[] {
    return this.latest.map(({ side, move, range, result, damage }) => {
      return { who: side === viewer ? 'me' : 'opponent', move, range, result, damage };
    });
  }

  habitsOf(side: Side): Habit[] {
    const habits = [...this.habits[side].values()].sort((a, b) => b.count - a.count);
    return habits.slice(0, HABITS_SHOWN).map((habit) => ({ ...habit }));
  }

  start(side: Side, facts: MoveFacts): void {
    const { name: move } = facts;
    const habit = this.habits[side].get(move) ?? { move, count: 0, hits: 0 };
    this.habits[side].set(move, habit);
    habit.count++;
    this.close((attack) => attack.side === side && !attack.inFlight);
    if (!attacks(facts)) return;
    const projectile = facts.kind === 'projectile';
    this.open.push({
      side,
      move,
      habit,
      projectile,
      range: this.state ? rangeOf(this.state) : 'unknown',
      result: null,
      damage: 0,
      startFrame: this.frame,
      inFlight: projectile && !this.state?.fireballs,
      listed: false,
    });
  }

  /** Call after each step. */
  watch(now: GameState, frame: number): void {
    const before = this.state;
    this.state = now;
    this.frame = frame;
    if (!before || this.open.length === 0) return;
    for (const side of SIDES) this.follow(side, before, now);
    // An attack that the end of the round overtook did not miss.
    if (now.phase !== 'fight' || now.round !== before.round) this.open = [];
    else this.close((attack) => this.isOver(attack, now));
  }

  private follow(side: Side, before: GameState, now: GameState): void {
    const newest = this.open.findLast((attack) => attack.side === side);
    if (!newest) return;
    const target = otherSide(side);
    const [ballsBefore, balls] = [fireballsOf(before, side), fireballsOf(now, side)];
    const blow = blowTo(before.fighters[target], now.fighters[target]);
    const oldestBall = this.open.find((attack) => attack.side === side && attack.inFlight);
    if (blow) {
      const byFireball = before.fireballs
        ? ballsBefore.some((x) => Math.abs(x - (before.fighters[target].x ?? x)) <= FIREBALL_CONTACT_PIXELS)
        : newest.projectile || rangeOf(now) !== 'close';
      const attack = (byFireball && oldestBall) || newest;
      attack.damage += Math.max(0, before.fighters[target].health - now.fighters[target].health);
      if (blow === 'hit' && attack.result !== 'hit') attack.habit.hits++;
      if (attack.result !== 'hit') this.list(attack, blow);
      if (!now.fireballs && attack.inFlight && attack !== newest) this.close((each) => each === attack);
    }
    if (balls.length > ballsBefore.length) newest.inFlight ||= newest.projectile;
    else if (balls.length < ballsBefore.length) this.close((attack) => attack === oldestBall);
  }

  private isOver({ side, inFlight, startFrame }: Attack, now: GameState): boolean {
    const age = this.frame - startFrame;
    if (inFlight) return now.fireballs ? fireballsOf(now, side).length === 0 : age >= UNSEEN_FLIGHT_FRAMES;
    const { activity, busyFrames } = now.fighters[side];
    if (activity === 'recovering' || activity === 'hurt' || activity === 'down') return true;
    return busyFrames === 0 && age >= LONGEST_INPUT_FRAMES;
  }

  private close(isDone: (attack: Attack) => boolean): void {
    const done = this.open.filter(isDone);
    if (done.length === 0) return;
    this.open = this.open.filter((attack) => !done.includes(attack));
    for (const attack of done) {
      const tellsBlocks = Boolean(this.state?.fighters[otherSide(attack.side)].activity);
      if (!attack.listed) this.list(attack, tellsBlocks ? 'missed' : null);
    }
  }

  private list(attack: Attack, result: Exchange['result']): void {
    attack.result = result;
    if (!attack.listed) this.latest = [...this.latest.slice(1 - EXCHANGES_KEPT), attack];
    attack.listed = true;
  }
}
