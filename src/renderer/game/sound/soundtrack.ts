import type { Sound } from '../../../games/module';
import type { GameFrame } from '../../../shared/game';
import { SAMPLE_RATE, Synthesiser, soundsBetween } from './synthesiser';

/** Sound is made a stretch at a time, so that a long match takes no more memory than a short one. */
const STRETCH_SECONDS = 5;
/** The longest that a sound may ring on into the next stretch. */
const TAIL_SECONDS = 3;
const CHANNELS = [0, 1];
/** Leaves room for a tail and a new blow together. */
const LEVEL = 0.7;

/** Makes the sound of frames that are given in order, faster than they would play. */
export class Soundtrack {
  private heard: GameFrame | null = null;
  private start = 0;
  private sounds: { sound: Sound; at: number }[] = [];
  private tails: Float32Array[] = [];

  constructor(private readonly write: (stretch: AudioBuffer) => Promise<void>) {}

  async hear(frame: GameFrame, seconds: number): Promise<void> {
    if (seconds >= this.start + STRETCH_SECONDS) await this.writeUntil(this.start + STRETCH_SECONDS);
    for (const sound of soundsBetween(this.heard, frame)) this.sounds.push({ sound, at: seconds - this.start });
    this.heard = frame;
  }

  async writeUntil(end: number): Promise<void> {
    const length = Math.round((end - this.start) * SAMPLE_RATE);
    const format = { numberOfChannels: CHANNELS.length, sampleRate: SAMPLE_RATE };
    const context = new OfflineAudioContext({ ...format, length: length + TAIL_SECONDS * SAMPLE_RATE });
    const master = new GainNode(context, { gain: LEVEL });
    master.connect(context.destination);
    const synthesiser = new Synthesiser(master);
    for (const { sound, at } of this.sounds) synthesiser.play(sound, at);
    const made = await context.startRendering();

    const stretch = new AudioBuffer({ ...format, length });
    this.tails = CHANNELS.map((channel) => {
      const tail = this.tails[channel];
      const levels = made.getChannelData(channel).map((level, at) => level + (tail?.[at] ?? 0));
      stretch.copyToChannel(levels, channel);
      return levels.subarray(length);
    });
    [this.start, this.sounds] = [end, []];
    await this.write(stretch);
  }
}
