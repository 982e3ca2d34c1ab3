import type { GameFrame, Samples } from '../../../shared/game';
import { SampleClock } from './sample-clock';
import { SAMPLE_RATE, Synthesiser, soundsBetween } from './synthesiser';

/** Plays a game's samples, or synthesises its sounds from its states. */
export class Speaker {
  private readonly context = new AudioContext({ sampleRate: SAMPLE_RATE });
  private readonly master = new GainNode(this.context);
  private readonly synthesiser = new Synthesiser(this.master);
  private readonly clock = new SampleClock();
  private heard: GameFrame | null = null;

  constructor() {
    this.master.connect(this.context.destination);
  }

  /** From 0 to 1. It is squared, because the ear hears ratios. */
  setVolume(volume: number): void {
    this.master.gain.value = volume ** 2;
  }

  hear(frame: GameFrame, speed = 1): void {
    const { heard } = this;
    this.heard = frame;
    // With no device the clock stands still, and sounds would pile up, to play at once when one is plugged in.
    if (this.context.state !== 'running') return;
    if ('sound' in frame && frame.sound) this.stream(frame.sound, speed);
    for (const sound of soundsBetween(heard, frame)) this.synthesiser.play(sound, this.context.currentTime);
  }

  close(): void {
    void this.context.close();
  }

  /** In slow motion the pitch falls, as gaps between the batches would buzz. */
  private stream({ samples, sampleRate }: Samples, speed: number): void {
    const { context } = this;
    const length = samples.length / 2;
    const start = length > 0 ? this.clock.place(context.currentTime, length / sampleRate / speed) : null;
    if (start === null) return;
    const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
    for (const channel of [0, 1]) {
      const levels = buffer.getChannelData(channel);
      for (let at = 0; at < length; at++) levels[at] = (samples[2 * at + channel] ?? 0) / 2 ** 15;
    }
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
    source.connect(this.master);
    source.start(start);
  }
}
