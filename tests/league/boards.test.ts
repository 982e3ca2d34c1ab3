import { parseHTML } from 'linkedom';
import { describe, expect, it } from 'vitest';
import { sortRows } from '../../src/shared/display/board-table';
import { labelsOf } from '../../src/shared/display/plots/labels';
import { BOARD, tempStore } from '../store/temp-store';
import { ringside } from '../support/cli';
import { identityOf, recordOf, statsOf } from '../support/records';

async function storeWith(...records) {
  const store = tempStore();
  for (const record of records) await store.matches.save(record);
  return store;
}

const names = ({ rows }) => rows.map(({ name }) => name);

describe('a board', () => {
  it('holds only the rated matches of its game, clock and rules', async () => {
    const { boards } = await storeWith(
      recordOf('x:a', 'x:b', 0, { clock: 'paused' }),
      recordOf('x:a', 'x:b', 1),
      recordOf('x:a', 'x:c', 0, { game: 'sf3' }),
      recordOf('x:a', 'x:d', 0, { rulesVersion: 'older' }),
      recordOf('x:a', 'x:b', 0, { clock: 'paused' }),
      recordOf('x:a', 'x:e', 0, { rated: false }),
      recordOf('x:a', 'x:f', null, { rated: false, outcome: 'void' }),
    );
    expect(names(await boards.leaderboard(BOARD))).toEqual(['x:b', 'x:a']);
    expect(names(await boards.leaderboard({ ...BOARD, rulesVersion: 'older' }))).toEqual(['x:a', 'x:d']);
    expect(await boards.list()).toMatchObject([
      { id: { clock: 'paused' }, matches: 2, retired: false },
      { id: { rulesVersion: 'older' }, matches: 1, retired: true },
      { id: { game: 'sf3' } },
      { id: BOARD, matches: 1 },
    ]);
  });

  it('is another one for each setting that changes who wins, and is by default the one played last', async () => {
    const settings = [{ roundSeconds: 1 }, { rounds: 1 }, { superArt: 1 }, { framesPerStep: 3 }];
    const { boards } = await storeWith(
      recordOf('x:a', 'x:usual'),
      ...settings.map((setting, index) => recordOf('x:a', `x:${index}`, 0, setting)),
    );
    expect(await boards.list()).toHaveLength(5);
    for (const [index, setting] of settings.entries()) {
      expect(names(await boards.leaderboard(setting))).toEqual(['x:a', `x:${index}`]);
      expect((await boards.insights(setting)).rows).toMatchObject([{ matches: 1 }, { matches: 1 }]);
    }
    expect(names(await boards.leaderboard({}))).toEqual(['x:a', 'x:3']);
    expect(await boards.leaderboard({ roundSeconds: 5 })).toMatchObject({ id: { roundSeconds: 5 }, matches: 0 });
  });

  it('gives each record, median reaction and cost, with an unknown price as unknown', async () => {
    const played = (winner, reactionMs, costUsd) =>
      recordOf('x:a', 'x:b', winner, { stats: [statsOf({ reactionMs, costUsd }), statsOf({ costUsd: null })] });
    const { boards } = await storeWith(played(0, 300, 0.01), played(0, 9000, 0.02), played(null, 450, 0.06));
    const { rows } = await boards.leaderboard(BOARD);
    expect(rows).toMatchObject([
      { wins: 2, losses: 0, draws: 1, reactionMs: 450, costPerMatchUsd: 0.03, against: { 'x:b': { wins: 2 } } },
      { wins: 0, losses: 2, draws: 1, reactionMs: null, costPerMatchUsd: null },
    ]);
    for (const reversed of [false, true]) expect(sortRows(rows, 'cost', reversed)[0].name).toBe('x:a');
    expect(boards.latencies()).toEqual(new Map([['x:a', 450]]));
  });

  it('takes in what another program saves, exactly as a fresh reading would', async () => {
    const { home, boards } = tempStore();
    const other = tempStore(home);
    for (const [winner, clock] of [
      [0, 'live'],
      [1, 'paused'],
      [null, 'live'],
      [1, 'live'],
    ]) {
      await other.matches.save(recordOf('x:a', 'x:b', winner, { clock }));
      await boards.leaderboard(BOARD);
    }
    expect(await boards.leaderboard(BOARD)).toEqual({ ...(await other.boards.leaderboard(BOARD)), matches: 3 });
  });

  it('keeps a nickname when the same fighter later enters without it', async () => {
    const ken = identityOf('x:a', { name: 'Ken', entry: { spec: 'x:a', nickname: 'Ken' } });
    const { boards } = await storeWith(recordOf(ken, 'x:b'), recordOf('x:a', 'x:b'));
    expect(names(await boards.leaderboard(BOARD))).toEqual(['Ken', 'x:b']);
  });

  it('tells apart fighters that share a name', async () => {
    const twin = (spec) => identityOf(spec, { name: 'Rocky' });
    const { boards } = await storeWith(recordOf(twin('x:a'), twin('x:b')));
    expect(names(await boards.leaderboard(BOARD))).toEqual(['Rocky (x:a)', 'Rocky (x:b)']);
  });

  it('says what one match changed, whatever was played later', async () => {
    const records = [recordOf('x:a', 'x:b'), recordOf('x:c', 'x:a'), recordOf('x:a', 'x:b', 0, { rated: false })];
    const { boards } = await storeWith(...records);
    const [first, second, unrated] = await Promise.all(records.map(({ id }) => boards.ratingChange(id)));
    expect(first).toMatchObject([
      { before: null, after: { elo: 1516 } },
      { before: null, after: { elo: 1484 } },
    ]);
    expect(second[1].before).toEqual(first[0].after);
    expect(second[0].after.rating).toBe((await boards.leaderboard(BOARD)).rows[0].rating);
    expect(unrated).toBeNull();
  });

  it("keeps people's records apart, from either seat", async () => {
    const unrated = { rated: false };
    const { boards } = await storeWith(
      recordOf('human:Ada', 'x:a', 0, unrated),
      recordOf('x:a', 'human:Ada', 0, unrated),
      recordOf('x:a', 'human:Ada', 1, unrated),
      recordOf('x:a', 'human:Ada', null, unrated),
      recordOf('x:a', 'human:Ada', null, { ...unrated, outcome: 'void' }),
    );
    expect(await boards.humanRecords()).toMatchObject([{ opponent: { spec: 'x:a' }, wins: 2, losses: 1, draws: 1 }]);
    expect((await boards.leaderboard(BOARD)).rows).toEqual([]);
  });
});

describe('the exported page', () => {
  it('holds the table and both plots, loads nothing, and keeps a name as text', async () => {
    const name = '</title></svg><script>alert(1)</script>"&amp;';
    const { boards } = await storeWith(recordOf(identityOf('x:a', { name }), 'x:b'), recordOf('x:b', 'bot:idle'));
    const html = await boards.leaderboardHtml(BOARD);
    const { document } = parseHTML(html);
    expect([...document.querySelectorAll('td.name')].map((cell) => cell.textContent)).toEqual([
      name,
      'x:b',
      'bot:idle',
    ]);
    expect(document.querySelectorAll('section > svg')).toHaveLength(2);
    expect(html).not.toMatch(/<script|\b(src|href)=|url\(|@import/);
    expect(await boards.leaderboardHtml(BOARD, { bots: false })).not.toContain('bot:idle');
  });

  it("draws a yardstick's line under its row", async () => {
    const { boards } = await storeWith(recordOf('bot:spammer', 'x:a'));
    const rows = [...parseHTML(await boards.leaderboardHtml(BOARD)).document.querySelectorAll('tbody tr')];
    expect(rows.slice(0, 3).map((row) => row.querySelector('.name, .yardstick').textContent)).toEqual([
      'bot:spammer',
      expect.stringContaining('Below this line'),
      'x:a',
    ]);
  });

  it('says so when the board is empty', async () => {
    expect(await tempStore().boards.leaderboardHtml('imported')).toContain('0 matches');
  });
});

it('shortens names for plots, unless that would make two alike', () => {
  const labels = {
    'bedrock:us.anthropic.claude-haiku-4-5-20251001-v1:0': 'claude-haiku-4-5',
    'custom:tiny@http://127.0.0.1:8080/v1:vision (zoner v2)': 'tiny:vision (zoner v2)',
    'local:/models/small.gguf': 'small.gguf',
    'bot:master': 'bot:master',
    'groq:llama': 'groq:llama',
    'together:llama': 'together:llama',
  };
  const { of } = labelsOf(Object.keys(labels).map((name) => ({ name })));
  expect(Object.keys(labels).map(of)).toEqual(Object.values(labels));
});

it('`ringside leaderboard` shows a first fight, and points to it from an empty board', async () => {
  const { home } = await ringside(['fight', 'bot:idle', 'bot:rushdown']);
  const [json, text, empty] = await Promise.all(
    [['--json'], [], ['--clock', 'paused']].map((flags) => ringside(['leaderboard', ...flags], { home })),
  );
  expect((await ringside(['leaderboard', '--rules', 'unheard-of'], { home })).status).toBe(2);
  const numbers = { rating: expect.any(Number), low: expect.any(Number), high: expect.any(Number) };
  expect(json.json().rows).toMatchObject([
    { name: 'bot:rushdown', ...numbers, elo: 1516, wins: 1, losses: 0, draws: 0 },
    { name: 'bot:idle', losses: 1 },
  ]);
  expect(text.stdout).toMatch(/1 +1–2 +bot:rushdown +\d+ +\d+–\d+ +1516 +1–0–0/);
  expect(empty.stdout).toContain('--game dojo --clock live (1 match)');
});
