import type { EngineFacts } from '../games/module';
import { GAMES } from '../games/registry';
import { gameRulesOf } from './clocks';
import type { GameId } from './game';
import { type ClockMode, DEFAULT_MATCH_OPTIONS, type MatchSummary } from './match';

/** Release 0.1 rated together matches that differed in these. Its boards stay whole, and say so. */
export const MIXED = 'mixed';
export const SETTINGS = ['rounds', 'roundSeconds', 'superArt', 'framesPerStep'] as const;
export type Setting = (typeof SETTINGS)[number];

/** Whatever changes who wins, apart from the fighters. Matches share a board only when all of it is equal. */
export interface Conditions extends Record<Setting, number | string> {
  game: GameId;
  clock: ClockMode;
  /** It also tells the engine. */
  rulesVersion: string;
}

export const USUAL_SETTINGS: Readonly<Record<Setting, number | string>> = {
  rounds: DEFAULT_MATCH_OPTIONS.rounds,
  roundSeconds: DEFAULT_MATCH_OPTIONS.roundSeconds,
  superArt: DEFAULT_MATCH_OPTIONS.superArt,
  framesPerStep: 1,
};

export function conditionsOf(match: MatchSummary): Conditions {
  const { game, clock, rulesVersion, rounds, roundSeconds, framesPerStep = 1 } = match;
  // Where each fighter chooses a Super Art, it is part of the fighter.
  const superArt = GAMES[game].characters[0].superArts.length > 0 ? USUAL_SETTINGS.superArt : match.superArt;
  return { game, clock, rulesVersion, rounds, roundSeconds, superArt, framesPerStep };
}

/** Equal for equal conditions. The store keeps it, so its form is part of the format. */
export function conditionsKey(conditions: Conditions): string {
  return JSON.stringify(conditions, ['game', 'clock', 'rulesVersion', ...SETTINGS]);
}

export function engineOf({ game, rulesVersion }: Pick<Conditions, 'game' | 'rulesVersion'>): EngineFacts | undefined {
  return GAMES[game].engines.find((engine) => engine.rulesVersion === gameRulesOf(rulesVersion));
}

/** Such as "best of 3, 99 s rounds". */
export function describeSettings({ rounds, roundSeconds, superArt, framesPerStep }: Conditions): string {
  return [
    rounds === MIXED ? 'best of 1 or 3' : `best of ${rounds}`,
    roundSeconds === MIXED ? 'rounds of mixed length' : `${roundSeconds} s rounds`,
    superArt !== USUAL_SETTINGS.superArt && (superArt === MIXED ? 'mixed Super Arts' : `Super Art ${superArt}`),
    framesPerStep !== USUAL_SETTINGS.framesPerStep && `${framesPerStep} frames a step`,
  ]
    .filter(Boolean)
    .join(', ');
}
