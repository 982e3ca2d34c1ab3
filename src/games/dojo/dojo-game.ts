import type { Game, GameProvider } from '../../main/match/game';
import type { GameFrame, GameState, Pair, Side } from '../../shared/game';
import type { Recording } from '../../shared/match';
import { expandInputs } from '../../shared/move-inputs';
import { type Move, moveNames } from '../../shared/moves';
import { NEUTRAL, type Pad } from '../../shared/pad';
import { STANDARD_BOTS } from '../bots/bot';
import { inputsOf } from '../standard-moves';
import { dojo } from './dojo';
import { APPEARANCES } from './draw/appearances';
import { step } from './engine';
import { busyFrames, observe } from './observe';
import { Recorder, rulesVersionOf } from './recording';
import { RULES, STAGED_RULES } from './rules';
import { STAGE, SUBPIXELS } from './state';
import { canAfford, createWorld, type DojoSetup, pictureOf, type World } from './world';

const [CHARACTER] = dojo.characters;
const FREE_MOVES = moveNames(CHARACTER.moves.filter(({ power }) => !power));
const POWER_ROWS = RULES.moves.filter((row) => !FREE_MOVES.includes(row.move));

interface Script {
  /** For facing left, then right. */
  pads: Pair<readonly Pad[]>;
  frames: number;
}

/** Times a move by playing it out of the opponent's reach, so that the figure cannot drift from the table. */
function rehearse(move: Move, superArt: DojoSetup['superArt']): Script {
  const inputs = inputsOf(move, superArt);
  const pads = [expandInputs(inputs, -1), expandInputs(inputs, 1)] as const;
  const world = createWorld(STAGED_RULES, { seed: 0, rounds: 1, roundSeconds: 99, superArt });
  while (world.phase === 'intro') step(world, [NEUTRAL, NEUTRAL]);
  const [fighter, opponent] = world.fighters;
  fighter.meter = world.stockSize;
  opponent.x = fighter.x + STAGE.maxDistance * SUBPIXELS;
  for (const pad of pads[1]) step(world, [pad, NEUTRAL]);
  return { pads, frames: inputs.reduce((sum, input) => sum + input.frames, busyFrames(world, fighter)) };
}

export class DojoGame implements Game {
  readonly characters = [CHARACTER, CHARACTER] as const;
  readonly framesPerStep = 1;
  state: GameState;
  private readonly recorder: Recorder;

  constructor(
    setup: DojoSetup,
    private readonly scriptOf: (move: Move) => Script,
  ) {
    this.recorder = new Recorder(RULES, setup);
    this.state = observe(this.recorder.world);
  }

  possibleMoves(side: Side): readonly Move[] {
    const { world } = this.recorder;
    const affordable = POWER_ROWS.filter((row) => canAfford(world, world.fighters[side], row));
    if (affordable.length === 0) return FREE_MOVES;
    return moveNames(
      CHARACTER.moves.filter(({ name, power }) => !power || affordable.some((row) => row.move === name)),
    );
  }

  startMove(side: Side, move: Move): readonly Pad[] {
    return this.scriptOf(move).pads[this.recorder.world.fighters[side].facing > 0 ? 1 : 0];
  }

  moveFrames(move: Move): number {
    return this.scriptOf(move).frames;
  }

  step(pads: Pair<Pad>): void {
    this.recorder.step(pads);
    this.state = observe(this.recorder.world);
  }

  /** For a drill. A game that has been arranged cannot be played again from its recording. */
  arrange(change: (world: World) => void): void {
    change(this.recorder.world);
    this.state = observe(this.recorder.world);
  }

  frame(): GameFrame {
    return { game: 'dojo', state: pictureOf(this.recorder.world) };
  }

  appearance(side: Side): string {
    return APPEARANCES[side];
  }

  async close(): Promise<Recording> {
    return this.recorder.finish();
  }
}

export function createDojo(): GameProvider {
  const scripts = { 1: new Map<Move, Script>(), 2: new Map<Move, Script>(), 3: new Map<Move, Script>() };
  const start = ({ seed, rounds, roundSeconds, superArt }: DojoSetup): DojoGame =>
    new DojoGame({ seed, rounds, roundSeconds, superArt }, (move) => {
      const script = scripts[superArt].get(move) ?? rehearse(move, superArt);
      scripts[superArt].set(move, script);
      return script;
    });
  return {
    id: null,
    bots: STANDARD_BOTS,
    async scenes() {
      return (await import('./scenes')).stagePresets(this);
    },
    async drills(seed, perSkill) {
      return (await import('./drills/make-drills')).makeDrills(start, seed, perSkill);
    },
    rulesVersion: rulesVersionOf(JSON.stringify(RULES)),
    capacity: () => Number.POSITIVE_INFINITY,
    open: async (setup) => start(setup),
  };
}
