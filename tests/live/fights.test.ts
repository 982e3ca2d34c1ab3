import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import type { MatchRecord } from '../../src/shared/match';
import { ringside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { startLlamaServer, testModel } from './rig';
import { printReplies } from './transcript';

const MINUTES = 60_000;
/** Half the replies of so small a model are unusable, and now and then all of a round's are. */
const SAMPLED = { timeout: 10 * MINUTES, retry: 1 };
const model = await testModel();

let home: string;
beforeEach(() => {
  home = tempFolder();
});

async function fight(...args: string[]): Promise<MatchRecord> {
  const { json } = await ringside(['fight', '--rounds', '1', '--max-tokens', '48', '--json', ...args], { home });
  const match = json();
  expect(match.outcome, match.reason ?? match.error?.message).toMatch(/win|draw/);
  printReplies(match);
  return match;
}

const paused = (...args: string[]) => fight('--clock', 'paused', '--round-seconds', '20', ...args);

function expectToHavePlayed({ decisions, stats }: MatchRecord, side: number) {
  const own = decisions.filter((decision) => decision.side === side);
  expect(own.some(({ firstInputMs }) => firstInputMs !== null)).toBe(true);
  expect(own.flatMap(({ fault }) => fault ?? [])).toEqual([]);
  expect(stats[side].outputTokens).toBeGreaterThan(0);
}

async function expectOnTheBoard({ fighters, clock }: MatchRecord) {
  const { rows } = (await ringside(['leaderboard', '--clock', clock, '--json'], { home })).json();
  const { wins, losses, draws } = rows.find(({ name }) => name === fighters[0]);
  expect(wins + losses + draws).toBe(1);
}

describe('behind llama-server', SAMPLED, () => {
  let server: Awaited<ReturnType<typeof startLlamaServer>>;
  const served = () => `custom:small@${server.url}`;
  beforeAll(async () => {
    server = await startLlamaServer(model);
  }, 10 * MINUTES);
  afterAll(() => server.close());

  test('a model fights a bot, and is rated', async () => {
    const match = await paused(served(), 'bot:random');
    expectToHavePlayed(match, 0);
    await expectOnTheBoard(match);
  });

  test('a model fights itself, on the classic prompt', async () => {
    const match = await paused(served(), served(), '--prompt', 'classic');
    for (const side of [0, 1]) expectToHavePlayed(match, side);
  });
});

describe('in the app', SAMPLED, () => {
  const inApp = `local:${model}`;

  test('a model fights a bot, and is rated', async () => {
    const match = await paused(inApp, 'bot:random');
    expectToHavePlayed(match, 0);
    await expectOnTheBoard(match);
  });

  test('a model fights itself on the live clock, and its grammar allows only legal moves', async () => {
    const match = await fight(inApp, inApp, '--grammar', '--round-seconds', '15');
    for (const side of [0, 1]) expectToHavePlayed(match, side);
    expect(match.decisions.flatMap(({ rejected }) => rejected)).toEqual([]);
  });
});
