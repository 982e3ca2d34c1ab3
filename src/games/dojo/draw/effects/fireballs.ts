import { type DojoFireball, SUBPIXELS } from '../../state';
import { positionOf } from '../figure/puppet';
import { polar, progress, wrap } from '../geometry';
import { ENERGIES, WHITE } from '../palette';
import { drawAt, faded, glow, type Pen, pool } from '../pen';
import { flame, star, swoosh } from './strokes';

const EMBERS = 9;

export function drawFireball(pen: Pen, ball: DojoFireball, time: number): void {
  const energy = ENERGIES[ball.owner];
  const [x, y] = positionOf(ball);
  const radius = (ball.mega ? 18 : 12.5) * (0.6 + 0.4 * progress(ball.age, 0, 4));
  const trail = Math.min(radius * 4.4, 8 + (ball.age * Math.abs(ball.vx)) / SUBPIXELS);
  pool(pen, [x, 0], [radius * 3, 7], energy.main, 0.6);
  drawAt(pen, [x, y], [Math.sign(ball.vx), 1], () => {
    glow(pen, [-3, 0], radius * 2.6, energy.main, 0.6);
    for (let ember = 0; ember < EMBERS; ember++) {
      const life = wrap(time / 22 + ember / EMBERS, 1);
      const size = 3.4 * (1 - life);
      const height = Math.sin(ember * 2.4) * radius * (0.7 + life * 0.5);
      star(
        pen,
        [-life * trail * 1.7, height],
        [size * 1.7, size, size * 1.7, size],
        size * 0.45,
        0,
        ember % 2 ? energy.pale : energy.main,
      );
    }
    flame(pen, energy, radius, trail, time);
    for (const turn of ball.mega ? [0, Math.PI] : [0]) {
      const orbit = radius * (ball.mega ? 1.2 : 0.8);
      swoosh(pen, (share) => polar(turn - time * 0.4 - share * 2.6, orbit), radius * 0.09, faded(WHITE, 0.85));
    }
  });
}
