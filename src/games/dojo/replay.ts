import { bySide, type Pair, type Side } from '../../shared/game';
import type { Pad } from '../../shared/pad';
import { matchOptionsSchema, seedSchema } from '../../shared/schemas';
import { step } from './engine';
import { type DojoRecording, damagedReplay, decodeInputs, Recorder, unpackPads } from './recording';
import type { Rules } from './rule-types';
import { rulesSchema } from './rules-schema';
import type { DojoState } from './state';
import { copyWorld, createWorld, type DojoSetup, pictureOf, type World } from './world';

const MAX_RULES_CHARACTERS = 100_000;
const KEYFRAME_INTERVAL = 600;

const setupSchema = matchOptionsSchema.omit({ game: true, clock: true }).extend({ seed: seedSchema });

export interface PlaybackCheck {
  /** The inputs, played again, went exactly as they did when they were recorded. */
  verified: boolean;
  /** False for a match that was stopped. */
  finished: boolean;
  winner: Side | null;
  roundsWon: Pair<number>;
}

function parseRules(json: string): Rules {
  if (json.length > MAX_RULES_CHARACTERS) throw damagedReplay('its rules are too long');
  try {
    return rulesSchema.parse(JSON.parse(json));
  } catch {
    throw damagedReplay('its rules are damaged, or from a newer version of Ringside');
  }
}

/** A recorded match, played by the rules that it carries. Frame n is the state after n steps. */
export class Playback {
  readonly setup: DojoSetup;
  /** The last frame. */
  readonly frames: number;
  private readonly rules: Rules;
  private readonly pads: Uint32Array;
  private readonly checksum: string;
  private readonly keyframes: World[] = [];
  private cursor: World;

  /** Plays nothing yet. Throws a RingsideError for a recording that is damaged or too long. */
  constructor(recording: DojoRecording) {
    const { setup, pads } = decodeInputs(recording.inputs);
    const parsed = setupSchema.safeParse(setup);
    if (!parsed.success) throw damagedReplay('its settings are damaged');
    this.setup = parsed.data;
    this.rules = parseRules(recording.rules);
    this.pads = pads;
    this.frames = pads.length;
    this.checksum = recording.checksum;
    this.cursor = createWorld(this.rules, this.setup);
  }

  /** A frame outside the recording gives its first or last. */
  stateAt(frame: number): DojoState {
    return pictureOf(this.seek(frame));
  }

  /** What was held for the step that follows this frame. */
  padsAt(frame: number): Pair<Pad> {
    return unpackPads(this.pads[frame] ?? 0);
  }

  verify(): PlaybackCheck {
    const recorder = new Recorder(this.rules, this.setup);
    for (const packed of this.pads) recorder.step(unpackPads(packed));
    const { phase, winner, fighters } = recorder.world;
    const roundsWon = bySide((side) => fighters[side].wins);
    return { verified: recorder.checksum === this.checksum, finished: phase === 'over', winner, roundsWon };
  }

  private seek(frame: number): World {
    const target = Math.max(0, Math.min(this.frames, Math.floor(frame)));
    const keyframe = this.keyframes[Math.floor(target / KEYFRAME_INTERVAL)] ?? this.keyframes.at(-1);
    if (keyframe && (this.cursor.frame > target || this.cursor.frame < keyframe.frame)) {
      this.cursor = copyWorld(keyframe);
    }
    const world = this.cursor;
    while (world.frame < target) {
      if (world.frame === this.keyframes.length * KEYFRAME_INTERVAL) this.keyframes.push(copyWorld(world));
      step(world, this.padsAt(world.frame));
    }
    return world;
  }
}
