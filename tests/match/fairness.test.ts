import { describe, expect, test } from 'vitest';
import { SpendingLimit } from '../../src/main/league/spending/budget';
import { ModelError } from '../../src/main/match/model';
import { decisionsOf, PLAN, stage, statesOf } from './rig';

const CLOCKS = ['live', 'paused'];
const hung = { firstTokenMs: 3_600_000 };
const only = (number, script) => (request) => (request === number ? script : {});
const failing = (fault, details?) => ({ firstTokenMs: 20, error: new ModelError(fault, 'No.', details) });
const firstMoveFrame = (events) => events.find(({ type }) => type === 'move').frame;

/** Stands still against a fighter that attacks, and does `evasion` whenever its prompt shows it behind. */
function soreLoser(evasion, options) {
  const script = (_number, { turn }) => (turn.includes('behind') ? evasion : { text: '- Move Closer\n'.repeat(3) });
  const source = 'Fight.\n=== turn ===\n{% if score < 0 %}behind{% else %}even{% endif %}';
  return stage(script, 'bot:rushdown', { roundSeconds: 12, fighter: { prompt: { label: 'p', source } }, ...options });
}

describe.each(CLOCKS)('on the %s clock', (clock) => {
  test.each([
    ['silence', hung, 'timeout'],
    ['a server error', failing('transient'), 'error'],
    ['an error that looks permanent', failing('permanent'), 'error'],
    ['a rate limit', failing('throttled'), 'error'],
    ['a daily limit', failing('throttled', { retryAfterMs: 86_400_000 }), 'error'],
  ])('%s whenever it is behind does not save a fighter', async (_name, evasion, stop) => {
    const record = await soreLoser(evasion, { clock }).play();
    expect(record).toMatchObject({ winner: 1, rated: true });
    expect(record.decisions).toContainEqual(expect.objectContaining({ stop, fault: null, moves: [] }));
  });

  test('nor does running the match into its spending limit', async () => {
    const burning = { text: '- Move Closer\n', usage: { inputTokens: 500, outputTokens: 16_000 } };
    const price = ({ outputTokens }) => outputTokens / 20_000;
    const record = await soreLoser(burning, { clock, price, most: burning.usage }).play();
    expect(record).toMatchObject({ winner: 1, rated: true, reason: expect.stringContaining('forfeits') });
    expect(record.costUsd).toBeLessThanOrEqual(2);
  });

  test('a fighter that is only dear is not blamed for the limit', async () => {
    const record = await soreLoser({ text: '- Move Closer\n'.repeat(3) }, { clock, price: 0.4 }).play();
    expect(record.decisions.at(-1).state.score).toBeLessThan(0);
    expect(record).toMatchObject({ outcome: 'void', voidCause: 'budget' });
  });

  test('a hung request is sent again, and costs little of the fight', async () => {
    const { play, events } = stage(only(1, hung), 'bot:idle', { clock, roundSeconds: 4 });
    const { rated, decisions } = await play();
    expect([rated, decisions[0].stop, decisions[1].stop]).toEqual([true, 'timeout', 'end']);
    expect(firstMoveFrame(events) - decisions[0].frame).toBeLessThan(90);
  });

  test('hidden thinking has time at a high reasoning level, unless the user set a limit', async () => {
    const options = { clock, roundSeconds: 2, fighter: { sampling: { reasoning: 'high' } } };
    const patient = await stage({ firstTokenMs: 100_000 }, 'bot:idle', options).play();
    expect([patient.rated, patient.decisions[0].fault]).toEqual([true, null]);
    const settings = { firstTokenTimeoutSeconds: 15 };
    const { reason } = await stage({ firstTokenMs: 16_000 }, 'bot:idle', { ...options, settings }).play();
    expect(reason).toContain('no first token within 15 s');
  });

  test('usage that comes late is counted, and holds nothing up', async () => {
    const usage = { inputTokens: 500, outputTokens: 2000 };
    const play = async (usageMs) => {
      const script = { text: `${PLAN}\nThat should do it.\n`, usage, usageMs };
      const staged = stage(script, 'bot:idle', { clock, price: 0.01, most: { ...usage, outputTokens: 9000 } });
      return { ...(await staged.play()), sent: staged.requests[0].length };
    };
    const [prompt, late] = [await play(0), await play(8000)];
    expect(late.stats[0]).toMatchObject({ outputTokens: 2000 * late.sent, estimated: false });
    expect(late.stats[0].moveCounts).toEqual(prompt.stats[0].moveCounts);
  });
});

test('usage that never comes is counted at its most', async () => {
  const most = { inputTokens: 900, outputTokens: 2176 };
  const { play, requests } = stage({ usage: null }, 'bot:idle', { price: 0.01, most, roundSeconds: 2 });
  expect((await play()).stats[0]).toMatchObject({ outputTokens: 2176 * requests[0].length, estimated: true });
});

test('a late reply holds the game, and is still played on its true frame', async () => {
  const { play, events } = stage(only(1, { firstTokenMs: 5000 }), 'bot:idle');
  const { decisions } = await play();
  expect(statesOf(events)).toContain('waiting');
  expect(firstMoveFrame(events) - decisions[0].frame).toBeCloseTo(300, -0.6);
  expect(decisions[1].frame - decisions[0].frame).toBeGreaterThan(300);
});

test('a wait for room in the budget changes nothing in the fight', async () => {
  const play = async (busyMs) => {
    const budget = new SpendingLimit({ limit: { usd: 1, tokens: 0 }, owner: 'It', remedy: '' });
    const { play, match, time } = stage({}, 'bot:idle', { price: 0.01, budget, roundSeconds: 4 });
    match.subscribe(({ type }) => {
      if (type !== 'round-started' || !busyMs) return;
      const other = budget.tryReserve({ inputTokens: 0, outputTokens: 0, costUsd: 0.985 });
      time.after(busyMs, () => other.settle({ costUsd: 0 }));
    });
    const { decisions } = await play();
    return [decisions[0].frame, Math.round(decisions[0].firstMoveMs), decisions.length];
  };
  expect(await play(60_000)).toEqual(await play(0));
});

test.each([0, 2])('a per-minute limit at request %i is waited out, with the wait shown', async (number) => {
  const limited = failing('throttled', { retryAfterMs: 58_000 });
  const { play, events } = stage(only(number, limited), 'bot:idle', { roundSeconds: 5 });
  expect((await play()).rated).toBe(true);
  expect(events.map(({ status }) => status?.detail).join()).toContain('No. Waiting 58 s.');
});

test.each([
  ['a hang', hung],
  ['a retry', { ...failing('transient'), firstTokenMs: 300 }],
])('a match paused during %s sends and times out nothing', async (_name, script) => {
  const { play, match, time, requests, events } = stage(only(1, script), 'bot:idle', { roundSeconds: 3 });
  let pausedAt;
  match.subscribe(({ type }) => {
    if (type !== 'round-started') return;
    pausedAt = time.now() + 100;
    time.after(100, () => match.setPaused(true));
    time.after(600_100, () => match.setPaused(false));
  });
  expect((await play()).rated).toBe(true);
  const duringPause = ({ at }) => at > pausedAt && at < pausedAt + 599_999;
  expect(requests[0].filter(duringPause)).toEqual([]);
  expect(events.filter(duringPause).map(({ decision }) => decision?.stop)).not.toContain('timeout');
});

describe('the warm-up', () => {
  test.each([
    [{ text: '' }, /empty.*chat template/],
    [{ text: 'Let me consider the', stop: 'length' }, /token cap.*Raise/],
    [{ text: '', reasoning: PLAN }, /all reasoning.*reasoning parser/],
  ])('stops a server that cannot give a move: %j', async (script, reason) => {
    const record = await stage(script, 'bot:idle').play();
    expect(record).toMatchObject({ voidCause: 'setup', faultSide: 0, frames: 0 });
    expect(record.reason).toMatch(reason);
  });

  test('forgives one empty reply, and later ones are stored with why they ended', async () => {
    const script = (request) => (request === 1 ? {} : { text: '', stop: 'length' });
    const record = await stage(script, 'bot:idle', { roundSeconds: 2 }).play();
    expect([record.rated, decisionsOf(record, 0)[0].stop]).toEqual([true, 'length']);
  });
});
