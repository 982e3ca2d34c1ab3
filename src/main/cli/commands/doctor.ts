import { DEFAULT_GAME, GAME_IDS, GAMES, type GameId } from '../../../games/registry';
import type { Check } from '../../../shared/setup';
import { checksFor } from '../../checks';
import { checkCast } from '../../match/cast';
import type { Session } from '../session';

export async function run({ app, signal, output }: Session, flags: { game: GameId; engine?: string }): Promise<void> {
  const { game, engine } = flags;
  checkCast(flags, []);
  const checks = await checksFor(game, app, engine, { signal, onProgress: (detail) => output.progress(detail) });
  const ok = checks.every((check) => check.ok);
  output.result({ game, ok, checks }, [...checks.map(checkText), '', verdict(game, ok)].join('\n'));
  if (!ok) process.exitCode = 1;
}

function checkText({ ok, name, detail, remedy }: Check): string {
  return ok ? `✓ ${name}: ${detail}` : `✗ ${name}: ${detail}\n    ${remedy}`;
}

function verdict(game: GameId, ok: boolean): string {
  const state = `${GAMES[game].title} is ${ok ? 'ready' : 'not ready'}.`;
  if (game === DEFAULT_GAME) {
    const others = GAME_IDS.filter((id) => GAMES[id].engines.length > 0);
    return [state, ...others.map((id) => `For ${GAMES[id].title}, run \`ringside doctor --game ${id}\`.`)].join(' ');
  }
  return ok ? state : `${state} The ${DEFAULT_GAME} needs no Docker, ROM or login: \`ringside fight\`.`;
}
