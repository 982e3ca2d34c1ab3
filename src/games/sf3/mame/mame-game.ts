import { type Game, type GameRequest, superArtOf } from '../../../main/match/game';
import { bySide, type GameFrame, type GameState, type Pair, SIDES, type Side, withSide } from '../../../shared/game';
import type { Recording } from '../../../shared/match';
import type { Move } from '../../../shared/moves';
import type { Pad } from '../../../shared/pad';
import { CHARACTERS, KEN, type Sf3Character } from '../characters/characters';
import { Tracker } from '../diambra/tracker';
import type { VideoRecorder } from '../video/recorder';
import { Body, type Unknown } from './body';
import { HANDS_OFF, type Machine, type Scene } from './machine';
import { startMatch } from './menus';
import { Misreading } from './misreading';
import { SAMPLE_RATE } from './process';
import { Projectiles } from './projectiles';
import { healthier, LONGEST_ROUND_SECONDS, PAUSE_LIMIT, RoundWatch, setTimer } from './rounds';

const WINS_FOR_GAME = 2;
/** What the game does after a draw is not known, so it is shown this long, and then started afresh. */
const DRAW_FRAMES = 90;
/** How long a stopped match waits for a MAME that may be frozen. */
const STOP_MS = 3000;

export function charactersOf({ characters }: GameRequest): Pair<Sf3Character> {
  return bySide((side) => CHARACTERS.find(({ id }) => id === characters?.[side]) ?? KEN);
}

/** From anywhere to the first picture of a new match. */
export async function openMatch(machine: Machine, request: GameRequest, seed = request.seed): Promise<Scene> {
  const characters = charactersOf(request);
  const choices = bySide((side) => ({
    number: characters[side].number,
    superArt: superArtOf(request, side),
    arcade: request.arcadeSide === side,
  }));
  await startMatch(machine, choices, seed);
  return openRound(machine, request);
}

async function openRound(machine: Machine, { roundSeconds }: GameRequest): Promise<Scene> {
  if (roundSeconds < LONGEST_ROUND_SECONDS) await setTimer(machine, roundSeconds);
  return machine.show();
}

export interface MatchStart {
  machine: Machine;
  opening: Scene;
  unknown: Unknown;
  video: VideoRecorder | null;
  release(): Promise<void>;
}

/** One match. We keep the score, since the game knows only best of three, and check each round against its count. */
export class MameGame implements Game {
  readonly framesPerStep = 1;
  readonly framesPerSecond = 59.5995;
  readonly characters: Pair<Sf3Character>;
  state!: GameState;
  private readonly machine: Machine;
  private readonly outfits = new Tracker();
  private readonly projectiles = new Projectiles();
  private scene: Scene;
  private watch!: RoundWatch;
  private bodies!: Pair<Body>;
  private roundsWon: Pair<number> = [0, 0];
  private roundWinner: Side | null = null;
  private pauseFrames = 0;
  private frames = 0;
  private pads = HANDS_OFF;
  /** For each change of input: the frame, and then both pads. */
  private readonly inputs: number[] = [];
  private stopping: NodeJS.Timeout | undefined;

  constructor(
    private readonly start: MatchStart,
    private readonly request: GameRequest,
  ) {
    this.machine = start.machine;
    this.characters = charactersOf(request);
    this.scene = start.opening;
    this.startRound(1);
    this.outfits.learn(this.scene.rgb);
    start.video?.add(0, this.scene.rgb);
    request.signal.addEventListener('abort', this.hurry);
  }

  possibleMoves(side: Side): readonly Move[] {
    return this.bodies[side].possibleMoves();
  }

  startMove(side: Side, move: Move): readonly Pad[] {
    return this.bodies[side].start(move);
  }

  moveFrames(move: Move, side: Side = 0): number {
    return this.bodies[side].moveFrames(move);
  }

  async step(pads: Pair<Pad>): Promise<void> {
    if (this.state.phase === 'fight') await this.fight(pads);
    else if (this.state.phase !== 'over') await this.pause();
    this.frames++;
    this.start.video?.add(this.frames, this.scene.rgb);
  }

  frame(): GameFrame {
    return { game: 'sf3', rgb: this.scene.rgb, sound: { sampleRate: SAMPLE_RATE, samples: this.scene.sound } };
  }

  appearance(side: Side): string {
    const colours = bySide((each) => this.outfits.colourName(each));
    const { name } = this.characters[side];
    if (colours[side] && colours[0] !== colours[1]) return `${name}, in ${colours[side]}`;
    return `${name}, who starts each round on the ${side === 0 ? 'left' : 'right'}`;
  }

  async close(): Promise<Recording> {
    this.request.signal.removeEventListener('abort', this.hurry);
    clearTimeout(this.stopping);
    const [video = null] = await Promise.all([this.start.video?.finish(), this.start.release()]);
    return { game: 'sf3', inputs: new Uint8Array(Uint32Array.from(this.inputs).buffer), video };
  }

  private readonly hurry = (): void => {
    this.stopping = setTimeout(() => this.machine.stop(this.request.signal.reason), STOP_MS);
  };

  private async fight(pads: Pair<Pad>): Promise<void> {
    if (pads.some((pad, side) => pad !== this.pads[side])) this.inputs.push(this.frames, ...pads);
    this.pads = pads;
    this.scene = await this.machine.show({ pads });
    const { memory } = this.machine;
    const ended = this.watch.ended();
    for (const side of SIDES) this.bodies[side].played(pads[side], memory);
    if (ended) {
      const winner = healthier(memory);
      if (winner !== null) this.roundsWon = withSide(this.roundsWon, winner, this.roundsWon[winner] + 1);
      this.roundWinner = winner;
      this.pauseFrames = 0;
    }
    this.observe(ended ? 'outro' : 'fight', this.state.round);
  }

  /** Between rounds. No match is over until the game agrees on who won its last round. */
  private async pause(): Promise<void> {
    const { machine, request, roundWinner, state } = this;
    this.state = { ...state };
    this.scene = await machine.show();
    if (++this.pauseFrames > PAUSE_LIMIT) throw new Misreading('the game did not go on after a round', machine);
    if (roundWinner === null ? this.pauseFrames < DRAW_FRAMES : !this.watch.confirms(roundWinner)) return;

    const [first, second] = this.roundsWon;
    const { rounds } = request;
    if (rounds !== 'endless' && (state.round >= rounds || Math.max(first, second) > rounds / 2)) {
      const leader = first > second ? 0 : 1;
      this.state = { ...state, phase: 'over', winner: first === second ? null : leader };
      return;
    }
    const gameGoesOn = roundWinner !== null && machine.memory.players[roundWinner].wins < WINS_FOR_GAME;
    if (gameGoesOn && !machine.memory.fighting) return;
    this.scene = await (gameGoesOn
      ? openRound(machine, request)
      : openMatch(machine, request, request.seed + state.round));
    this.startRound(state.round + 1);
  }

  private startRound(round: number): void {
    const { machine, characters, request, start } = this;
    this.watch = new RoundWatch(machine);
    this.bodies = bySide(
      (side) => new Body(side, characters[side], superArtOf(request, side), start.unknown, machine.memory),
    );
    this.observe('fight', round);
  }

  private observe(phase: GameState['phase'], round: number): void {
    const { memory } = this.machine;
    const { unknown } = this.start;
    const fighters = bySide((side) => this.bodies[side].state(this.roundsWon[side]));
    this.state = {
      phase,
      round,
      timer: memory.timer,
      fighters,
      fireballs: unknown.has('projectiles') ? null : this.projectiles.follow(memory, fighters, unknown),
      winner: null,
    };
  }
}
