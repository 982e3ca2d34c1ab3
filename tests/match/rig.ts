// The real match loop and the real dojo on simulated time, against models that follow a script.
import { createDojo } from '../../src/games/dojo/dojo-game';
import { SpendingLimit } from '../../src/main/league/spending/budget';
import { createArena } from '../../src/main/match/arena';
import type { ModelError } from '../../src/main/match/model';
import { sleep } from '../../src/main/match/time';
import { settingsSchema } from '../../src/shared/settings';
import { FakeTime } from '../support/fake-time';
import { quickMatch } from '../support/quick-match';

export const PLAN = '- Move Closer\n- Medium Kick\n- Fireball\n- High Punch\n';

const USAGE = { inputTokens: 500, outputTokens: 16 };

export interface Script {
  text?: string;
  reasoning?: string;
  firstTokenMs?: number;
  lineMs?: number;
  /** Thrown after the text. */
  error?: ModelError;
  /** From the text's end to the stream's. */
  usageMs?: number;
  usage?: typeof USAGE | null;
  stop?: 'end' | 'length';
}

/** `first` and `second` are a bot's name, a script, or a function from a request's number (0 is the warm-up) and text to one. */
export function stage(
  first,
  second,
  { settings = {}, games = {}, price = 0, most = USAGE, fighter = {}, ...options } = {},
) {
  const time = new FakeTime();
  const scripts = [first, second];
  const requests = [[], []];
  const open = { models: 0, streams: [0, 0], mostStreams: 0 };
  const saved = [];

  function modelFor(side) {
    open.models++;
    return {
      sent: {},
      costUsd: (usage) => (typeof price === 'function' ? price(usage) : price),
      mostUsage: () => most,
      close: () => open.models--,
      async stream(request, onChunk) {
        const { signal } = request;
        const script =
          typeof scripts[side] === 'function' ? scripts[side](requests[side].length, request) : scripts[side];
        const { error, text = error ? '' : PLAN, reasoning, firstTokenMs = 400, lineMs = 80 }: Script = script;
        const { usageMs, usage = USAGE, stop = 'end' }: Script = script;
        requests[side].push({ ...request, at: time.now() });
        open.mostStreams = Math.max(open.mostStreams, ++open.streams[side]);
        const hangUp = () => open.streams[side]--;
        signal.addEventListener('abort', hangUp);
        try {
          await sleep(time, firstTokenMs, signal);
          if (reasoning) onChunk({ kind: 'reasoning', text: reasoning });
          for (const line of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
            signal.throwIfAborted();
            onChunk({ kind: 'reply', text: line });
            await sleep(time, lineMs, signal);
          }
          if (usageMs) await sleep(time, usageMs, signal);
          signal.throwIfAborted();
          if (error) throw error;
          return { usage, stop };
        } finally {
          signal.removeEventListener('abort', hangUp);
          if (!signal.aborted) hangUp();
        }
      },
    };
  }

  const arena = createArena({
    time,
    games: { dojo: createDojo(), ...games },
    models: {
      check() {},
      lane: () => ({ id: 'scripted', slots: 2 }),
      open: async ({ model }) => modelFor(Number(model)),
    },
    store: { matches: { save: async (record) => void saved.push(record) } },
    settings: () => settingsSchema.parse(settings),
    budgetFor: async (request) => {
      const { matchBudgetUsd = 2, matchTokenCap = 2e6 } = settings;
      const limit = { usd: matchBudgetUsd, tokens: matchTokenCap };
      return new SpendingLimit({ limit, owner: 'The match', remedy: 'Raise it.', within: request.budget });
    },
  });
  const specs = scripts.map((script, side) =>
    typeof script === 'string' ? script : { spec: `scripted:${side}`, ...fighter },
  );
  const match = arena.start(quickMatch(...specs, { clock: 'live', ...options }));
  const events = [];
  match.subscribe((event) => events.push({ ...event, at: time.now() }));
  return { time, match, requests, events, open, saved, play: () => time.run(match.done) };
}

export const decisionsOf = (record, side) => record.decisions.filter((decision) => decision.side === side);
export const statesOf = (events) => events.flatMap(({ status }) => status?.state ?? []);
