import { describe, expect, test } from 'vitest';
import { createDojo } from '../../src/games/dojo/dojo-game';
import { ModelError } from '../../src/main/match/model';
import { decisionsOf, PLAN, stage, statesOf } from './rig';

const throttled = { firstTokenMs: 20, error: new ModelError('throttled', 'Slow down.') };
const broken = { firstTokenMs: 20, error: new ModelError('transient', 'Bad gateway.') };
const hung = { firstTokenMs: 3_600_000 };
const from = (first, script) => (request) => (request >= first ? script : {});

describe("the model's own faults count", () => {
  test('a refusal loses, and is asked again at a falling rate', async () => {
    const refusing = { text: "I'm sorry, but I can't help with violence.", firstTokenMs: 50 };
    const record = await stage(refusing, { text: '- Fireball\n' }, { roundSeconds: 30 }).play();
    const frames = decisionsOf(record, 0).map(({ frame }) => frame);
    const gaps = frames.slice(1).map((frame, at) => frame - frames[at]);
    expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
    expect(frames.length).toBeLessThan(12);
    expect(record).toMatchObject({ winner: 1, rated: true });
    expect(decisionsOf(record, 0)[0].refusal).toBe(true);
  });

  test('on the paused clock, a model that never answers usably cannot hold the game', async () => {
    const record = await stage({ text: '- Moonwalk\n' }, {}, { clock: 'paused' }).play();
    expect(record).toMatchObject({ winner: 1, rated: true });
    expect(record.stats[0].inventions).toContain('Moonwalk');
  });

  test('a leaked template token does not stop a fighter', async () => {
    const record = await stage({ text: '- Fireball [/INST]\n' }, 'bot:idle').play();
    expect(record.stats[0].moveCounts.Fireball).toBeGreaterThan(3);
  });

  test('a reply with no end is cut off', async () => {
    const endless = from(1, { text: `${'la '.repeat(2000)}\n`.repeat(100), lineMs: 1 });
    const record = await stage(endless, 'bot:idle', { roundSeconds: 3 }).play();
    expect(record.decisions[0].reply).toHaveLength(100_000);
    expect(record.rated).toBe(true);
  });
});

describe('other faults never count', () => {
  test.each([
    ['throttling', throttled],
    ['a server error', broken],
    ['a stream that is cut mid-plan', { ...broken, firstTokenMs: 400, text: '- Move Closer\n', lineMs: 0 }],
  ])('%s pauses the game until a retry succeeds', async (_name, fault) => {
    const { play, events, match } = stage((request) => (request >= 2 && request <= 3 ? fault : {}), {});
    let retrying = false;
    let stepsWhileRetrying = 0;
    match.subscribe(({ status }) => {
      if (status) retrying = status.state === 'retrying';
    });
    match.onStep(() => retrying && stepsWhileRetrying++);
    const record = await play();
    expect(statesOf(events)).toContain('retrying');
    expect(stepsWhileRetrying).toBe(0);
    expect(decisionsOf(record, 0).filter(({ fault }) => fault)).toHaveLength(2);
    expect(decisionsOf(record, 0).at(-2).played).toBeGreaterThan(0);
    expect(record.rated).toBe(true);
  });

  test("a request that the computer slept through is sent again, and the sleep is not the model's latency", async () => {
    const { play, match, time, events } = stage({}, 'bot:idle');
    const sleepAndWake = () => {
      match.setPaused(true);
      time.after(50, () => {
        time.stall(8000);
        match.askAgain('Asleep.');
        match.setPaused(false);
      });
    };
    match.subscribe(({ type }) => type === 'round-started' && time.after(100, sleepAndWake));
    const { rated, decisions } = await play();
    const firstMove = events.find(({ type }) => type === 'move');
    expect({ rated, fault: decisions[0].fault }).toEqual({ rated: true, fault: 'Asleep.' });
    expect(firstMove.frame - decisions[0].frame).toBeLessThan(40);
  });

  test('a warm-up that is being retried says why', async () => {
    const { play, events } = stage((request) => (request === 0 ? broken : {}), 'bot:idle');
    expect((await play()).rated).toBe(true);
    expect(events.map(({ status }) => status?.detail)).toContain('Trying scripted:0 again: Bad gateway.');
  });

  test('Retry-After is obeyed', async () => {
    const error = new ModelError('throttled', 'Slow down.', { retryAfterMs: 7000 });
    const { play, requests } = stage((request) => (request === 1 ? { error } : {}), 'bot:idle');
    await play();
    expect(requests[0][2].at - requests[0][1].at).toBeGreaterThanOrEqual(7000);
  });

  test('a wrong key fails at the warm-up, with its remedy', async () => {
    const error = new ModelError('permanent', 'The key was refused.', { remedy: 'Enter another.' });
    const record = await stage({}, { error }).play();
    expect(record).toMatchObject({ outcome: 'void', voidCause: 'setup', faultSide: 1, frames: 0 });
    expect(record.reason).toContain('The key was refused. Enter another.');
  });

  test.each([
    ['a permanent error', { error: new ModelError('permanent', 'No quota.') }, /No quota/],
    ['a hang', hung, /no first token within 15 s/],
    ['a limit that never lifts', throttled, /Retrying did not help. Slow down/],
    ['a hang that ends in an error', { ...broken, firstTokenMs: 9000 }, /Bad gateway/],
  ])('%s on every request voids the match, with its cause', async (_name, script, reason) => {
    const { play, saved } = stage(from(2, script), { text: PLAN }, { roundSeconds: 60 });
    const record = await play();
    expect(record).toMatchObject({ outcome: 'void', winner: null, rated: false, faultSide: 0 });
    expect(record.reason).toMatch(reason);
    expect(saved).toEqual([record]);
  });

  test('a round that ends during a hang is not given to the other fighter', async () => {
    expect(await stage(from(1, hung), {}, { roundSeconds: 5 }).play()).toMatchObject({ outcome: 'void' });
  });

  test('two crashed fighters give no winner', async () => {
    const crash = from(2, { error: new ModelError('permanent', 'Crashed.') });
    expect(await stage(crash, crash).play()).toMatchObject({ outcome: 'void', winner: null });
  });

  test('an engine crash voids the match', async () => {
    const dojo = createDojo();
    const open = async (request) =>
      Object.assign(await dojo.open(request), { step: () => Promise.reject(new Error('The engine died.')) });
    const record = await stage({}, {}, { games: { dojo: { ...dojo, open } } }).play();
    expect(record).toMatchObject({ outcome: 'void', voidCause: 'engine', reason: 'The engine died.' });
  });

  test.each([
    ['one long stall', 1500, 1],
    ['many short ones', 60, 100],
  ])('a machine that cannot hold the live clock voids the match: %s', async (_name, stallMs, stalls) => {
    const { play, match, time } = stage({}, {});
    let left = stalls;
    match.onStep(() => match.state().timer < 9 && left-- > 0 && time.stall(stallMs));
    expect(await play()).toMatchObject({ outcome: 'void', voidCause: 'slow-machine' });
  });
});

describe('spending is bounded', () => {
  test('by dollars, even in endless sparring', async () => {
    const record = await stage({}, 'bot:idle', { rounds: 'endless', price: 0.25 }).play();
    expect(record).toMatchObject({ voidCause: 'budget', costUsd: 2 });
  });

  test('while a warm-up is retried', async () => {
    const { play, requests } = stage({ ...broken, text: '- Block\n' }, 'bot:idle', { price: 1 });
    expect(await play()).toMatchObject({ voidCause: 'budget', costUsd: 2 });
    expect(requests[0]).toHaveLength(2);
  });

  test('by tokens, where the price is unknown', async () => {
    const settings = { matchTokenCap: 2000 };
    const { play, requests } = stage({}, 'bot:idle', { rounds: 'endless', price: null, settings });
    expect(await play()).toMatchObject({ voidCause: 'budget', costUsd: null });
    expect(requests[0]).toHaveLength(3);
  });
});

test.each([100, 2300, 4000])('stopping after %i ms leaves nothing running, and no request free', async (afterMs) => {
  const { play, match, time, open, requests } = stage({}, {}, { price: 0.01 });
  time.after(afterMs, () => match.stop());
  const record = await play();
  expect(record.voidCause).toBe('stopped');
  expect(record.costUsd).toBeCloseTo(0.01 * requests.flat().length);
  expect({ timers: time.pending, ...open }).toMatchObject({ timers: 0, models: 0, streams: [0, 0] });
});

describe('a stop during the animation that ends a round', () => {
  function stopInOutro(first, options, pause = false) {
    const { play, match, time } = stage(first, { text: '- Fireball\n' }, { roundSeconds: 5, ...options });
    const unsubscribe = match.onStep(() => {
      if (match.state().phase !== 'outro') return;
      unsubscribe();
      match.setPaused(pause);
      time.after(100, () => match.stop());
    });
    return play();
  }

  test.each([false, true])('keeps the result of the last round (paused: %s)', async (pause) => {
    expect(await stopInOutro('bot:idle', {}, pause)).toMatchObject({ outcome: 'win', winner: 1, rated: true });
  });

  test('voids a match that has rounds to go', async () => {
    expect(await stopInOutro('bot:idle', { rounds: 3 })).toMatchObject({ voidCause: 'stopped' });
  });
});
