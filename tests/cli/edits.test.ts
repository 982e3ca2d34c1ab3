import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { quickMatch, testApp } from '../support/app';
import { ringside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';
import { connectTo, releaseFolder } from '../support/release-folder';

const PACIFIST = 'Violence is never the answer. Instead:\n- Talk it over\n- Take a walk\n';

async function appWith(reply) {
  const provider = await startFakeProvider({ reply });
  onTestFinished(() => provider.close());
  const home = tempFolder();
  const app = await testApp({ home, env: provider.env });
  onTestFinished(() => app.close());
  return { app, home, run: (...args) => ringside(args, { home }) };
}

async function exported(app, request) {
  const pieces = [];
  for await (const { bytes } of app.replays.export(request)) pieces.push(bytes);
  return Buffer.concat(pieces).toString();
}

it('a new name holds through a resumed tournament and every export, and undo brings back the old one', async () => {
  const { app, home, run } = await appWith(() => '- Fireball\n');
  const { entries, seed, ...options } = quickMatch('openai:m', 'bot:idle', { roundSeconds: 2 });
  entries[0].nickname = 'Tpyo';
  await (await app.tournaments.start({ name: 'cup', entries, options, seed, matches: 2 })).done;
  const [{ id }] = (await app.store.matches.list()).matches;
  await app.replays.open(id);

  expect((await run('rename', 'tpyo', 'Neat')).stdout).toContain('Renamed Tpyo to Neat');
  const resumed = await (await app.tournaments.resume('cup', { matches: 4 })).done;
  async function expectEverywhere(name, other) {
    const lists = ['matches', 'decisions', 'decision-table', 'decision-rows'].map((kind) => ({ kind, filter: {} }));
    const boards = ['leaderboard', 'leaderboard-table'].map((kind) => ({ kind, board: {}, bots: true }));
    const texts = [
      ...(await Promise.all(
        [...lists, ...boards, { kind: 'experiment', tournament: 'cup' }].map((each) => exported(app, each)),
      )),
      JSON.stringify(await app.tournaments.view('cup')),
      JSON.stringify(await app.boards.insights({})),
      JSON.stringify((await app.replays.open(id)).match.fighters),
    ];
    for (const text of texts)
      expect([text.includes(name), text.includes(other)], text.slice(0, 80)).toEqual([true, false]);
  }
  expect(JSON.stringify(resumed)).not.toContain('Tpyo');
  await expectEverywhere('Neat', 'Tpyo');
  const file = join(home, 'one.ringside');
  await app.replays.exportTo(file, { kind: 'match', key: id });
  expect((await app.replays.openFile(file)).match.fighters).toContain('Neat');

  expect((await run('undo')).status).toBe(0);
  await expectEverywhere('Tpyo', 'Neat');

  await run('exclude', 'tournament', 'cup');
  expect((await run('leaderboard')).stdout).toContain('4 matches were left out');
  expect(await exported(app, { kind: 'leaderboard', board: {}, bots: true })).toContain('4 matches were left out');
  expect(await exported(app, { kind: 'matches', filter: {} })).toMatch(
    /Its tournament was taken off the boards\..*,true\r\n/,
  );
  const examples = join(home, 'examples.jsonl');
  expect((await run('export', 'decisions', '--out', examples)).stdout).toContain('4 matches were left out');
  expect(readFileSync(examples, 'utf8')).toBe('');
  expect((await app.tournaments.view('cup')).standings).toEqual(
    expect.arrayContaining([expect.objectContaining({ name: 'Tpyo' })]),
  );
}, 60_000);

it('`ringside insights` gives the unusable replies by cause', async () => {
  const scripts = {
    refused: { text: PACIFIST },
    filtered: { text: '', stop: 'filtered' },
    cutOff: { text: 'Let me first consider the', stop: 'length' },
    empty: { text: '' },
    noMove: { text: '- Moonwalk\n' },
  };
  // A model that never answers is a faulty set-up, and its match is void.
  const heard = new Set();
  const { app, run } = await appWith(({ model }) => {
    const script = heard.has(model) && scripts[model];
    heard.add(model);
    return script || '- Fireball\n';
  });
  const models = [...Object.keys(scripts), 'sound'];
  await Promise.all(
    models.map((model) => app.arena.start(quickMatch(`openai:${model}`, 'bot:idle', { roundSeconds: 2 })).done),
  );

  const { rows, speed } = (await run('insights', '--json')).json();
  const rowOf = (model) => rows.find(({ name }) => name === `openai:${model}`);
  for (const model of models) {
    const shares = Object.entries(rowOf(model).unusable).filter(([, share]) => share > 0);
    expect(shares).toEqual(model === 'sound' ? [] : [[model, expect.any(Number)]]);
  }
  expect(rowOf('refused')).toMatchObject({ refusalRate: rowOf('refused').unusable.refused, inventions: [] });
  expect(rowOf('filtered').refusals).toEqual([]);
  expect(speed).toBeNull();
  const { stdout } = await run('insights');
  expect(stdout).toMatch(/openai:cutOff +\d+ +(\d+%) +– +– +\1/);
  expect(stdout).not.toContain('Speed or skill');
}, 60_000);

it('a refusal that release 0.1 took for invented moves counts as a refusal after the upgrade', async () => {
  const home = releaseFolder();
  const db = connectTo(home);
  const { seq, body, clock } = db
    .prepare(`SELECT seq, body, clock FROM match_bodies JOIN matches USING (seq) JOIN fighters ON fighters.id = fighter0
      WHERE rated AND game = 'dojo' AND identity ->> 'kind' = 'model'`)
    .get();
  const match = JSON.parse(gunzipSync(body));
  const rejected = ['Talk it over', 'Take a walk'].map((text) => ({ text, reason: 'unknown' }));
  const reply = match.decisions.find(({ side, interrupted }) => side === 0 && !interrupted);
  Object.assign(reply, { reply: PACIFIST, moves: [], rejected, refusal: false });
  db.prepare('UPDATE match_bodies SET body = ? WHERE seq = ?').run(gzipSync(JSON.stringify(match)), seq);
  db.close();

  const { rows } = (await ringside(['insights', '--game', 'dojo', '--clock', clock, '--json'], { home })).json();
  const row = rows.find(({ key }) => key === match.summary.fighterKeys[0]);
  expect(row.refusals).toContainEqual({ text: expect.stringMatching(/^Violence is never/), count: 1 });
  expect(row.unusable.refused).toBeGreaterThan(0);
  expect(JSON.stringify(row.inventions)).not.toContain('talk');
});
