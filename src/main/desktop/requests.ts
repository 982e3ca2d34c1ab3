import type { WebContents } from 'electron';
import { RingsideError, toProblem, UsageError } from '../../shared/errors';
import type { Channel, Handlers } from '../../shared/ipc/channel';
import { type Answer, channels } from '../../shared/ipc/contract';
import type { Desktop } from './handlers/desktop';
import { fightHandlers } from './handlers/fight';
import { leagueHandlers } from './handlers/league';
import { localHandlers } from './handlers/local';
import { matchesHandlers } from './handlers/matches';
import { modelsHandlers } from './handlers/models';
import { playHandlers } from './handlers/play';
import { setupHandlers } from './handlers/setup';
import { studioHandlers } from './handlers/studio';
import { systemHandlers } from './handlers/system';
import { tournamentsHandlers } from './handlers/tournaments';

const ALLOWED_IN_BOOTH = /^(?:booth\.|play\.|watch\.|fight\.(?:stop|setPaused)$|system\.(?:welcome|log)$)/;

/** Answers the page's requests, each checked against the contract. No error leaves with a key in it. */
export function answerRequests(page: WebContents, desktop: Desktop): void {
  const { app } = desktop;
  const handlers: Handlers<typeof channels> = {
    ...fightHandlers(desktop),
    ...systemHandlers(desktop),
    ...playHandlers(desktop),
    ...modelsHandlers(desktop),
    ...localHandlers(desktop),
    ...setupHandlers(desktop),
    ...leagueHandlers(desktop),
    ...tournamentsHandlers(desktop),
    ...matchesHandlers(desktop),
    ...studioHandlers(desktop),
  };
  const channelsByName = new Map<string, Channel>(Object.entries(channels));
  const handlersByName = new Map<string, (args: never) => unknown>(Object.entries(handlers));

  function handle(name: string, args: unknown): unknown {
    const channel = channelsByName.get(name);
    if (!channel) throw new UsageError(`There is no request named ${name}.`);
    if (desktop.inBooth() && !ALLOWED_IN_BOOTH.test(name)) throw new UsageError('Leave booth mode first.');
    const { data, error } = channel.args.safeParse(args);
    if (error) {
      const [issue] = error.issues;
      throw new UsageError(`The value of ${issue?.path.join('.') || name} cannot be used.`, `${issue?.message}.`);
    }
    return handlersByName.get(name)?.(data as never);
  }

  page.ipc.handle('invoke', async (_event, name: string, args: unknown): Promise<Answer> => {
    try {
      return { ok: true, value: await handle(name, args) };
    } catch (error) {
      if (!(error instanceof RingsideError)) app.log(`${name} failed: ${error instanceof Error ? error.stack : error}`);
      const { message, remedy } = toProblem(error);
      const { redact } = app.models;
      return { ok: false, problem: { message: redact(message), remedy: remedy && redact(remedy) } };
    }
  });
}
