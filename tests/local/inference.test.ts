import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { constants, getPriority } from 'node:os';
import { join } from 'node:path';
import { beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import type { Model, ModelRequest } from '../../src/main/match/model';
import { systemTime } from '../../src/main/match/time';
import { type Fork, forkNode } from '../../src/main/models/local/fork';
import { KEEP_LOADED_MS } from '../../src/main/models/local/inference';
import { DEFAULT_SAMPLING } from '../../src/shared/fighter';
import { quickMatch, tempFolder, testApp } from '../support/app';
import { writeNoiseModel } from '../support/noise-model';
import { localModels, signal, specOf } from './support';

const SYSTEM = 'You are a fighter. '.repeat(20);
const GRAMMAR = { ...DEFAULT_SAMPLING, grammar: true };
const folder = tempFolder();
const [noise, other, cut] = ['noise', 'other', 'cut'].map((name) => join(folder, `${name}.gguf`));

let processes: ChildProcess[] = [];
subscribe('child_process', (event) => processes.push((event as { process: ChildProcess }).process));
beforeEach(() => {
  processes = [];
});
beforeAll(async () => {
  await writeNoiseModel(noise);
  copyFileSync(noise, other);
  writeFileSync(cut, readFileSync(noise).subarray(0, 50_000));
});

async function ask(model: Model, changes: Partial<ModelRequest> = {}) {
  let reply = '';
  const result = await model.stream(
    { system: SYSTEM, turn: 'Go.', legalMoves: ['Block', 'Sweep'], signal, ...changes },
    ({ text }) => {
      reply += text;
    },
  );
  return { reply, ...result };
}

test('fighters on one file or two share a low-priority process, and each keeps its own prefix and grammar', async () => {
  const { local } = localModels();
  const fighters = await Promise.all([noise, noise, other].map((path) => local.open(specOf(path), GRAMMAR, signal)));
  const moves = ['Sweep', 'Low Block', 'Fireball'] as const;
  for (const turn of ['First.', 'Second.', 'Third.']) {
    const answers = await Promise.all(
      fighters.map((model, n) => ask(model, { system: `${n}${SYSTEM}`, turn, legalMoves: [moves[n], 'Throw'] })),
    );
    for (const [n, { reply, usage, stop }] of answers.entries()) {
      expect(`${reply}\n`).toMatch(new RegExp(`^(- (${moves[n]}|Throw)\n){1,6}$`));
      expect(stop).toBe('end');
      if (turn === 'First.') expect(usage!.cachedTokens).toBe(0);
      else expect(usage!.inputTokens - usage!.cachedTokens!).toBeLessThan(30);
      expect(usage!.inputTokens).toBeGreaterThan(300);
    }
  }

  expect(processes).toHaveLength(1);
  const { pid } = processes[0];
  for (const id of process.platform === 'linux' ? readdirSync(`/proc/${pid}/task`).map(Number) : [pid]) {
    expect(getPriority(id)).toBeGreaterThanOrEqual(constants.priority.PRIORITY_BELOW_NORMAL);
  }
});

test('a fighter goes on after an abort, a prompt that is too long, and the failure of a damaged file', async () => {
  const { local } = localModels();
  const model = await local.open(specOf(noise), { ...GRAMMAR, maxTokens: 4 }, signal);
  const controller = new AbortController();
  const aborted = model.stream({ system: SYSTEM, turn: 'Go.', signal: controller.signal }, () => controller.abort());
  await expect(aborted).rejects.toThrow('aborted');
  await expect(ask(model, { system: SYSTEM.repeat(20) })).rejects.toMatchObject({
    fault: 'permanent',
    remedy: expect.stringContaining('Shorten the prompt'),
  });
  await expect(local.open(specOf(cut), GRAMMAR, signal)).rejects.toThrow('cut.gguf could not be loaded');
  expect(await ask(model, { legalMoves: ['Sweep'] })).toMatchObject({
    reply: '- Sw',
    stop: 'length',
    usage: { outputTokens: 4 },
  });
});

test('a crash is a permanent fault, and the next match gets a new process', async () => {
  const { local } = localModels();
  const model = await local.open(specOf(noise), GRAMMAR, signal);
  processes[0].kill('SIGKILL');
  const crash = { fault: 'permanent', message: expect.stringContaining('crashed') };
  await expect(ask(model)).rejects.toMatchObject(crash);
  await expect(ask(model)).rejects.toMatchObject(crash);
  model.close();
  expect((await ask(await local.open(specOf(noise), GRAMMAR, signal))).reply).toMatch(/^- /);
});

test('a crash mid-fight voids the match, and the app plays on', async () => {
  const app = await testApp();
  onTestFinished(app.close);
  const setup = quickMatch({ spec: `local:${noise}`, sampling: GRAMMAR }, 'bot:idle', { roundSeconds: 2 });
  const match = app.arena.start({ ...setup, roundSeconds: 99 });
  match.subscribe((event) => event.type === 'move' && processes[0].kill('SIGKILL'));
  expect(await match.done).toMatchObject({ outcome: 'void', rated: false, reason: expect.stringContaining('crashed') });
  expect(await app.arena.start(setup).done).toMatchObject({ rated: true });
});

test('a crash while loading is tried once more, without the graphics card', async () => {
  const attempts: boolean[] = [];
  const fork: Fork = (script, listeners) => {
    const worker = forkNode(script, listeners);
    return {
      kill: worker.kill,
      send(message) {
        if (message.m !== 'open') return worker.send(message);
        const [, path, gpu] = message.a;
        attempts.push(gpu);
        if (gpu || path === cut) worker.kill();
        else worker.send(message);
      },
    };
  };
  const { local } = localModels({ fork });
  await expect(local.open(specOf(cut), GRAMMAR, signal)).rejects.toThrow('crashed');
  expect((await ask(await local.open(specOf(noise), GRAMMAR, signal))).reply).toMatch(/^- /);
  expect(attempts).toEqual([true, false, true, false]);
});

test('the model stays loaded for a rematch, and then gives its memory back', async () => {
  const timers = new Map<() => void, number>();
  const after = (delayMs: number, callback: () => void) => {
    timers.set(callback, delayMs);
    return () => void timers.delete(callback);
  };
  const { local } = localModels({ time: { ...systemTime, after } });
  const first = await local.open(specOf(noise), GRAMMAR, signal);
  await ask(first);
  first.close();
  const second = await local.open(specOf(noise), GRAMMAR, signal);
  expect(timers.size).toBe(0);
  expect((await ask(second)).usage!.cachedTokens).toBeGreaterThan(300);
  second.close();

  expect([...timers.values()]).toEqual([KEEP_LOADED_MS]);
  for (const callback of [...timers.keys()]) callback();
  await once(processes[0], 'exit');
});

test('without node-llama-cpp, the error says how to add it', async () => {
  const programDir = join(folder, 'program');
  cpSync('out/main', programDir, { recursive: true });
  writeFileSync(join(programDir, 'package.json'), '{"type":"module"}');
  const version = JSON.parse(readFileSync('package.json', 'utf8')).peerDependencies['node-llama-cpp'];
  await expect(localModels({ programDir }).local.open(specOf(noise), GRAMMAR, signal)).rejects.toMatchObject({
    fault: 'permanent',
    remedy: expect.stringContaining(`npm install node-llama-cpp@${version}`),
  });
});

test('under the grammar, a revision of orders is some orders or "No change", and never empty', async () => {
  const model = await localModels().local.open(specOf(noise), { ...GRAMMAR, maxTokens: 1000 }, signal);
  for (const turn of ['First.', 'Second.', 'Third.', 'Fourth.', 'Fifth.', 'Sixth.']) {
    const { reply } = await ask(model, { turn, orders: 'changes' });
    expect(reply).toMatch(/^(No change|(- When [a-z ]+: (Block|Sweep).*\n)+)$/);
  }
});
