import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { identify } from '../../src/main/match/identity';
import { readSettings } from '../../src/main/settings-file';
import { connect, readableFormatOf } from '../../src/main/store/database';
import { testApp } from '../support/app';
import { ringside } from '../support/cli';
import { EXPECTED as expected, RELEASE, releaseFolder } from '../support/release-folder';

function rowsOf(path: string, sql: string) {
  const db = connect(path);
  const rows = db.prepare(sql).all();
  db.close();
  return rows;
}

test('a folder of release 0.1 is upgraded once by two programs at once, and reads as it did', async () => {
  const home = releaseFolder();
  const clocks = ['paused', 'live'];
  const runs = await Promise.all(
    clocks.map((clock) => ringside(['leaderboard', '--clock', clock, '--rules', 'dojo-a4f156d9', '--json'], { home })),
  );
  expect(runs.filter(({ stderr }) => stderr.includes('Upgrading'))).toHaveLength(1);
  const boards = runs.map((run) => run.json().rows ?? run.json());
  for (const [index, clock] of clocks.entries()) {
    const rows = boards[index].map((row) => ({ ...row, elo: Math.round(row.elo) }));
    expect(rows).toMatchObject(expected[clock]);
  }
  expect(boards[0].find(({ name }) => name === 'openai:gpt-4o-mini').voids).toBe(2);

  const [upgraded, copy] = ['ringside.db', 'ringside-format-1.db'].map((file) => join(home, file));
  expect([upgraded, copy].map(readableFormatOf)).toEqual([2, 1]);
  for (const table of 'match_summaries match_bodies prompts prompt_versions prompt_drafts roster'.split(' ')) {
    expect(rowsOf(upgraded, `SELECT * FROM ${table}`)).toEqual(rowsOf(copy, `SELECT * FROM ${table}`));
  }
  const fields = rowsOf(upgraded, 'SELECT plan FROM tournaments').flatMap(({ plan }) => JSON.parse(plan).field);
  const fighters = rowsOf(upgraded, 'SELECT identity FROM fighters').map(({ identity }) => JSON.parse(identity));
  expect(fields.length).toBeGreaterThan(0);
  const models = [...fields, ...fighters].filter(({ kind }) => kind === 'model');
  for (const { entry, key } of models) expect(identify(entry).key).toBe(key);

  const fight = await ringside(['fight', 'bot:master', 'bot:idle', '--clock', 'paused', '--json'], { home });
  expect(fight.json()).toMatchObject({
    appVersion: expect.any(String),
    finalHealth: [
      [160, 0],
      [160, 0],
    ],
  });
});

test('its replays, video, prompts, roster, settings and tournaments are all there', async () => {
  const app = await testApp({ home: releaseFolder() });
  onTestFinished(() => app.close());
  for (const { id, game } of expected.matches.filter(({ outcome }) => outcome !== 'void')) {
    const { verification, noPicture } = await app.replays.open(id);
    expect([verification.status, noPicture], id).toEqual([game === 'dojo' ? 'verified' : 'unverifiable', null]);
  }
  const filmed = expected.matches.find(({ game }) => game === 'sf3');
  expect(new Set((await app.replays.frameAt(filmed.id, 20)).rgb).size).toBeGreaterThan(1);

  expect(app.promptStore.find('mine v2').source).toContain('Be patient, señor.');
  expect(app.promptStore.open('mine').draft).toContain('A draft.');
  expect(app.roster.list()).toMatchObject([{ entry: { nickname: 'Hothead', sampling: { temperature: 1.2 } } }]);
  expect(readSettings(app.home)).toMatchObject({ settings: { matchBudgetUsd: 1.5 }, notice: null });

  const stopped = await app.tournaments.view('unfinished');
  expect(stopped).toMatchObject({ state: 'stopped', matches: 40, played: 2 });
  await expect(app.tournaments.resume('unfinished')).rejects.toThrow('rules have changed');
  expect(await app.tournaments.view('unfinished')).toEqual(stopped);
});

test('a match file of release 0.1 opens', async () => {
  const shown = await ringside(['show', join(RELEASE, 'match.ringside'), '--json']);
  expect(shown.json()).toMatchObject({ id: expected.exported.id, winner: expected.exported.winner });
  expect(shown.json().decisions).toHaveLength(expected.exported.decisions);
});
