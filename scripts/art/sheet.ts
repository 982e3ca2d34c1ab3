import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { drawFireball } from '../../src/games/dojo/draw/effects/fireballs';
import { drawPerformer, drawShadow } from '../../src/games/dojo/draw/fighters';
import { CHARACTERS } from '../../src/games/dojo/draw/figure/figure';
import { Puppet } from '../../src/games/dojo/draw/figure/puppet';
import { letter } from '../../src/games/dojo/draw/hud/lettering';
import { ENERGIES, INK, WHITE } from '../../src/games/dojo/draw/palette';
import { downward, drawAt, fillBox, type Pen } from '../../src/games/dojo/draw/pen';
import { type Action, type DojoFighter, SUBPIXELS } from '../../src/games/dojo/state';
import { penOf } from '../../src/main/pictures/node-painter';
import { SIDES, type Side } from '../../src/shared/game';
import { ACTIONS, moment } from './moments';

const CELL = { width: 180, height: 170, feet: [70, 154] } as const;
const COLUMNS = 8;
const SCALE = 1.5;

interface Cell {
  fighter: DojoFighter;
  side: Side;
  title: string;
}

function drawCell(pen: Pen, { fighter, side, title }: Cell): void {
  fillBox(pen, [1, 1, CELL.width - 2, CELL.height - 2], downward(pen, 0, CELL.height, ['#241748', '#5e3350']));
  const time = fighter.actionFrame;
  const performer = {
    fighter,
    figure: new Puppet(CHARACTERS[side]).perform(fighter, time),
    energy: ENERGIES[side],
    time,
  };
  drawAt(pen, CELL.feet, [1, -1], () => {
    drawShadow(pen, performer);
    drawPerformer(pen, performer);
    if (fighter.action.endsWith('fireball') && fighter.actionFrame >= fighter.startup) {
      const ball = {
        owner: side,
        x: 88 * SUBPIXELS,
        y: 60 * SUBPIXELS,
        vx: 68,
        age: 6,
        mega: fighter.action !== 'fireball',
      };
      drawFireball(pen, ball, time);
    }
  });
  letter(pen, title, [7, 16], { size: 11, paint: WHITE, align: 'left' });
}

function drawCells(cells: readonly Cell[]): Canvas {
  const canvas = createCanvas(COLUMNS * CELL.width * SCALE, Math.ceil(cells.length / COLUMNS) * CELL.height * SCALE);
  const pen = penOf(canvas);
  fillBox(pen, [0, 0, canvas.width, canvas.height], INK);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  for (const [index, cell] of cells.entries()) {
    const corner = [(index % COLUMNS) * CELL.width * SCALE, Math.floor(index / COLUMNS) * CELL.height * SCALE] as const;
    drawAt(pen, corner, [SCALE, SCALE], () => drawCell(pen, cell));
  }
  return canvas;
}

/** Each action at its most telling moment, with the two characters taking turns. */
export function contactSheet(): Canvas {
  return drawCells(
    ACTIONS.map((action, index) => ({
      fighter: moment(action),
      side: SIDES[(index + Math.floor(index / COLUMNS)) % 2] ?? 0,
      title: action,
    })),
  );
}

/** A row for each action, from its first frame to its last. */
export function filmstrips(actions: readonly Action[]): Canvas {
  return drawCells(
    actions.flatMap((action, row) =>
      Array.from({ length: COLUMNS }, (_, column) => {
        const fighter = moment(action, column / (COLUMNS - 1));
        return { fighter, side: SIDES[row % 2] ?? 0, title: `${action} ${fighter.actionFrame}` };
      }),
    ),
  );
}
