import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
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
