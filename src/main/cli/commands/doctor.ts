import { GAME_TITLES, type GameId } from '../../../shared/game';
import type { Check } from '../../../shared/setup';
import { checksFor } from '../../checks';
import type { Session } from '../session';

export async function run({ app, output }: Session, { game }: { game: GameId }): Promise<void> {
  const checks = await checksFor(game, app);
  const ok = checks.every((check) => check.ok);
  output.result({ game, ok, checks }, [...checks.map(checkText), '', verdict(game, ok)].join('\n'));
  if (!ok) process.exitCode = 1;
}

function checkText({ ok, name, detail, remedy }: Check): string {
  return ok ? `✓ ${name}: ${detail}` : `✗ ${name}: ${detail}\n    ${remedy}`;
}

function verdict(game: GameId, ok: boolean): string {
  const title = GAME_TITLES[game];
  if (game === 'dojo') {
    return `${title} is ${ok ? 'ready' : 'not ready'}. For ${GAME_TITLES.sf3}, run \`ringside doctor --game sf3\`.`;
  }
  return ok
    ? `${title} is ready.`
    : `${title} is not ready. The dojo needs no Docker, ROM or login: \`ringside fight\`.`;
}
