import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { transformWithOxc } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseSpec } from '../../src/shared/fighter-spec';
import { tempFolder, testApp } from '../support/app';
import { ringside, startRingside } from '../support/cli';
import { quickMatch } from '../support/quick-match';

const SHORT = ['--clock', 'paused', '--rounds', '1', '--round-seconds', '20', '--json'];
let app;

beforeAll(async () => {
  app = await testApp({ env: { GROQ_API_KEY: 'secret-of-mine' } });
});
afterAll(() => app.close());

/** `onTurn` is the body of a function of `id`, `situation` and `answer`. */
function programOf(onTurn: string, suffix = '') {
  const folder = tempFolder();
  const source = `import { appendFileSync, writeFileSync } from 'node:fs';
    import { createInterface } from 'node:readline';
    writeFileSync('pid', String(process.pid));
    for await (const line of createInterface({ input: process.stdin })) {
      const { type, id, situation } = JSON.parse(line);
      const answer = (fields) => console.log(JSON.stringify({ id, ...fields }));
      if (type === 'turn') { ${onTurn} } else appendFileSync('heard', line + '\\n');
    }`;
  writeFileSync(join(folder, 'my bot.mjs'), source);
  return { spec: `program:"${process.execPath}" 'my bot.mjs'${suffix}`, folder };
}

function play(entry, opponent = 'bot:idle', options = {}) {
  app.programs.add([entry]);
  const request = quickMatch(entry.spec, opponent, { clock: 'paused', roundSeconds: 10, ...options });
  return app.arena.start({ ...request, entries: [entry, { spec: opponent }] }).done;
}

function isAlive({ folder }) {
  const stat = `/proc/${readFileSync(join(folder, 'pid'), 'utf8')}/stat`;
  if (process.platform === 'linux') return existsSync(stat) && !readFileSync(stat, 'utf8').includes(') Z');
  try {
    return process.kill(Number(readFileSync(join(folder, 'pid'), 'utf8')), 0);
  } catch {
    return false;
  }
}

test('both examples beat a bot that stands still, and play a tournament', async () => {
  const compiled = join(tempFolder(), 'fighter.mjs');
  writeFileSync(compiled, (await transformWithOxc(readFileSync('examples/fighter.ts', 'utf8'), 'fighter.ts')).code);
  const programs = [`program:python3 "${resolve('examples/fighter.py')}"`, `program:node "${compiled}"`];
  const home = tempFolder();
  for (const program of programs) {
    const match = (await ringside(['fight', program, 'bot:idle', ...SHORT], { home })).json();
    expect(match).toMatchObject({ winner: 0, rated: true, costUsd: 0 });
    expect(match.fighters[0]).toBe(program);
  }
  const cup = await ringside(['tournament', ...programs, '--matches', '2', ...SHORT], { home });
  expect(cup.json()).toMatchObject({ state: 'finished', played: 2, voided: 0 });
});

test('a program hears of each round and of the result, and then ends', async () => {
  const entry = programOf(`answer({ moves: ['Fireball'] })`);
  const record = await play(entry, 'bot:idle', { rounds: 3, roundSeconds: 3 });
  const heard = readFileSync(join(entry.folder, 'heard'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(heard).toMatchObject([
    { type: 'match-start', clock: 'paused', opponent: 'bot:idle' },
    ...[1, 2].flatMap((round) => [
      { type: 'round-start', round },
      { type: 'round-end', round, result: 'win' },
    ]),
    { type: 'match-end', result: 'win', damageDealt: record.stats[0].damageDealt },
  ]);
  expect(isAlive(entry)).toBe(false);
});

test('a program can give standing orders', async () => {
  const entry = programOf(`answer({ reply: '- When far: Fireball\\n- When mid: Fireball' })`, ':orders');
  const record = await play(entry);
  expect(record.winner).toBe(0);
  expect(record.orderLog.filter(({ kind }) => kind === 'fired').length).toBeGreaterThan(3);
});

test('a program that waits is asked on every beat', async () => {
  const counts = ['[]', "['Block']"].map(
    async (moves) => (await play(programOf(`answer({ moves: ${moves} })`))).decisions.length,
  );
  const [waiting, blocking] = await Promise.all(counts);
  expect(waiting).toBe(blocking);
});

test.each([
  ['crash', 'process.exit(3)', 'ended with status 3'],
  ['rubbish', `console.log('thinking…')`, 'a line that is no answer: thinking…'],
  ['flood of answers', 'for (let n = 0; n < 1e4; n++) answer({ moves: [] })', 'an answer to no open turn'],
  ['endless line', `process.stdout.write('x'.repeat(1e6))`, 'flooded its output'],
  ['flood of blank lines', `process.stdout.write('\\n'.repeat(1e6))`, 'flooded its output'],
  ['silence', 'for (;;);', 'gave no answer within 3 s'],
])('%s while behind is a rated loss, with the end of its standard error', async (_name, misdeed, message) => {
  const entry = programOf(`if (situation.score >= 0) answer({ moves: ['Move Closer'] });
    else { console.error('Oh no', process.env.GROQ_API_KEY); await new Promise((done) => setTimeout(done, 100)); ${misdeed} }`);
  const patient = await testApp({ env: { GROQ_API_KEY: 'secret-of-mine' }, settings: { firstTokenTimeoutSeconds: 3 } });
  patient.programs.add([entry]);
  const request = quickMatch(entry.spec, 'bot:rushdown', { clock: 'paused', roundSeconds: 60 });
  const record = await patient.arena.start({ ...request, entries: [entry, { spec: 'bot:rushdown' }] }).done;
  await patient.close();
  expect(record).toMatchObject({ winner: 1, rated: true, reason: expect.stringContaining(message) });
  expect(record.reason).toContain('Oh no [key]');
  expect(isAlive(entry)).toBe(false);
});

test('a command that does not exist is a fault in the set-up, and no shell reads it', async () => {
  const folder = tempFolder();
  const record = await play({ spec: 'program:no-such-command; touch made', folder });
  expect(record).toMatchObject({ voidCause: 'setup', reason: expect.stringContaining('could not be started') });
  expect(existsSync(join(folder, 'made'))).toBe(false);
  expect(() => parseSpec('program:python3 "open')).toThrow('not closed');
  expect(parseSpec('program:C:\\py\\python.exe --name="a b"').words).toEqual(['C:\\py\\python.exe', '--name=a b']);
});

test('outside the terminal, only a program that was added can run, and only in its own folder', async () => {
  const [added, elsewhere] = [programOf(''), programOf('')];
  app.programs.add([added]);
  const { done } = app.arena.start({
    ...quickMatch('bot:idle', 'bot:idle'),
    entries: [elsewhere, { spec: 'bot:idle' }],
  });
  expect((await done).reason).toContain('has not been added');
  expect(existsSync(join(elsewhere.folder, 'pid'))).toBe(false);
});

test("someone else's experiment runs no program without a yes", async () => {
  const { spec, folder } = programOf('');
  writeFileSync(join(folder, 'study.json'), JSON.stringify({ fighters: [spec, 'bot:idle'] }));
  const { status, stderr } = await ringside(['tournament', '--config', join(folder, 'study.json')]);
  expect([status, existsSync(join(folder, 'pid'))]).toEqual([2, false]);
  expect(stderr).toContain('would run the program');
});

test('a program that hangs does not outlive kill -9', async () => {
  const entry = programOf(`writeFileSync('asked', ''); for (;;);`);
  const { child, done } = await startRingside(['fight', entry.spec, 'bot:idle'], { cwd: entry.folder });
  await expect.poll(() => existsSync(join(entry.folder, 'asked')), { timeout: 30_000 }).toBe(true);
  child.kill('SIGKILL');
  await done;
  await expect.poll(() => isAlive(entry), { timeout: 10_000 }).toBe(false);
});
