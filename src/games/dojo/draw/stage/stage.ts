import { SCREEN } from '../../../../shared/game';
import { seededRandom } from '../../../../shared/random';
import { type Camera, CENTRE, MAX_PAN, MAX_SHAKE, parallax } from '../camera';
import { inPlace, type Point, times, wrap } from '../geometry';
import { type Bake, fillOval, glow, type Pen, type Sprite, stamp } from '../pen';
import { flat } from '../shapes';
import { CROWD_NEARNESS, drawSpectator, HEADWEAR, SPECTATOR_BOX, SPECTATORS } from './crowd';
import { drawMountains, drawSky, drawTempleHills, LAMPLIGHT } from './distance';
import { drawFloor, FLOOR_BOX, stampFloor } from './floor';
import { drawCherryTree, drawHall, drawRailing, TERRACE_NEARNESS, TERRACE_REACH } from './terrace';

interface Layer {
  nearness: number;
  sprite: Sprite;
}

const random = seededRandom(12);
const SKY_LANTERNS = times(9, () => ({ x: random() * 460, y: random() * 170, speed: 0.03 + random() * 0.04 }));
const PETALS = times(14, () => ({ x: random() * 420, y: random() * 240, nearness: 0.8 + random() * 0.7 }));

function drawSkyLantern(pen: Pen): void {
  glow(pen, [0, 0], 6, LAMPLIGHT, 0.5);
  flat(pen, inPlace, '-1,1.8! -1.8,-2 1.8,-2 1,1.8!', '#ffd9a0');
}

/** The scenery, drawn once at one scale, so that a frame only has to copy it. */
export class Stage {
  private readonly distance: readonly Layer[];
  private readonly terrace: readonly Layer[];
  private readonly floor: Sprite;
  private readonly skyLantern: Sprite;
  private readonly spectators: readonly { calm: Sprite; cheering: Sprite }[];

  constructor(bake: Bake) {
    const band = (nearness: number, top: number, bottom: number, draw: (pen: Pen) => void): Layer => {
      const reach = CENTRE + MAX_PAN * nearness + MAX_SHAKE + 1;
      return { nearness, sprite: bake([-reach, top, reach * 2, bottom - top], draw) };
    };
    this.distance = [
      band(0.05, -9, 212, drawSky),
      band(0.16, 76, 184, drawMountains),
      band(0.36, 66, 193, drawTempleHills),
    ];
    this.terrace = [
      band(TERRACE_NEARNESS, 114, 173, drawRailing),
      { nearness: TERRACE_NEARNESS, sprite: bake([-TERRACE_REACH, 4, 222, 171], drawCherryTree) },
      { nearness: TERRACE_NEARNESS, sprite: bake([154, 6, TERRACE_REACH - 154, 169], drawHall) },
    ];
    this.floor = bake(FLOOR_BOX, drawFloor);
    this.skyLantern = bake([-6, -6, 12, 12], drawSkyLantern);
    this.spectators = HEADWEAR.map((headwear) => ({
      calm: bake(SPECTATOR_BOX, (pen) => drawSpectator(pen, headwear, false)),
      cheering: bake(SPECTATOR_BOX, (pen) => drawSpectator(pen, headwear, true)),
    }));
  }

  draw(pen: Pen, camera: Camera, time: number, cheering: boolean): void {
    const place = (sprite: Sprite, nearness: number, [x, y]: Point = [0, 0]): void => {
      const [shiftX, shiftY] = parallax(camera, nearness);
      stamp(pen, sprite, [CENTRE + x + shiftX, y + shiftY]);
    };
    for (const { sprite, nearness } of this.distance) place(sprite, nearness);
    for (const { x, y, speed } of SKY_LANTERNS) {
      place(this.skyLantern, 0.4, [x - 230 + Math.sin(time / 90 + x) * 3, 170 - wrap(y + time * speed, 190)]);
    }
    for (const [index, { x, y, phase }] of SPECTATORS.entries()) {
      const poses = this.spectators[index % HEADWEAR.length];
      const bob = cheering ? -Math.abs(Math.sin(time / 7 + phase)) * 3.5 : Math.sin(time / 24 + phase) * 0.7;
      if (poses) place(cheering ? poses.cheering : poses.calm, CROWD_NEARNESS, [x, y + bob]);
    }
    stampFloor(pen, this.floor, camera);
    for (const { sprite, nearness } of this.terrace) place(sprite, nearness);
  }
}

/** Blossom that blows past, in front of the fighters. */
export function drawPetals(pen: Pen, camera: Camera, time: number): void {
  for (const { x, y, nearness } of PETALS) {
    const [shiftX, shiftY] = parallax(camera, nearness);
    const flutter = time / 19 + x;
    const spot: Point = [
      wrap(x + shiftX + time * 0.42 * nearness + Math.sin(flutter / 2) * 6, SCREEN.width + 36) - 18,
      wrap(y + shiftY + time * 0.24 * nearness, SCREEN.height + 16) - 8,
    ];
    fillOval(
      pen,
      spot,
      1.4 * nearness,
      (0.25 + Math.abs(Math.sin(flutter)) * 0.6) * nearness,
      '#f7a8c0d0',
      flutter / 3,
    );
  }
}
