import type { DojoState } from '../../src/games/dojo/state';
import { createNodePainter } from '../../src/main/pictures/node-painter';
import { FRAME_MS } from '../../src/shared/game';
import { animatedWebp } from './animated-webp';
import { playBots } from './bot-match';

const BOTS = ['master', 'rushdown'] as const;
const SEEDS_TRIED = 300;
const FRAMES_BEFORE_KNOCKOUT = 300;
const FRAMES_AFTER_KNOCKOUT = 102;
const FRAMES_A_PICTURE = 3;
const LAST_PICTURE_MS = 1200;
const WIDTH = 640;
const QUALITY = 54;

function finale(match: readonly DojoState[]): DojoState[] {
  const knockout = match.findLastIndex(({ phase }) => phase === 'fight');
  return match.slice(knockout - FRAMES_BEFORE_KNOCKOUT, knockout + FRAMES_AFTER_KNOCKOUT);
}

function striking(strength: number): (state: DojoState) => boolean {
  return ({ impacts, frame }) =>
    impacts.some((each) => each.frame === frame && each.kind === 'hit' && each.strength >= strength);
}

/** A good finish is close, and shows many different things. */
function interest(states: readonly DojoState[]): number {
  const actions = new Set(
    states.flatMap(({ fighters }) =>
      fighters.flatMap(({ action, active }, side) => (active > 0 ? [side + action] : [])),
    ),
  );
  const share = (shows: (state: DojoState) => boolean, frames: number): number =>
    Math.min(1, states.filter(shows).length / frames);
  const healthLeft = Math.max(...(states.at(-1)?.fighters.map(({ health }) => health) ?? []));
  const sights = share(striking(4), 3) + share(striking(1), 12) + share((state) => state.fireballs.length > 0, 30);
  return actions.size + sights * 6 - healthLeft / 30 - share((state) => state.phase === 'intro', 1) * 20;
}

/** The end of a real match between two bots. */
export async function matchAnimation(): Promise<Buffer> {
  let best: DojoState[] = [];
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const states = finale(await playBots(BOTS, { seed, rounds: 3 }));
    if (best.length === 0 || interest(states) > interest(best)) best = states;
  }
  const { canvas, painter } = createNodePainter(WIDTH);
  const shown = best.filter((_, index) => index % FRAMES_A_PICTURE === 0);
  const frames = shown.map((state) => {
    painter.paint({ game: 'dojo', state }, { names: [`bot:${BOTS[0]}`, `bot:${BOTS[1]}`], smooth: true });
    const ms = state === shown.at(-1) ? LAST_PICTURE_MS : Math.round(FRAMES_A_PICTURE * FRAME_MS);
    return { still: canvas.encodeSync('webp', QUALITY), ms };
  });
  return animatedWebp(frames, canvas.width, canvas.height);
}
