import type { ClockMode } from './match';

/** On the paused clock, both sides are asked this often. docs/performance.md has the trial that chose it. */
export const PAUSED_BEAT_FRAMES = 60;

const BEAT_MARK = '+beat';

/** What a match's `rulesVersion` is: the beat is one of the rules of a paused match. */
export function rulesOnClock(gameRules: string, clock: ClockMode): string {
  return clock === 'paused' ? `${gameRules}${BEAT_MARK}${PAUSED_BEAT_FRAMES}` : gameRules;
}

export function gameRulesOf(rulesVersion: string): string {
  return rulesVersion.split(BEAT_MARK, 1)[0] ?? rulesVersion;
}
