import { ART } from '../../../games/art';
import type { Sound, Voice } from '../../../games/module';
import type { GameFrame } from '../../../shared/game';

/** An exponential ramp cannot reach zero. */
const SILENCE = 0.001;
const SHORTEST_ATTACK = 0.003;
/** A sound that is never quite the same twice does not tire the ear. */
const DETUNE_CENTS = 70;

/** An emulator's own rate, at which its batches join without a click. */
export const SAMPLE_RATE = 48_000;

export function soundsBetween(before: GameFrame | null, now: GameFrame): Sound[] {
  if (before?.game !== now.game || !('state' in before && 'state' in now)) return [];
  return ART[now.game]?.soundsBetween?.(before.state, now.state) ?? [];
}

/** Makes a game's sounds, for a loudspeaker or for a file. */
export class Synthesiser {
  private readonly mix: DynamicsCompressorNode;
  private readonly noise = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE });
  private readonly context: BaseAudioContext;

  constructor(output: AudioNode) {
    this.context = output.context;
    this.mix = new DynamicsCompressorNode(this.context, { threshold: -9, ratio: 12, attack: 0.001 });
    this.mix.connect(output);
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }

  /** `at` is on the context's clock. */
  play({ voices, pan }: Sound, at: number): void {
    const position = new StereoPannerNode(this.context, { pan });
    position.connect(this.mix);
    const detune = (Math.random() * 2 - 1) * DETUNE_CENTS;
    for (const voice of voices) this.sound(voice, detune, at).connect(position);
  }

  private sound({ wave, pitch, level, length, attack = 0, delay = 0 }: Voice, detune: number, at: number): AudioNode {
    const { context } = this;
    const start = at + delay;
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
