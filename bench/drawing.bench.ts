// Usage: npm run bench -- drawing [FRAMES]
import { resolve } from 'node:path';
import { playBots } from '../scripts/art/bot-match';
import { createNodePainter } from '../src/main/pictures/node-painter';
import { createPictureEncoder } from '../src/main/pictures/pictures';
import { type GameFrame, SCREEN } from '../src/shared/game';
import { heading, median, percentile, report } from './report';

const match = await playBots(['master', 'rushdown'], { seed: 3, rounds: 3 });
const frames = match.slice(-Number(process.argv[2] ?? 1500)).map((state): GameFrame => ({ game: 'dojo', state }));
const arcade: GameFrame = {
  game: 'sf3',
  rgb: Uint8Array.from({ length: SCREEN.width * SCREEN.height * 3 }, (_, at) => at % 251),
};

/** CPU time, which other programs on the machine disturb less than the clock. */
function cpuMs(work: () => void) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function timePainting(width: number, pictures: GameFrame[]) {
  const { canvas, painter } = createNodePainter(width);
  return pictures.map((frame) =>
    cpuMs(() => {
      painter.paint(frame, { names: ['bot:master', 'bot:rushdown'], smooth: true });
      // Reading a pixel makes Skia carry out what it has only recorded.
      canvas.getContext('2d').getImageData(0, 0, 1, 1);
    }),
  );
}

heading(`Painting ${frames.length} frames of a match in software, with no window`);
for (const width of [1000, 280]) {
  const [first = 0, ...rest] = timePainting(width, frames);
  report(`${width} px wide: median`, median(rest), 'ms');
  report(`${width} px wide: 99th percentile`, percentile(rest, 0.99), 'ms', { atMost: 16 });
  report(`${width} px wide: first frame, which draws the scenery`, first, 'ms');
}
report('Street Fighter, 1000 px wide: median', median(timePainting(1000, Array(200).fill(arcade))), 'ms', {
  atMost: 5,
});

heading('Pictures for vision');
const encoder = createPictureEncoder({ programDir: resolve('out/main') });
await encoder.encode(arcade);
for (const [game, pictures] of [
  ['Dojo', frames.slice(0, 100)],
  ['Street Fighter', Array(100).fill(arcade)],
] as const) {
  const [held, waited]: [number[], number[]] = [[], []];
  for (const frame of pictures) {
    const start = performance.now();
    const picture = encoder.encode(frame);
    held.push(performance.now() - start);
    await picture;
    waited.push(performance.now() - start);
  }
  report(`${game}: time taken from the game's thread, median`, median(held), 'ms', { atMost: 0.5 });
  report(`${game}: frame to JPEG, median`, median(waited), 'ms', { atMost: 15 });
}
await encoder.close();
