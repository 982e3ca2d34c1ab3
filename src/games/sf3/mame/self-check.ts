import { FULL_HEALTH, otherSide, SCREEN, SIDES, type Side, withSide } from '../../../shared/game';
import { directionPad, expandInputs } from '../../../shared/move-inputs';
import { NEUTRAL, PAD, type Pad } from '../../../shared/pad';
import type { SelfCheckProgress } from '../../../shared/setup';
import { commandInputs } from '../characters/commands';
import { HANDS_OFF, type Machine } from './machine';
import { isBlocking, isDizzy, LYING_DOWN, lifeOf, type Memory, meterOf, type Player, STATE } from './memory';
import { startMatch } from './menus';
import { Misreading } from './misreading';
import { healthier, PAUSE_LIMIT, RoundWatch } from './rounds';

/** What a match can do without. */
export const OPTIONAL_FIELDS = [
  'height',
  'state',
  'freeze',
  'blocking',
  'posture',
  'camera',
  'projectiles',
  'meter',
  'stun',
] as const;
export type OptionalField = (typeof OPTIONAL_FIELDS)[number];

/** Ryu and Ken, neither under his cursor at the start, and both with a fireball. */
const CHOICES = [
  { number: 2, superArt: 2, arcade: false },
  { number: 11, superArt: 3, arcade: false },
] as const;
/** In pixels: within reach of a punch. */
const CLOSE = 60;
const MOST_BLOWS = 40;

/** Plays two rounds, and gives the optional fields that did not respond. Throws when a needed one does not. */
export async function selfCheck(
  machine: Machine,
  onProgress: (progress: SelfCheckProgress) => void,
): Promise<OptionalField[]> {
  const check = new SelfCheck(machine);
  const bothSides = (act: (side: Side) => Promise<void>) => async (): Promise<void> => {
    for (const side of SIDES) await act(side);
  };
  const steps: [doing: string, run: () => Promise<void>][] = [
    ['Reaching a fight', () => check.start()],
    ['Walking', bothSides((side) => check.walk(side))],
    ['Jumping', bothSides((side) => check.jump(side))],
    ['Throwing fireballs', bothSides((side) => check.fireball(side))],
    ['Hitting', bothSides((side) => check.hit(side))],
    ['Blocking', bothSides((side) => check.block(side))],
    ['Sweeping', bothSides((side) => check.sweep(side))],
    ['Winning by a knockout', () => check.knockOut(0)],
    ['Winning on time', () => check.outlast(1)],
    ['Starting a rematch', () => check.start()],
  ];
  for (const [index, [doing, run]] of steps.entries()) {
    onProgress({ doing, step: index + 1, steps: steps.length });
    await run();
  }
  return OPTIONAL_FIELDS.filter((field) => check.unknown.has(field));
}

class SelfCheck {
  readonly unknown = new Set<OptionalField>();
  private round!: RoundWatch;
  private ended = false;

  constructor(private readonly machine: Machine) {}

  async start(): Promise<void> {
    await startMatch(this.machine, CHOICES, 0);
    await this.startRound();
    const { rgb } = await this.machine.show();
    this.need(new Set(rgb).size > 2, 'the picture is blank');
    const { camera, players, projectiles } = this.machine.memory;
    this.expect('camera', Math.abs((players[0].x + players[1].x) / 2 - camera) < SCREEN.width / 8);
    this.expect('projectiles', projectiles.length === 0);
    for (const player of players) {
      this.expect('height', player.height === 0);
      this.expect('state', player.state === STATE.free);
      this.expect('freeze', player.freeze === 0);
      this.expect('meter', player.stocks === 0 && player.mostStocks > 0 && player.gauge < player.gaugeLength);
    }
  }

  async walk(side: Side): Promise<void> {
    for (const direction of [6, 4]) {
      const [from, towards] = [this.player(side).x, this.facing(side) * (direction - 5)];
      const frames = await this.play(side, repeat(directionPad(direction, this.facing(side)), 20), 15);
      this.need((this.player(side).x - from) * towards > 10, 'a fighter who walks does not move');
      this.expect(
        'state',
        frames.every(({ players }) => players[side].state === STATE.free),
      );
    }
  }

  async jump(side: Side): Promise<void> {
    const frames = await this.play(side, repeat(PAD.up, 5), 80);
    this.expect('height', frames.some(({ players }) => players[side].height > 20) && this.player(side).height === 0);
  }

  async fireball(side: Side): Promise<void> {
    const frames = await this.play(side, expandInputs(commandInputs('236MP'), this.facing(side)), 130);
    const path = frames.flatMap(({ projectiles }) => projectiles.filter(({ owner }) => owner === side).slice(0, 1));
    const [from = 0, to = 0] = [path[0]?.x, path.at(-1)?.x];
    const flew = (to - from) * this.facing(side) > 10 && Math.abs(from - this.player(side).x) < SCREEN.width / 3;
    this.expect('projectiles', flew && this.machine.memory.projectiles.length === 0);
  }

  async hit(side: Side): Promise<void> {
    const victim = otherSide(side);
    await this.closeIn(side);
    const before = this.machine.memory.players;
    const frames = await this.play(side, repeat(PAD.hp, 2), 90);
    const after = this.machine.memory.players;
    const seen = (who: Side, test: (player: Player) => boolean): boolean =>
      frames.some(({ players }) => test(players[who]));
    this.need(
      after[victim].health < before[victim].health && after[side].health === before[side].health,
      'a punch does not cost its victim health',
    );
    this.expect(
      'state',
      seen(side, ({ state }) => state === STATE.attacking) && seen(victim, ({ state }) => state === STATE.hit),
    );
    this.expect(
      'state',
      after.every(({ state }) => state === STATE.free),
    );
    this.expect('freeze', seen(side, ({ freeze }) => freeze > 0) && after.every(({ freeze }) => freeze === 0));
    this.expect('meter', meterOf(after[side]) > meterOf(before[side]));
    this.expect('stun', seen(victim, ({ stun }) => stun > before[victim].stun) && !seen(victim, isDizzy));
    this.expect('blocking', !seen(victim, isBlocking));
    this.expect('posture', !seen(victim, ({ posture }) => posture === LYING_DOWN));
  }

  async block(side: Side): Promise<void> {
    await this.closeIn(side);
    const before = this.player(side).health;
    const pads = [...repeat(NEUTRAL, 10), ...repeat(PAD.hp, 2)];
    const frames = await this.play(otherSide(side), pads, 60, directionPad(1, this.facing(side)));
    this.need(this.player(side).health === before, 'a fighter who blocks loses health');
    await this.play(side, [], 20);
    this.expect('blocking', frames.some(({ players }) => isBlocking(players[side])) && !isBlocking(this.player(side)));
  }

  async sweep(side: Side): Promise<void> {
    await this.closeIn(side);
    const frames = await this.play(side, repeat(PAD.down | PAD.hk, 2), 200);
    const down = ({ players }: Memory): boolean => players[otherSide(side)].posture === LYING_DOWN;
    this.expect('posture', frames.some(down) && !down(this.machine.memory));
  }

  async knockOut(side: Side): Promise<void> {
    for (let blows = 0; blows < MOST_BLOWS && !this.ended; blows++) await this.punch(side);
    this.need(this.ended && lifeOf(this.player(otherSide(side))) < 0, 'a knockout does not end the round');
    await this.awaitWin(side);
  }

  async outlast(side: Side): Promise<void> {
    const started = await this.machine.until(() => this.machine.memory.fighting !== 0, PAUSE_LIMIT);
    this.need(started, 'the second round never started');
    await this.startRound();
    await this.punch(side);
    await this.round.setTimer(2);
    await this.play(side, [], 400);
    this.need(this.ended && this.player(side).health === FULL_HEALTH, 'the timer does not end the round');
    await this.awaitWin(side);
  }

  private async startRound(): Promise<void> {
    this.round = new RoundWatch(this.machine);
    this.ended = false;
    const { timer } = this.machine.memory;
    await this.play(0, [], 150);
    this.need(this.machine.memory.timer < timer, 'the timer stands still');
  }

  private async awaitWin(side: Side): Promise<void> {
    this.need(healthier(this.machine.memory) === side, 'the winner has less health');
    this.need(await this.machine.until(() => this.round.confirms(side), PAUSE_LIMIT), 'a win was never counted');
  }

  private async punch(side: Side): Promise<void> {
    await this.closeIn(side);
    await this.play(side, repeat(PAD.hp, 2), 45);
  }

  private async closeIn(side: Side): Promise<void> {
    const far = (): boolean => Math.abs(this.player(0).x - this.player(1).x) > CLOSE;
    for (let frames = 0; frames < 150 && far(); frames++)
      await this.play(side, [directionPad(6, this.facing(side))], 0);
    // A late tap of forward would be a parry, or turn a punch into another move.
    await this.play(side, [], 12);
  }

  /** Gives memory after each frame. It stops when the round does. */
  private async play(side: Side, pads: readonly Pad[], rest: number, otherPad = NEUTRAL): Promise<Memory[]> {
    const frames: Memory[] = [];
    for (const pad of [...pads, ...repeat(NEUTRAL, rest)]) {
      if (this.ended) break;
      await this.machine.run(1, { pads: withSide(withSide(HANDS_OFF, side, pad), otherSide(side), otherPad) });
      frames.push(this.machine.memory);
      this.ended = this.round.ended();
    }
    return frames;
  }

  private player(side: Side): Player {
    return this.machine.memory.players[side];
  }

  private facing(side: Side): 1 | -1 {
    return this.player(side).x < this.player(otherSide(side)).x ? 1 : -1;
  }

  private need(holds: boolean, otherwise: string): void {
    if (!holds) throw new Misreading(otherwise, this.machine);
  }

  private expect(field: OptionalField, holds: boolean): void {
    if (!holds) this.unknown.add(field);
  }
}

function repeat(pad: Pad, frames: number): Pad[] {
  return new Array<Pad>(frames).fill(pad);
}
