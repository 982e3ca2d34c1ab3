// Draws the dojo as the engine draws its game: 384×224 RGB in flat five-bit colours, a stage that scrolls and never
// zooms, and two fighters who differ only in their outfits. It is plain JavaScript, so a container needs only Node.
import { isCrouching } from '../../../src/games/dojo/contact';
import { STAGE, SUBPIXELS } from '../../../src/games/dojo/state';
import { type Fighter, isFloored, type World } from '../../../src/games/dojo/world';
import { FULL_HEALTH, SCREEN } from '../../../src/shared/game';
import { seededRandom } from '../../../src/shared/random';

const FLOOR = 204;
const STAGE_WIDTH = 2 * STAGE.halfWidth;
const OUTFITS = [
  { gi: Buffer.of(232, 24, 16), fold: Buffer.of(168, 8, 40) },
  { gi: Buffer.of(64, 184, 48), fold: Buffer.of(32, 128, 64) },
];
const SKIN = Buffer.of(248, 184, 128);
const HAIR = Buffer.of(248, 216, 64);
const DARK = Buffer.of(16, 16, 24);
const FIREBALL = Buffer.of(160, 224, 248);

function fill(image: Buffer, stride: number, colour: Buffer, x0: number, y0: number, x1: number, y1: number) {
  const left = Math.max(0, Math.round(Math.min(x0, x1)));
  const right = Math.min(stride, Math.round(Math.max(x0, x1)));
  const bottom = Math.min(SCREEN.height, Math.round(Math.max(y0, y1)));
  for (let y = Math.max(0, Math.round(Math.min(y0, y1))); y < bottom && left < right; y++) {
    image.fill(colour, (y * stride + left) * 3, (y * stride + right) * 3);
  }
}

const BACKDROP = (() => {
  const image = Buffer.alloc(STAGE_WIDTH * SCREEN.height * 3, Buffer.of(24, 24, 56));
  const random = seededRandom(3);
  for (let count = 0; count < 4000; count++) {
    const shade = 8 * Math.floor(4 + random() * 5);
    const [x, y] = [random() * STAGE_WIDTH, 40 + random() * 140];
    fill(image, STAGE_WIDTH, Buffer.of(shade, shade, shade + 40), x, y, x + 2 + random() * 9, y + 2 + random() * 5);
  }
  fill(image, STAGE_WIDTH, Buffer.of(104, 104, 136), 0, 184, STAGE_WIDTH, SCREEN.height);
  return image;
})();

function cameraLeft({ fighters }: World) {
  const middle = (fighters[0].x + fighters[1].x) / 2 / SUBPIXELS + STAGE.halfWidth;
  return Math.max(0, Math.min(STAGE_WIDTH - SCREEN.width, Math.round(middle - SCREEN.width / 2)));
}

/** Where a point of the stage is in the picture. */
export function screenX(world: World, x: number) {
  return x / SUBPIXELS + STAGE.halfWidth - cameraLeft(world);
}

function drawFighter(image: Buffer, world: World, fighter: Fighter) {
  const { gi, fold } = OUTFITS[fighter.side]!;
  const x = screenX(world, fighter.x);
  const feet = FLOOR - fighter.y / SUBPIXELS;
  const box = (colour: Buffer, near: number, far: number, bottom: number, top: number) =>
    fill(image, SCREEN.width, colour, x + near * fighter.facing, feet - bottom, x + far * fighter.facing, feet - top);
  if (isFloored(fighter)) {
    box(gi, -36, 36, 6, 26);
    box(fold, -36, 36, 0, 6);
    box(SKIN, -52, -36, 2, 18);
    return;
  }
  const shoulder = isCrouching(fighter) ? 50 : 78;
  const belt = shoulder * 0.55;
  box(fold, -22, -4, 6, belt);
  box(gi, 4, 22, 6, belt);
  box(gi, -18, 18, belt, shoulder);
  box(DARK, -18, 18, belt - 2, belt + 2);
  box(SKIN, -24, 26, 0, 6);
  box(SKIN, -6, 12, shoulder, shoulder + 14);
  box(HAIR, -10, 12, shoulder + 12, shoulder + 19);
  const { row, actionFrame, startup, active } = fighter;
  const striking = row && actionFrame >= startup && actionFrame < startup + active + 4;
  const height = striking ? (row.box.bottom + row.box.top) / 2 : shoulder - 12;
  box(SKIN, 12, striking ? row.box.far : 30, height - 5, height + 5);
}

export function drawPicture(world: World) {
  const image = Buffer.allocUnsafe(SCREEN.width * SCREEN.height * 3);
  const left = cameraLeft(world);
  for (let y = 0; y < SCREEN.height; y++) {
    const start = (y * STAGE_WIDTH + left) * 3;
    BACKDROP.copy(image, y * SCREEN.width * 3, start, start + SCREEN.width * 3);
  }
  for (const fighter of world.fighters) {
    drawFighter(image, world, fighter);
    const outwards = fighter.side === 0 ? -1 : 1;
    const inner = SCREEN.width / 2 + 20 * outwards;
    fill(image, SCREEN.width, DARK, inner, 14, inner + FULL_HEALTH * outwards, 24);
    fill(image, SCREEN.width, OUTFITS[fighter.side]!.gi, inner, 14, inner + fighter.health * outwards, 24);
  }
  for (const ball of world.fireballs) {
    const [x, y] = [screenX(world, ball.x), FLOOR - ball.y / SUBPIXELS];
    fill(image, SCREEN.width, FIREBALL, x - 12, y - 9, x + 12, y + 9);
  }
  return image;
}
