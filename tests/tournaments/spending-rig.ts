// Real tournaments, matches and dojo on simulated time, against a provider that keeps a bill of its own.
import { createGameProviders } from '../../src/games/providers';
import { matchBudget } from '../../src/main/league/spending/match-budget';
import { createTournaments } from '../../src/main/league/tournaments/tournaments';
import { createArena } from '../../src/main/match/arena';
import { sleep } from '../../src/main/match/time';
import { pastMatchesIn } from '../../src/main/store/usage-queries';
import { seededRandom } from '../../src/shared/random';
import { settingsSchema } from '../../src/shared/settings';
import { FakeTime } from '../support/fake-time';

const PRICE = { input: 1, output: 10 };
const MOVES = ['Move Closer', 'Fireball', 'Medium Kick', 'High Punch', 'Megapunch', 'Sweep', 'Jump Kick'];
const usd = ({ inputTokens, outputTokens }) => (inputTokens * PRICE.input + outputTokens * PRICE.output) / 1e6;

/** `habit.scale` multiplies the tokens of every request, which vary by half either way. It may be changed between runs. */
export function spendingRig(habit: { scale: number; replyMs?: number; timid?: boolean; ownServer?: boolean }) {
  const time = new FakeTime();
  const random = seededRandom(7);
  const server = { usd: 0, requests: 0, mostMatches: 0, silent: false };
  const usageAt = (size: number) => ({
    inputTokens: Math.ceil(600 * size * habit.scale),
    outputTokens: Math.ceil(30 * size * habit.scale),
  });
  const model = {
    sent: {},
    costUsd: usd,
    mostUsage: () => usageAt(1.5),
    close() {},
    async stream({ signal }, onChunk) {
      const usage = usageAt(0.5 + random());
      server.usd += usd(usage);
      server.requests++;
      server.mostMatches = Math.max(server.mostMatches, arena.running().length);
      await sleep(time, server.silent ? 10_000 : (habit.replyMs ?? 800) * (0.5 + random()), signal);
      signal.throwIfAborted();
      const moves = habit.timid ? ['Move Away'] : [0, 1, 2, 3].map(() => MOVES[Math.floor(random() * MOVES.length)]);
      onChunk({ kind: 'reply', text: moves.map((move) => `- ${move}\n`).join('') });
      return { usage, stop: 'end' };
    },
  };

  const records = [];
  const stored = new Map();
  const spent = new Map();
  const starts = new Map();
  const matchSeconds: number[] = [];
  const lane = { id: 'cloud', slots: 512, guessed: habit.ownServer };
  const of = (series) => records.filter((record) => record.series?.name === series);
  const parts = {
    time,
    settings: () => settingsSchema.parse({}),
    games: createGameProviders({ settings: () => settingsSchema.parse({}), env: {}, home: '' }),
    models: {
      check() {},
      priceOf: async () => PRICE,
      lane: () => lane,
      open: async () => model,
    },
    async testTurn(_entry, signal) {
      const asked = time.now();
      await model.stream({ signal }, () => {});
      return { totalMs: time.now() - asked };
    },
    budgetFor(request, fighters) {
      starts.set(request.series?.slot, time.now());
      return matchBudget(parts, request, fighters);
    },
    store: {
      matches: {
        async save(record) {
          records.unshift(record);
          matchSeconds.push((time.now() - starts.get(record.series?.slot)) / 1000);
        },
        all: ({ series }) => of(series),
        pastOf: async (key) =>
          records.flatMap((record) =>
            record.outcome === 'void' ? [] : pastMatchesIn({ ...record, summary: record }, key),
          ),
      },
    },
    tournamentStore: {
      create: (plan) => Boolean(stored.set(plan.name, { plan })),
      update: (tournament) => stored.set(tournament.plan.name, tournament),
      find: (name) => stored.get(name),
      all: () => [...stored.values()],
      played: ({ name }) => of(name).filter(({ outcome }) => outcome !== 'void').length,
      spent: ({ name }) => spent.get(name) ?? { usd: 0, tokens: 0 },
      claim: ({ name }) => ({ recordSpent: (amount) => spent.set(name, amount), release() {} }),
    },
  };
  const arena = createArena(parts);
  const tournaments = createTournaments({ ...parts, arena });

  async function follow(starting) {
    const [before, tournament] = [server.usd, await starting];
    const [startedAt, earlier] = [time.now(), records.length];
    const view = await time.run(tournament.done);
    const finished = records.slice(0, records.length - earlier).filter(({ outcome }) => outcome !== 'void');
    const billed = server.usd - before;
    const useful = finished.reduce((total, { costUsd }) => total + costUsd, 0);
    const voided = records.slice(0, records.length - earlier).filter(({ outcome }) => outcome === 'void');
    const wasted = voided.reduce((total, { costUsd }) => total + costUsd, 0);
    // A void match is charged at least what it was billed, so this never flatters.
    return { view, billed, useful, usefulShare: 1 - wasted / billed, seconds: (time.now() - startedAt) / 1000 };
  }

  return {
    time,
    server,
    lane,
    matchSeconds,
    tournaments,
    arena,
    follow,
    play: (request) => follow(tournaments.start(request)),
  };
}
