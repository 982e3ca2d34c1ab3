import { ART } from '../../../games/art';
import type { Sound, Voice } from '../../../games/module';
import type { GameFrame, Samples } from '../../../shared/game';
import { SampleClock } from './sample-clock';

/** An exponential ramp cannot reach zero. */
const SILENCE = 0.001;
const SHORTEST_ATTACK = 0.003;
/** A sound that is never quite the same twice does not tire the ear. */
const DETUNE_CENTS = 70;

/** An emulator's own rate, at which its batches join without a click. */
const SAMPLE_RATE = 48_000;

/** Plays a game's samples, or synthesises its sounds from its states. */
export class Speaker {
  private readonly context = new AudioContext({ sampleRate: SAMPLE_RATE });
  private readonly mix = new DynamicsCompressorNode(this.context, { threshold: -9, ratio: 12, attack: 0.001 });
  private readonly master = new GainNode(this.context);
  private readonly noise = new AudioBuffer({ length: this.context.sampleRate, sampleRate: this.context.sampleRate });
  private readonly clock = new SampleClock();
  private heard: GameFrame | null = null;

  constructor() {
    this.mix.connect(this.master).connect(this.context.destination);
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => Math.random() * 2 - 1),
      0,
    );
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
    if (heard?.game === frame.game && 'state' in heard && 'state' in frame)
      for (const sound of ART[frame.game]?.soundsBetween?.(heard.state, frame.state) ?? []) this.play(sound);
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

  private play({ voices, pan }: Sound): void {
    const position = new StereoPannerNode(this.context, { pan });
    position.connect(this.mix);
    const detune = (Math.random() * 2 - 1) * DETUNE_CENTS;
    for (const voice of voices) this.sound(voice, detune).connect(position);
  }

  private sound({ wave, pitch, level, length, attack = 0, delay = 0 }: Voice, detune: number): AudioNode {
    const { context } = this;
    const start = context.currentTime + delay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + SHORTEST_ATTACK + attack);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + length);

    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: this.noise, loop: true })
        : new OscillatorNode(context, { type: wave });
    const tuned =
      source instanceof OscillatorNode
        ? source
        : (source.connect(new BiquadFilterNode(context, { type: 'bandpass', Q: 0.8 })) as BiquadFilterNode);
    tuned.detune.value = detune;
    tuned.frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], start + length);
    source.start(start);
    source.stop(start + length);
    return tuned.connect(envelope);
  }
}
