import type { Sampling } from '../../shared/fighter';
import type { RenderedPrompt } from '../../shared/match';
import { type Call, REASONING_TOKENS } from './adapters/adapter';
import { choseTemperature } from './families';
import type { Failure } from './faults';

/** Ways in which a model cannot be asked as others are. Most are learned from its first refusal. */
export type Quirk =
  | 'no-system'
  | 'no-temperature'
  | 'no-cache'
  | 'no-stream-options'
  | 'completion-cap'
  | 'no-cap'
  /** It takes a reasoning level, but not `none`. */
  | 'least-is-low'
  | 'no-reasoning-field'
  /** It reasons although it was asked not to, so its cap needs room for that. */
  | 'always-reasons'
  /** It has answered within its cap, so no later call is given more room than it began with. */
  | 'fits-its-cap';

/** Nova 2 has been seen to think for this long with no cap. */
const MOST_UNCAPPED_TOKENS = 131_072;

const REFUSED =
  /support|deprecated|not (allowed|permitted|enabled)|unknown|unrecogni|unexpected|extra|only|did not allow/i;

/** In the order tried. A server that dislikes one thing may mention another. */
const LESSONS: readonly [Quirk, (said: string) => boolean][] = [
  ['completion-cap', (said) => /max_completion_tokens/.test(said)],
  ['no-stream-options', (said) => /stream_options|include_usage/.test(said)],
  ['no-temperature', (said) => /temperature/i.test(said) && REFUSED.test(said)],
  [
    'least-is-low',
    (said) =>
      /reasoning|thinking/i.test(said) && /\blow\b|minimal|mandatory|thinking mode|budget to 0|'none'/i.test(said),
  ],
  ['no-reasoning-field', (said) => /reasoning|thinking/i.test(said)],
  ['no-cache', (said) => /cach(e|ing)/i.test(said)],
  ['no-system', (said) => /system.{0,12}(message|role|prompt)|developer instruction|roles must alternate/i.test(said)],
];

/** The quirk that would explain this refusal, if it is not already allowed for. */
export function lessonOf(failure: Failure, quirks: ReadonlySet<Quirk>, sampling: Sampling): Quirk | undefined {
  if (!failure.isBadRequest) return undefined;
  const { text } = failure;
  return LESSONS.find(([quirk, explains]) => {
    // A fighter must not quietly fight without a setting that it is rated by.
    const dropsReasoning = quirk === 'least-is-low' || quirk === 'no-reasoning-field';
    const isInName = dropsReasoning
      ? sampling.reasoning !== 'none'
      : quirk === 'no-temperature' && choseTemperature(sampling);
    return !quirks.has(quirk) && !isInName && explains(text);
  })?.[0];
}

export function hasRoomToReason(sampling: Sampling, quirks: ReadonlySet<Quirk>): boolean {
  return sampling.reasoning !== 'none' || quirks.has('least-is-low') || quirks.has('always-reasons');
}

export function capOf(sampling: Sampling, quirks: ReadonlySet<Quirk>): number {
  if (quirks.has('no-cap')) return MOST_UNCAPPED_TOKENS;
  return sampling.maxTokens + (hasRoomToReason(sampling, quirks) ? REASONING_TOKENS[sampling.reasoning] : 0);
}

export function fitToModel(
  { system, turn }: RenderedPrompt,
  sampling: Sampling,
  quirks: ReadonlySet<Quirk>,
): Omit<Call, 'picture' | 'signal' | 'onSent' | 'onChunk' | 'onToolCall'> {
  const level = sampling.reasoning === 'none' && quirks.has('least-is-low') ? 'low' : sampling.reasoning;
  // Several providers refuse an empty message.
  const oneMessage = quirks.has('no-system') || !system.trim() || !turn.trim();
  return {
    system: oneMessage ? undefined : system,
    turn: oneMessage ? `${system}\n\n${turn}`.trim() : turn,
    temperature: quirks.has('no-temperature') ? undefined : sampling.temperature,
    reasoning: quirks.has('no-reasoning-field') ? undefined : level,
    maxTokens: capOf(sampling, quirks),
    sendsCap: !quirks.has('no-cap'),
    cache: !quirks.has('no-cache'),
    streamOptions: !quirks.has('no-stream-options'),
    capField: quirks.has('completion-cap') ? 'max_completion_tokens' : 'max_tokens',
  };
}
