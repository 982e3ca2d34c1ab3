// Usage: npm run bench -- dojo [MATCHES]

import { Playback } from '../src/games/dojo/replay';
import { LADDER } from '../src/shared/fighter';
import { bot, openDojo, playOut } from '../tests/support/dojo';
import { heading, report } from './report';

const matches = Number(process.argv[2] ?? 300);
const FIGHTING_BOTS = LADDER.filter((name) => name !== 'idle');

/** In CPU time, so that other programs on the machine do not count. */
async function framesPerSecond(play: () => Promise<number>) {
  const before = process.cpuUsage();
  const frames = await play();
  const { user, system } = process.cpuUsage(before);
  return frames / ((user + system) / 1e6);
}

const replays: Playback[] = [];
const withBots = await framesPerSecond(async () => {
  let frames = 0;
  for (let seed = 0; seed < matches; seed++) {
    const game = await openDojo({ seed });
    const pick = (index: number) => bot(FIGHTING_BOTS[index % FIGHTING_BOTS.length]!);
    frames += playOut(game, [pick(seed), pick(seed >> 2)], seed).frames;
    const recording = await game.close();
    if (recording.game === 'dojo') replays.push(new Playback(recording));
  }
  return frames;
});
const frames = replays.reduce((sum, replay) => sum + replay.frames, 0);
const alone = await framesPerSecond(async () => {
  if (!replays.every((replay) => replay.verify().verified)) throw new Error('A replay went differently.');
  return frames;
});

heading(`The dojo, over ${matches} best-of-three matches between bots`);
report('Frames a second, from recorded inputs', alone, 'frames/s', { atLeast: 300_000 });
report('Frames a second, with two bots deciding', withBots, 'frames/s', { atLeast: 300_000 });
report('Frames in a match', frames / matches, 'frames');
