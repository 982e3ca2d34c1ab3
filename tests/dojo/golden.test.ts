import { expect, test } from 'vitest';
import { createDojo } from '../../src/games/dojo/dojo-game';
import { Playback } from '../../src/games/dojo/replay';
import { SUPER_ARTS } from '../support/dojo';
import { brawl } from './brawl';
import golden from './golden.json';

test.each(golden.matches)(
  'recording $checksum, which is never to be remade, plays as it did',
  ({ inputs, checksum }) => {
    const replay = new Playback({ game: 'dojo', rules: golden.rules, inputs: Buffer.from(inputs, 'base64'), checksum });
    const advice =
      'Stored replays no longer play as they did. Raise `engine` in rules.ts, and keep the old way below it.';
    expect(replay.verify(), advice).toMatchObject({ verified: true, finished: true });
  },
);

/** Add a line for each new version. Unless `brawl` was edited, a line that no longer holds means a missed version. */
const PLAY_BY_VERSION: Record<string, string> = {
  'dojo-a4f156d9': '61e9f142 2b8f4ff6 a3d69f54',
  'dojo-2b5c1e69': '00458e98 430bdea8 cfa9a993',
};

test('named moves play the same for as long as the rules have the same version', () => {
  const play = SUPER_ARTS.map((superArt) => brawl({ seed: superArt, rounds: 3, roundSeconds: 99, superArt }).checksum);
  const { rulesVersion } = createDojo();
  expect(play.join(' '), `The play of ${rulesVersion}`).toBe(PLAY_BY_VERSION[rulesVersion]);
});
