import type { MatchOptions } from '../../shared/match';
import type { Character, Move } from '../../shared/moves';
import type { GameFacts, MoveProfile } from '../../shared/situation';
import { inputsOf } from '../standard-moves';
import type { MoveRow } from './rule-types';
import { RULES } from './rules';
import { STAGE, SUBPIXELS } from './state';

type SuperArt = MatchOptions['superArt'];

const NO_ATTACK = { reach: null, speed: null, damage: null, risk: null, beats: null };

/** The later rows are the ones that a named move's inputs give: standing, and at full strength. */
function rowOf(move: Move, superArt: SuperArt): MoveRow | undefined {
  return RULES.moves.findLast((row) => row.move === move && [0, superArt].includes(row.superArt));
}

function reachOf(row: MoveRow, speed: number): number {
  if (row.fireballSpeed > 0) return STAGE.maxDistance;
  const { frames, speeds, pixels } = RULES;
  // A rising attack soon passes over a standing opponent's head.
  const travel =
    row.stance === 'air'
      ? speeds.jumpAcross * (speed - frames.jumpStart)
      : row.advance * (row.startup + (row.rise > 0 ? 0 : row.active - 1));
  return row.box.far + pixels.hurtHalfWidth + Math.floor(travel / SUBPIXELS);
}

function damageOf({ damage, strikes }: MoveRow): number {
  const percentAt = (strike: number): number => Math.max(RULES.comboFloor, 100 - RULES.comboDecay * strike);
  const blows = Array.from({ length: strikes }, (_, strike) => Math.ceil((damage * percentAt(strike)) / 100));
  return blows.reduce((sum, blow) => sum + blow);
}

function beatenBy(row: MoveRow): string | null {
  const beaten = [
    row.invulnerable > 0 && row.rise > 0 && 'jumps',
    (row.dodgesFireballs || row.stance === 'air') && 'fireballs',
    { mid: null, low: 'Block', high: 'Low Block', throw: 'both blocks' }[row.guard],
  ];
  return beaten.filter(Boolean).join(' and ') || null;
}

function profileOf(row: MoveRow, superArt: SuperArt): Omit<MoveProfile, 'move' | 'power'> {
  const framesToPress = inputsOf(row.move, superArt)
    .slice(0, -1)
    .reduce((sum, { frames }) => sum + frames, 0);
  const speed = framesToPress + row.startup;
  return { reach: reachOf(row, speed), speed, damage: damageOf(row), risk: row.recovery, beats: beatenBy(row) };
}

export function dojoFacts({ moves }: Character, superArt: SuperArt): GameFacts {
  return {
    moveFacts: moves.map(({ name, power = false }) => {
      const row = rowOf(name, superArt);
      return { move: name, power, ...(row ? profileOf(row, superArt) : NO_ATTACK) };
    }),
    rules: ['Repeat attacks in the same order and you deal up to 70% less, take up to double, and lose knockdowns.'],
  };
}
