import type { GameRequest } from '../../../../main/match/game';
import { RingsideError } from '../../../../shared/errors';
import { FRAME_MS, type Pair } from '../../../../shared/game';
import { NEUTRAL, type Pad } from '../../../../shared/pad';
import { median } from '../../../../shared/statistics';
import type { Deadlines } from '../config';
import type { EngineClient } from './client';
import { type Episode, envSettings, episodeSettings, type Observation, toAction, toObservation } from './protocol';

const MAX_FRAMES_PER_STEP = 6;
/** The share of a step's time that the engine may use, which leaves room for our work and for jitter. */
const ENGINE_SHARE = 0.8;
const TRIAL_STEPS = 24;
const REMEMBERED_STEPS = 120;
const STOP_GRACE_MS = 1000;

/** One connected engine, which stays booted from match to match. */
export class Engine {
  /** 0 until the emulator has booted. */
  framesPerStep = 0;
  /** After a failed call nobody knows what state the emulator is in. */
  broken = false;
  private stepTimes: number[] = [];
  private stopping?: Promise<void>;

  /** `removeContainer` is null for an engine that someone else runs. */
  constructor(
    private readonly client: EngineClient,
    private readonly deadlines: Deadlines,
    private readonly removeContainer: (() => Promise<void>) | null,
  ) {}

  /** Settles on a step size that the engine can keep up with, and returns as the fight starts. */
  async prepare(request: GameRequest): Promise<Observation> {
    if (request.clock === 'paused') await this.boot(1, request);
    else await this.findLivePace(request);
    request.onProgress('Starting the match');
    return this.reset(request);
  }

  reset(episode: Episode): Promise<Observation> {
    return this.observe('Reset', episodeSettings(episode), this.deadlines.bootMs);
  }

  async step(pads: Pair<Pad>): Promise<Observation> {
    const start = performance.now();
    const observation = await this.observe('Step', { actions: pads.map(toAction) }, this.deadlines.stepMs);
    if (this.stepTimes.push(performance.now() - start) > REMEMBERED_STEPS) this.stepTimes.shift();
    return observation;
  }

  /** A hung engine must not hold up a stop, while a healthy one answers in time and stays warm. */
  hurry(): void {
    this.client.cancelCallsAfter(STOP_GRACE_MS);
  }

  stop(): Promise<void> {
    this.stopping ??= this.disconnect();
    return this.stopping;
  }

  private async disconnect(): Promise<void> {
    if (!this.removeContainer && this.framesPerStep > 0) {
      // A courtesy to the engine's next user, which a dead engine cannot take.
      await this.client.call('Close', {}, STOP_GRACE_MS).catch(() => {});
    }
    this.client.close();
    await this.removeContainer?.();
  }

  /** A warm engine is judged by its last match. A larger step takes longer, so each new size is tried. */
  private async findLivePace(request: GameRequest): Promise<void> {
    let size = this.stepTimes.length >= TRIAL_STEPS ? this.sizeNeeded() : Math.max(1, this.framesPerStep);
    for (;;) {
      await this.boot(size, request);
      if (this.stepTimes.length < TRIAL_STEPS) await this.trial(request);
      if (this.sizeNeeded() <= size) break;
      size = this.sizeNeeded();
    }
    const stepMs = this.medianStepMs();
    if (stepMs <= size * FRAME_MS) return;
    throw new RingsideError(
      `The engine plays only ${Math.floor((1000 * size) / stepMs)} frames a second, too few for the live clock.`,
      'Use the paused clock, run fewer engines at once, or use an engine on a faster machine.',
    );
  }

  private async trial(request: GameRequest): Promise<void> {
    request.onProgress("Measuring the engine's speed");
    await this.reset(request);
    while (this.stepTimes.length < TRIAL_STEPS) {
      request.signal.throwIfAborted();
      await this.step([NEUTRAL, NEUTRAL]);
    }
  }

  private medianStepMs(): number {
    return median(this.stepTimes) ?? 0;
  }

  private sizeNeeded(): number {
    return Math.min(MAX_FRAMES_PER_STEP, Math.ceil(this.medianStepMs() / (ENGINE_SHARE * FRAME_MS)));
  }

  private async boot(framesPerStep: number, request: GameRequest): Promise<void> {
    if (framesPerStep === this.framesPerStep) return;
    request.onProgress('Booting the emulator');
    if (this.framesPerStep > 0) await this.client.call('Close', {}, this.deadlines.stepMs);
    await this.client.call('EnvInit', envSettings(framesPerStep), this.deadlines.bootMs);
    this.framesPerStep = framesPerStep;
    this.stepTimes = [];
  }

  private async observe(method: 'Reset' | 'Step', request: object, timeoutMs: number): Promise<Observation> {
    try {
      return toObservation(await this.client.call(method, request, timeoutMs));
    } catch (error) {
      this.broken = true;
      throw error;
    }
  }
}
