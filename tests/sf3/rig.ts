import { onTestFinished } from 'vitest';
import { DEADLINES, type Deadlines } from '../../src/games/sf3/diambra/config';
import createSf3 from '../../src/games/sf3/provider';
import type { Game, GameProvider, GameRequest } from '../../src/main/match/game';
import { MoveRunner } from '../../src/main/match/move-runner';
import type { Pair, Side } from '../../src/shared/game';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import type { Move } from '../../src/shared/moves';
import { NEUTRAL, type Pad } from '../../src/shared/pad';
import { type Settings, settingsSchema } from '../../src/shared/settings';
import { tempFolder, testEnv } from '../support/environment';
import { type ServerOptions, serveStandIn } from '../support/stand-in/server';

export const HANDS_OFF: Pair<Pad> = [NEUTRAL, NEUTRAL];

export async function standIn(options?: ServerOptions) {
  const engine = await serveStandIn(options);
  onTestFinished(engine.stop);
  return engine;
}

interface Sf3Options {
  home?: string;
  env?: Record<string, string>;
  settings?: Partial<Settings>;
  deadlines?: Partial<Deadlines>;
}

/** Every default points into a folder of the test's own. */
export async function testSf3({ home = tempFolder(), env, settings: chosen = {}, deadlines }: Sf3Options = {}) {
  const settings = settingsSchema.parse(chosen);
  const logged: string[] = [];
  const { diambra: sf3 } = createSf3(
    { home, env: { ...(await testEnv(home)), ...env }, settings: () => settings, log: (line) => logged.push(line) },
    { ...DEADLINES, ...deadlines },
  ).engines;
  onTestFinished(sf3.close);
  return { sf3, home, settings, logged };
}

export function open(provider: GameProvider, request: Partial<GameRequest> = {}) {
  const { signal } = new AbortController();
  const defaults = { ...DEFAULT_MATCH_OPTIONS, clock: 'paused' as const, seed: 1, matchId: 'test' };
  return provider.open({ ...defaults, signal, onProgress() {}, ...request });
}

/** A match on a fresh stand-in. */
export async function sf3Match(request?: Partial<GameRequest>, options?: ServerOptions) {
  const engine = await standIn(options);
  const { sf3 } = await testSf3({ env: { DIAMBRA_ENVS: engine.address }, settings: { videoQuotaMb: 0 } });
  const game = await open(sf3, request);
  return { game, sf3, engine, world: () => engine.emulator.world! };
}

export async function stepUntil(game: Game, done: () => boolean) {
  for (let steps = 0; !done(); steps++) {
    if (steps > 10_000) throw new Error('The game never got there.');
    await game.step(HANDS_OFF);
  }
}

/** Plays one move, as a player would, until the fighter is free again or the round is over. */
export async function perform(game: Game, side: Side, move: Move, afterStep = () => {}) {
  const runner = new MoveRunner({ side, game, onMove() {} });
  runner.start(move);
  while (!runner.ready && game.state.phase === 'fight') {
    const pad = runner.nextPad();
    await game.step(side === 0 ? [pad, NEUTRAL] : [NEUTRAL, pad]);
    afterStep();
  }
}
