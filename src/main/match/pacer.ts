import { type Entry, type Identity, isPerson } from '../../shared/fighter';
import { KINDS } from '../../shared/fighter-kinds';
import { FRAMES_PER_SECOND, type Pair } from '../../shared/game';
import type { MatchSetup } from '../../shared/match';
import type { MatchRequest } from './running-match';
import type { Time } from './time';

/** A live match is unfair after one stall this long, or when this many of its frames run late. */
const LONGEST_STALL_MS = 1000;
const LATE_FRAMES_FORGIVEN = 60;
const HIGHEST_LATE_SHARE = 0.1;
/** With nothing to keep fair, a burst of catching up looks worse than the time lost. */
const LONGEST_CASUAL_CATCH_UP_MS = 100;
const FLAT_OUT_STEPS_BETWEEN_YIELDS = 400;

/** `strict`: latency is being scored. `casual`: someone is watching or playing. `flat-out`: time does not matter. */
type Pace = 'strict' | 'casual' | 'flat-out';

/** Its fighters' latency goes into a rating. */
export function scoresLatency({
  clock,
  rounds,
  entries,
}: Pick<MatchSetup, 'clock' | 'rounds'> & { entries: readonly Entry[] }): boolean {
  return clock === 'live' && rounds !== 'endless' && !entries.some(isPerson);
}

export function paceOf(request: MatchRequest, identities: Pair<Identity>): Pace {
  if (scoresLatency(request) && identities.some(({ kind }) => KINDS[kind].replies)) return 'strict';
  return request.watched || request.rounds === 'endless' || request.entries.some(isPerson) ? 'casual' : 'flat-out';
}

/** Times the steps against fixed deadlines, so that small delays never add up. */
export class Pacer {
  speed = 1;
  framesPerSecond = FRAMES_PER_SECOND;
  lateFrames = 0;
  private frames = 0;
  private steps = 0;
  private behindMs = 0;
  private deadline = 0;

  constructor(
    private readonly time: Time,
    private readonly pace: Pace,
  ) {}

  get frameMs(): number {
    return 1000 / this.framesPerSecond / this.speed;
  }

  /** Why the live clock was not held, if it was not. */
  get failure(): string | null {
    if (this.pace !== 'strict') return null;
    if (this.behindMs > LONGEST_STALL_MS) return `The game stalled for ${(this.behindMs / 1000).toFixed(1)} s`;
    const tooLate = this.lateFrames > LATE_FRAMES_FORGIVEN && this.lateFrames > this.frames * HIGHEST_LATE_SHARE;
    return tooLate ? `${this.lateFrames} of ${this.frames} frames ran late` : null;
  }

  /** Counts time from now, after a wait that was nobody's lateness. */
  restart(): void {
    this.deadline = this.time.now();
    this.behindMs = 0;
  }

  /** Waits out the frames just played. Gives no promise when there is nothing to wait for. */
  wait(frames: number, inRound: boolean): Promise<void> | undefined {
    if (this.pace === 'flat-out') {
      if (++this.steps % FLAT_OUT_STEPS_BETWEEN_YIELDS !== 0) return undefined;
      return new Promise((resolve) => this.time.after(0, resolve));
    }
    this.deadline += frames * this.frameMs;
    return new Promise((resolve) => {
      this.time.after(this.deadline - this.time.now(), () => {
        this.measure(frames, inRound);
        resolve();
      });
    });
  }

  private measure(frames: number, inRound: boolean): void {
    this.behindMs = this.time.now() - this.deadline;
    this.frames += frames;
    if (this.behindMs > frames * this.frameMs && inRound) this.lateFrames += frames;
    const scored = this.pace === 'strict' && inRound;
    if (!scored && this.behindMs > LONGEST_CASUAL_CATCH_UP_MS) this.restart();
  }
}
