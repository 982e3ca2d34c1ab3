import type { GameArt } from '../module';
import { headsIn } from './draw/camera';
import { DojoPainter } from './draw/dojo-painter';
import { STAGED_RULES } from './rules';
import { cuesBetween } from './sound-cues';
import type { DojoState } from './state';
import { VOICES } from './voices';
import { begin, createWorld, pictureOf } from './world';

export default {
  createPainter: (pen, makeCanvas) => new DojoPainter(pen, makeCanvas),
  headsIn,
  soundsBetween: (before, now) =>
    cuesBetween(before, now).map(({ name, strength, pan }) => ({ voices: VOICES[name](strength), pan })),
  waiting: {
    description: 'Two fighters wait on a moonlit terrace',
    stateAt(frame) {
      const world = createWorld(STAGED_RULES, { seed: 0, rounds: 1, roundSeconds: 99, superArt: 1 });
      for (const fighter of world.fighters) begin(fighter, 'idle');
      world.frame += frame;
      return pictureOf(world);
    },
  },
} satisfies GameArt<DojoState>;
