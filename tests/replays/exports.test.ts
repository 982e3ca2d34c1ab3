import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { decisionRows } from '../../src/main/exports/decision-columns';
import { tempFolder, testApp } from '../support/app';
import { ringside } from '../support/cli';
import { decisionOf, identityOf, recordOf } from '../support/records';

const NAMES = ['=1+1', '+SUM(A1)', '-2', '@cmd', ' \t=1', 'a;=1+1', 'two\r\n=lines', 'say "hi", 龍', '\u001b[2Jwipe'];
const ODD_REPLY = '- Fireball\n"quoted"\u2028\u009b龍';
const BULK = 600;
let app;
const run = (...args) => ringside(['export', ...args], { home: app.home });
const rowsOf = (csv) => Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
const linesOf = (text) =>
  text
    .trimEnd()
    .split(/[\n\u2028]/)
    .map((line) => JSON.parse(line));

beforeAll(async () => {
  app = await testApp();
  const decisions = [
    decisionOf(0, { reply: ODD_REPLY }),
    decisionOf(1),
    decisionOf(2, { fault: 'Too many requests.' }),
    decisionOf(3, { interrupted: true }),
    decisionOf(4, { reply: 'I will not fight.', moves: [], refusal: true }),
  ];
  const { rulesVersion } = app.games.dojo;
  await Promise.all(
    [
      ...NAMES.map((name, index) =>
        recordOf(identityOf(`fake:${index}`, { name }), 'bot:idle', 0, { clock: 'paused' }),
      ),
      ...Array.from({ length: BULK }, () => recordOf('bot:zoner', 'bot:idle', 0, { rulesVersion })),
      recordOf('fake:a', 'fake:b', 0, { decisions, costUsd: null, series: { name: 'cup', slot: 0 } }),
      recordOf('fake:a', 'fake:b', null, { decisions, outcome: 'void', rated: false }),
    ].map((record) => app.store.matches.save(record)),
  );
});
afterAll(() => app.close());

test('the CSV file holds every match once, with an unknown cost left empty', async () => {
  const rows = rowsOf((await run('matches')).stdout);
  expect(new Set(rows.map((row) => row.match)).size).toBe(NAMES.length + BULK + 2);
  expect(rows).toHaveLength(NAMES.length + BULK + 2);
  expect(rows.find(({ series }) => series === 'cup')).toMatchObject({
    winner: 'fake:a',
    winning_side: '1',
    cost_usd: '',
  });
});

test('no cell is a formula, whether a spreadsheet splits at commas or at semicolons', async () => {
  const { stdout } = await run('matches', '--clock', 'paused');
  expect(stdout.startsWith('\ufeff')).toBe(true);
  expect(stdout).not.toContain('\u001b');
  expect(rowsOf(stdout).map((row) => row.fighter_1)).toEqual(expect.arrayContaining(["'=1+1", 'say "hi", 龍']));
  for (const delimiter of [',', ';']) {
    const cells = Papa.parse<string[]>(stdout, { delimiter }).data.flat();
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  }
});

test('decisions become chat examples, without faults, refusals or void matches', async () => {
  const [all, winners] = await Promise.all([run('decisions'), run('decisions', '--winners', '--messages-only')]);
  expect(linesOf(all.stdout).map(({ metadata }) => [metadata.fighter, metadata.result])).toEqual([
    ['fake:a', 'win'],
    ['fake:b', 'loss'],
  ]);
  const messages = [
    { role: 'system', content: 'Fight well.' },
    { role: 'user', content: 'Turn 0.' },
    { role: 'assistant', content: ODD_REPLY },
  ];
  expect(linesOf(winners.stdout)).toEqual([{ messages }]);
});

test('the leaderboard is written as a page', async () => {
  const { path } = (await run('leaderboard', '--out', 'board.html', '--json')).json();
  expect(readFileSync(path, 'utf8')).toMatch(/^<!doctype html>[\s\S]*bot:zoner/i);
});

test('a failed or stopped export leaves the earlier file as it was, and nothing beside it', async () => {
  const folder = tempFolder();
  const path = join(folder, 'matches.csv');
  const request = { kind: 'matches', filter: {} };
  writeFileSync(path, 'earlier');
  await expect(app.replays.exportTo(path, { kind: 'match', key: 'nothing' })).rejects.toThrow('No match has the id');
  await expect(app.replays.exportTo(path, request, AbortSignal.abort())).rejects.toThrow('aborted');
  await expect(app.replays.exportTo(join(folder, 'no', 'x.csv'), request)).rejects.toThrow('folder does not exist');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['matches.csv'], 'earlier']);
});

test('the decisions table has a row for every request, failed or not, and its JSON form keeps the text exact', async () => {
  const out = join(tempFolder(), 'Decisions.CSV');
  await run('decisions', '--out', out);
  const rows = rowsOf(readFileSync(out, 'utf8'));
  expect(rows.map(({ result }) => result)).toEqual([...Array(5).fill('void'), 'win', 'loss', 'win', 'loss', 'win']);
  expect(rows[7]).toMatchObject({ fighter: 'fake:a', fault: 'Too many requests.', series: 'cup' });
  expect(rows[5].reply).toMatch(/^'- Fireball\\n"quoted"/);
  const exact = linesOf((await run('decisions', '--table', '--tournament', 'cup')).stdout);
  expect(exact[0].reply).toBe(ODD_REPLY);
  expect(Object.keys(exact[0])).toEqual(Object.keys(rows[0]));
});

test('a decision is given the damage from its request until the next of the same fighter', () => {
  const decisions = [0, 0, 50].map((frame, index) => decisionOf(index, { frame }));
  const healths = [
    [160, 160],
    [160, 150],
    [130, 150],
    [160, 160],
    [160, 155],
  ];
  const timeline = healths.map((health, place) => ({ frame: place * 25, health }));
  const rows = decisionRows(recordOf('fake:a', 'fake:b', 0, { decisions, timeline }));
  expect(rows.map((row) => [row.damageDealt, row.damageTaken])).toEqual([
    [10, 30],
    [30, 15],
    [5, 0],
  ]);
});

test('the leaderboard is CSV when its file ends so', async () => {
  const out = join(tempFolder(), 'board.csv');
  await run('leaderboard', '--clock', 'live', '--out', out);
  expect(rowsOf(readFileSync(out, 'utf8'))[0]).toMatchObject({ fighter: 'bot:zoner', kind: 'bot', losses: '0' });
});
