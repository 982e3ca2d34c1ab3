import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { tempFolder, testApp } from '../support/app';
import { ringside } from '../support/cli';
import { decisionOf, identityOf, recordOf } from '../support/records';

let app;
let played;

beforeAll(async () => {
  app = await testApp();
  const fought = await ringside(['fight', 'bot:master', 'bot:rushdown', '--clock', 'paused', '--json'], {
    home: app.home,
  });
  played = app.store.matches.get(fought.json().id);
});
afterAll(() => app.close());

async function pageOf(first, second, changes) {
  const { recording, frames, timeline } = played;
  const record = recordOf(first, second, 0, { recording, frames, timeline, ...changes });
  await app.store.matches.save(record);
  const { path } = await app.replays.exportTo(join(tempFolder(), 'a.html'), { kind: 'match-page', key: record.id });
  const page = readFileSync(path);
  const json = gunzipSync(Buffer.from(/id="matches">([^<]*)/.exec(page.toString())[1], 'base64')).toString();
  return { bytes: page.length, json, ...JSON.parse(json)[0] };
}

test('a long match with long prompts and reasoning fits 1 MB, and keeps every reply', async () => {
  const words = fc.sample(fc.stringMatching(/^[a-z]{2,9}$/), { numRuns: 3000, seed: 1 });
  let state = 1;
  const word = () => {
    state = (state * 48_271) % 2_147_483_647;
    return words[state % words.length];
  };
  const prose = (count) => Array.from({ length: count }, word).join(' ');
  const system = prose(15_000);
  const decisions = Array.from({ length: 600 }, (_, index) =>
    decisionOf(index, { prompt: { system, turn: prose(200) }, reasoning: prose(600), reply: prose(20), say: prose(5) }),
  );
  const { bytes, match, cuts } = await pageOf('fake:a', 'fake:b', { decisions });
  expect(bytes).toBeLessThan(1e6);
  expect(cuts).toMatch(/reasoning is cut to \d+ characters\.$/);
  const spoken = (all) => all.toSorted((a, b) => a.index - b.index).map(({ reply, say }) => [reply, say]);
  expect(spoken(match.decisions)).toEqual(spoken(decisions));
});

test("a page holds no prompt, address, path or provider's message, and cuts nothing that fits", async () => {
  const reasoning = 'Hmm. '.repeat(2000);
  const decisions = [decisionOf(0, { reasoning }), decisionOf(1, { fault: 'Account private-1 is over its limit.' })];
  const program = identityOf('program:python3 "/home/private name/fighter.py" --token private', { kind: 'program' });
  const reason = 'http://private.test did not answer.';
  const { json, match, cuts } = await pageOf('custom:a@http://private.test/v1', program, { decisions, reason });
  expect(json).not.toMatch(/private|Fight well|Turn 0/);
  expect(match.fighters).toEqual(['a', 'program:python3 fighter.py']);
  expect([match.decisions[0].reasoning, cuts]).toEqual([reasoning, null]);
});

test("the leaderboard's page holds no address, folder or argument, and tells its fighters apart", async () => {
  const own = await testApp();
  const programs = [
    'python3 -u "C:\\private name\\a.py" v2 private',
    '/private/bin/bot --key=private:orders',
    'My policy',
  ].map((command) => identityOf(`program:${command}`, { kind: 'program' }));
  const models = [
    'custom:m@http://private.test/v1',
    'custom:m@http://private.test:81/v1',
    'custom:m@http://private.test:vision',
    'local:/private name/x.gguf',
  ];
  for (const fighter of [...programs, ...models])
    await own.store.matches.save(recordOf(fighter, 'openrouter:meta/llama', 0));
  const { path } = await own.replays.exportTo(join(tempFolder(), 'a.html'), {
    kind: 'leaderboard',
    board: {},
    bots: true,
  });
  await own.close();
  const page = readFileSync(path, 'utf8');
  expect(page).not.toContain('private');
  expect([...page.matchAll(/<td class="name">([^<]*)/g)].map(([, name]) => name).sort()).toEqual([
    'custom:m (1)',
    'custom:m (2)',
    'custom:m:vision',
    'local:x.gguf',
    'openrouter:meta/llama',
    'program:My policy',
    'program:bot:orders',
    'program:python3 a.py v2',
  ]);
});

test.each([
  [{ game: 'sf3' }, /Street Fighter III match is kept as video.*\.ringside/s],
  [{ frames: 0 }, /nothing to play/],
])('a match that a page cannot play is refused: %o', async (changes, message) => {
  const record = recordOf('bot:zoner', 'bot:idle', 0, changes);
  await app.store.matches.save(record);
  const { status, stderr } = await ringside(['export', 'match', record.id, '--out', 'A.HTML'], { home: app.home });
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(existsSync(join(app.home, 'A.HTML'))).toBe(false);
});
