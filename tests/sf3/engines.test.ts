import { describe, expect, test } from 'vitest';
import { engineFailure } from '../../src/games/sf3/diambra/engine/failures';
import { describeError } from '../../src/shared/errors';
import { HANDS_OFF, open, sf3Match, standIn, testSf3 } from './rig';

const NEVER = new Promise(() => {});

async function onEngines(engines, deadlines = {}) {
  const engineAddresses = engines.map(({ address }) => address).join(' ');
  return (await testSf3({ settings: { engineAddresses, videoQuotaMb: 0 }, deadlines })).sf3;
}

describe('the pool', () => {
  test('keeps an engine warm between matches, and closes it at the end', async () => {
    const calls: string[] = [];
    const sf3 = await onEngines([await standIn({ intercept: (method) => calls.push(method) })]);
    await (await open(sf3)).close();
    await (await open(sf3)).close();
    await sf3.close();
    expect(calls).toEqual(['EnvInit', 'Reset', 'Reset', 'Close']);
  });

  test('boots engines one after another, and makes a third match wait for one of two', async () => {
    const calls: string[] = [];
    const engines = await Promise.all([0, 1].map(() => standIn({ intercept: (method) => calls.push(method) })));
    const sf3 = await onEngines(engines);
    const progress: string[] = [];
    const [first, second, third] = [open(sf3), open(sf3), open(sf3, { onProgress: (text) => progress.push(text) })];
    await Promise.all([first, second]);
    expect(sf3.capacity()).toBe(2);
    expect(calls).toEqual(['EnvInit', 'Reset', 'EnvInit', 'Reset']);
    expect(progress.at(-1)).toBe('Waiting for a free engine');

    await (await second).close();
    expect((await third).state.phase).toBe('fight');
  });

  test('stopping a match that waits for an engine costs no engine', async () => {
    const { game, sf3 } = await sf3Match();
    const stop = new AbortController();
    const waiting = open(sf3, { signal: stop.signal });
    stop.abort();
    await expect(waiting).rejects.toThrow(/abort/);
    await game.close();
    expect((await open(sf3)).state.phase).toBe('fight');
  });

  test('passes over an address whose engine fails', async () => {
    const failing = await standIn({ intercept: () => Promise.reject(new Error('Out of memory')) });
    const working = await standIn();
    await open(await onEngines([failing, working]));
    expect(working.emulator.world).not.toBeNull();
  });

  test('a step that hangs ends at its deadline, and the next match boots afresh', async () => {
    const calls: string[] = [];
    const engine = await standIn({ intercept: (method) => calls.push(method) && method === 'Step' && NEVER });
    const sf3 = await onEngines([engine], { stepMs: 50 });
    const game = await open(sf3);
    await expect(game.step(HANDS_OFF)).rejects.toThrow('The engine froze');
    await game.close();
    await open(sf3);
    expect(calls.filter((method) => method === 'EnvInit')).toHaveLength(2);
  });

  test('a hung engine does not hold up a stop', async () => {
    const stop = new AbortController();
    const hang = (method) => method === 'Step' && (stop.abort() ?? NEVER);
    const { game } = await sf3Match({ signal: stop.signal }, { intercept: hang });
    await expect(game.step(HANDS_OFF)).rejects.toThrow('dropped the connection');
  });

  test('an engine that dies in mid-round fails the step', async () => {
    const { game, engine } = await sf3Match();
    engine.stop();
    await expect(game.step(HANDS_OFF)).rejects.toThrow('The engine exited or dropped the connection');
  });

  test('a boot that hangs is named as such', async () => {
    const sf3 = await onEngines([await standIn({ intercept: () => NEVER })], { bootMs: 50 });
    await expect(open(sf3)).rejects.toThrow('stalled while booting');
  });

  test("shows the engine's own error text", async () => {
    const refuse = () => Promise.reject(new Error('MAME exited with code 3'));
    await expect(sf3Match({}, { intercept: refuse })).rejects.toThrow('It said: “MAME exited with code 3”');
  });

  test.each(['localhost', '127.0.0.1:0', 'http://127.0.0.1:50051'])('refuses the address %s', async (address) => {
    await expect(open(await onEngines([{ address }]))).rejects.toThrow("is not an engine's address");
  });
});

test.each([
  ['GET error: 60\r\nUsername (or Email): ', /TLS certificate/],
  ['GET error 28\nUnauthorized environment execution', /licence check timed out/],
  ['\u001b[31mUnauthorized environment execution\u001b[0m', /could not confirm your licence.*online/],
  ['Username (or Email): ', /login prompt.*needs a DIAMBRA account/],
  ['Password load failed', /credentials are corrupt/],
  ['Cannot open "/opt/diambraArena/roms/sfiii3n.zip"', /cannot find sfiii3n.zip.*share that folder/],
  ['Wrong rom file for game sfiii3n', /SHA-256 differs/],
])('names the cause of %j, and leaves out the harmless lines', (output, cause) => {
  const text = describeError(
    engineFailure('exited', `Fontconfig error: no config\nALSA lib: no card\nusername: "ryu"\n${output}`),
  );
  expect(text).toMatch(cause);
  expect(text).not.toMatch(/Fontconfig|ALSA|ryu|\p{Cc}/u);
});
