import { FULL_HEALTH, otherSide, type Pair, SCREEN, type Side } from '../../../../shared/game';
import type { Action, DojoState, ImpactKind } from '../../state';
import { CENTRE } from '../camera';
import type { Spotlight } from '../effects/spotlight';
import { easeOut, type Point, progress } from '../geometry';
import { DANGER, ENERGIES, GOLD, INK, WHITE } from '../palette';
import { type Box, downward, drawAt, faded, fillBox, gradient, type Pen } from '../pen';
import { outward } from './layout';
import { letter, shortened } from './lettering';
import { drawBust } from './portraits';

/** The announcer's words across the middle of the screen. */
interface Call {
  text: string;
  size: number;
  colour: string;
  age: number;
  framesLeft: number;
  /** Its middle, if that is not the usual height. */
  y?: number;
  /** A smaller line above. */
  lead?: string | undefined;
}

const FIGHT_CALL_FRAMES = 30;
const VERDICT_FRAME = 76;
const CALL_HEIGHT = 62;
const UNDER_A_FALL = 188;
const NOTICE_FRAMES = 54;
const ENDINGS = { ko: 'K.O.', 'double-ko': 'DOUBLE K.O.', time: 'TIME' } as const;
const NOTICES: Partial<Record<ImpactKind, string>> = {
  parry: 'PARRY',
  'throw-escape': 'ESCAPE',
  dizzy: 'DIZZY',
  stale: 'PREDICTABLE',
};
const SUPER_ARTS: Partial<Record<Action, string>> = {
  'uppercut-rush': 'UPPERCUT RUSH',
  'uppercut-spiral': 'UPPERCUT SPIRAL',
  'kick-rush': 'KICK RUSH',
};

function verdict(winner: Side | null, text: string, names: Pair<string>): Omit<Call, 'age' | 'framesLeft'> {
  if (winner === null) return { text: 'DRAW', size: 30, colour: GOLD };
  return { text, size: 26, colour: ENERGIES[winner].main, lead: names[winner] || undefined };
}

export function callOf(state: DojoState, names: Pair<string>): Call | null {
  const { phase, phaseFrame: age, round, roundsToWin, roundEnd, roundWinner } = state;
  const framesLeft = state.phaseLength - age;
  if (phase === 'intro') {
    const text = roundsToWin > 1 && round === roundsToWin * 2 - 1 ? 'FINAL ROUND' : `ROUND ${round}`;
    return { text, size: 30, colour: GOLD, age, framesLeft };
  }
  if (phase === 'fight') {
    return age < FIGHT_CALL_FRAMES
      ? { text: 'FIGHT!', size: 42, colour: '#ff7a45', age, framesLeft: FIGHT_CALL_FRAMES - age }
      : null;
  }
  if (phase === 'over')
    return { ...verdict(state.winner, 'WINS THE MATCH', names), age: Infinity, framesLeft: Infinity };
  if (age < VERDICT_FRAME) {
    return {
      text: ENDINGS[roundEnd ?? 'time'],
      size: roundEnd === 'ko' ? 50 : 38,
      y: roundEnd === 'time' ? CALL_HEIGHT : UNDER_A_FALL,
      colour: DANGER,
      age,
      framesLeft: VERDICT_FRAME - age,
    };
  }
  const perfect = roundWinner !== null && state.fighters[roundWinner].health === FULL_HEALTH;
  return { ...verdict(roundWinner, perfect ? 'PERFECT' : 'WINS', names), age: age - VERDICT_FRAME, framesLeft };
}

export function drawCall(
  pen: Pen,
  { text, size, colour, age, framesLeft, y = CALL_HEIGHT, lead }: Call,
  calm: boolean,
): void {
  const arrival = easeOut(progress(age, -2, 8));
  const staying = progress(framesLeft, 0, 6);
  const scale: Point = calm ? [1, 1] : [2 - arrival + (1 - staying) * 0.5, (2 - arrival) * (0.2 + staying * 0.8)];
  const [top, bottom] = [-size * 0.35 - (lead ? 19 : 6), size * 0.35 + 6];
  drawAt(pen, [CENTRE, y], [1, 1], () => {
    pen.globalAlpha = arrival * staying;
    const across = (tint: string, opacity: number): CanvasGradient =>
      gradient(
        pen,
        [-170, 0],
        [170, 0],
        [0, opacity, opacity, 0].map((share) => faded(tint, share)),
      );
    if (size < 36) {
      fillBox(pen, [-170, top, 340, bottom - top], across(INK, 0.72));
      for (const edge of [top, bottom]) fillBox(pen, [-170, edge, 340, 0.7], across(colour, 1));
    }
    if (lead) letter(pen, shortened(lead), [0, top + 13], { size: 11, paint: WHITE, maxWidth: 260 });
    pen.scale(...scale);
    letter(pen, text, [0, size * 0.35], {
      size,
      paint: downward(pen, -size * 0.4, size * 0.35, [WHITE, colour, colour]),
    });
  });
}

/** Slides in from a fighter's edge of the screen, and fades. */
function drawNotice(pen: Pen, side: Side, y: number, age: number, calm: boolean, draw: () => void): void {
  if (age >= NOTICE_FRAMES) return;
  const pop = calm ? 1 : 1.45 - 0.45 * easeOut(progress(age, 0, 8));
  drawAt(pen, [CENTRE + outward(side) * 158, y], [pop, pop], () => {
    pen.globalAlpha = progress(age, NOTICE_FRAMES, NOTICE_FRAMES - 10);
    draw();
  });
}

export function drawNotices(pen: Pen, { impacts, frame }: DojoState, side: Side, calm: boolean): void {
  const { main, pale } = ENERGIES[side];
  const combo = impacts.findLast((impact) => impact.side === otherSide(side) && impact.combo > 1);
  if (combo) {
    drawNotice(pen, side, 62, frame - combo.frame, calm, () => {
      letter(pen, String(combo.combo), [-3, 0], {
        size: 26,
        paint: downward(pen, -19, 0, [WHITE, main]),
        align: 'right',
      });
      letter(pen, 'HITS', [0, 0], { size: 11, paint: pale, align: 'left' });
    });
  }
  const feat = impacts.findLast((impact) => impact.side === side && impact.kind in NOTICES);
  if (feat) {
    drawNotice(pen, side, 77, frame - feat.frame, calm, () =>
      letter(pen, NOTICES[feat.kind] ?? '', [0, 0], { size: 11, paint: pale, maxWidth: 60 }),
    );
  }
}

/** A ribbon across the screen, with the fighter's eyes and the name of their art. */
export function drawSuperTitle(
  pen: Pen,
  { fighters }: DojoState,
  { side, age, strength }: Spotlight,
  calm: boolean,
): void {
  const { pale, deep } = ENERGIES[side];
  const way = outward(side);
  const slide = calm ? 0 : (1 - easeOut(progress(age, 0, 10))) * 200 - age * 0.25;
  const ribbon: Box = [-CENTRE, -19 * strength, SCREEN.width, 38 * strength];
  drawAt(pen, [CENTRE, 56], [1, 1], () => {
    fillBox(pen, [ribbon[0], ribbon[1] - strength, ribbon[2], ribbon[3] + 2 * strength], pale);
    fillBox(pen, ribbon, gradient(pen, [way * CENTRE, 0], [-way * CENTRE, 0], [deep, deep, INK]));
    pen.beginPath();
    pen.rect(...ribbon);
    pen.clip();
    drawAt(pen, [way * (128 + slide), 0], [-way, 1], () => drawBust(pen, side, 'shout', [0, -3], 2.7));
    letter(pen, SUPER_ARTS[fighters[side].action] ?? 'SUPER ART', [-way * (34 + slide), 8], { size: 23, paint: WHITE });
  });
}
