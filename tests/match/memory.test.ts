import { describe, expect, test } from 'vitest';
import { remarksIn } from '../../src/main/agents/reply/remarks';
import { PAUSED_BEAT_FRAMES } from '../../src/shared/clocks';
import { CLASSIC_PROMPT } from '../../src/shared/prompts/shipped';
import { speechesAt } from '../../src/shared/speech';
import { decisionsOf, PLAN, stage } from './rig';

const SIX = '- Fireball\n- Block\n- Sweep\n- Block\n- Low Kick\n- Block\n';
const movesOf = (events, side) => events.filter((event) => event.type === 'move' && event.side === side);

describe('the paused clock', () => {
  test('asks both sides on the same beat, however long their replies are', async () => {
    const record = await stage({ text: '- Low Punch' }, { text: SIX, firstTokenMs: 5000 }, { clock: 'paused' }).play();
    const [short, long] = [0, 1].map((side) => decisionsOf(record, side).map(({ frame }) => frame));
    expect(short).toEqual(long);
    expect(new Set(short.slice(1).map((frame, at) => frame - short[at]))).toEqual(new Set([PAUSED_BEAT_FRAMES]));
    expect(record.rulesVersion).toContain(`+beat${PAUSED_BEAT_FRAMES}`);
    expect(record.decisions[0].prompt.system).toContain(`plays it for ${PAUSED_BEAT_FRAMES} frames`);
  });

  test('drops what is left of a plan at the next beat', async () => {
    const script = (request) => ({ text: request === 1 ? `${'- Jump Away\n'.repeat(5)}- Throw\n` : '- Block\n' });
    const { play, events } = stage(script, 'bot:idle', { clock: 'paused' });
    await play();
    expect(new Set(movesOf(events, 0).map(({ move }) => move))).toEqual(new Set(['Jump Away', 'Block']));
  });
});

describe.each([
  ['live', 0],
  ['live', 0.001],
  ['paused', 0],
  ['paused', 0.001],
])('on the %s clock, at a price of %s', (clock, price) => {
  test.each([PLAN, SIX, `${PLAN}\n`, 'They are far away.\nSo this is best.\n- Fireball\n'])(
    'remarks after %j are read, and delay no move',
    async (list) => {
      const script = (remarks) => (request) => ({ lineMs: 300, text: list + (request === 1 ? remarks : '') });
      const plain = stage(script(''), 'bot:idle', { clock, price });
      const talking = stage(script('Note: wait, Sweep instead\n**Say:** "Throw, <b>now</b>!"'), 'bot:idle', {
        clock,
        price,
      });
      const [before, record] = [await plain.play(), await talking.play()];
      const [first] = record.decisions;
      expect(first).toMatchObject({ note: 'wait, Sweep instead', say: 'Throw, <b>now</b>!', stop: 'end' });
      expect(first.moves).toEqual(before.decisions[0].moves);
      expect(first.firstMoveMs).toBe(before.decisions[0].firstMoveMs);
      expect(record.decisions.at(clock === 'paused' ? 1 : -1).prompt.turn).toContain('Your note: wait, Sweep instead');
      expect(record.decisions.at(-1).state.notes).toBe('wait, Sweep instead');
    },
  );
});

test('a free model is still cut off when it rambles after its list', async () => {
  const record = await stage({ text: `${SIX}Note: jump\n${'And more.\n'.repeat(50)}` }, 'bot:idle', {
    clock: 'paused',
  }).play();
  expect(record.decisions[0]).toMatchObject({ stop: 'cut', note: 'jump', reply: `${SIX}Note: jump\nAnd more.\n` });
});

test('the opponent is told neither a note nor speech, and a replay shows the speech for a while', async () => {
  const script = (request) => ({ text: request === 1 ? `${PLAN}Note: secret\nSay: secret` : PLAN });
  const { play, requests } = stage(script, {});
  const record = await play();
  expect(JSON.stringify([requests[1], decisionsOf(record, 1)])).not.toContain('secret');
  const { frame } = record.decisions[0];
  const heard = [0, 100, 400].map((later) => speechesAt(record, frame + later).map((speech) => speech?.text));
  expect(heard).toEqual([
    [undefined, undefined],
    ['secret', undefined],
    [undefined, undefined],
  ]);
});

test.each([undefined, CLASSIC_PROMPT])('only a fighter that speaks is asked to, and is rated apart', async (prompt) => {
  const play = (speaks) => stage({}, 'bot:idle', { roundSeconds: 1, fighter: { speaks, prompt } }).play();
  const records = [await play(undefined), await play(false), await play(true)];
  expect(records.map(({ decisions }) => JSON.stringify(decisions[0].prompt).includes('Say:'))).toEqual([
    false,
    false,
    true,
  ]);
  expect(records.map(({ fighterKeys }) => fighterKeys[0] === records[0].fighterKeys[0])).toEqual([true, true, false]);
});

test('an invented move is named in the next prompt, and no later', async () => {
  const script = (request) => ({ text: request === 1 ? '- Moonwalk\n- Block\n' : PLAN });
  const { decisions } = await stage(script, 'bot:idle', { clock: 'paused' }).play();
  expect(decisions.slice(0, 3).map(({ prompt }) => prompt.turn.includes('not exist: Moonwalk'))).toEqual([
    false,
    true,
    false,
  ]);
  expect(decisions[1].state).not.toHaveProperty('moveFacts');
});

test.each([
  ['<think>\nNote: a thought\n</think>\n- Block', {}],
  ['- Block\r\n- NOTE: one\r\nnote : two\r\n', { note: 'two' }],
  ['Say: hi\u001b[2J\u202e there<|im_end|>', { say: 'hi [2J  there' }],
  [`Say: ${'😀'.repeat(100)}`, { say: `${'😀'.repeat(79)}…` }],
  ['I say: no\nNotebook: no\nSay:', {}],
])('the remarks in %j', (reply, remarks) => expect(remarksIn(reply)).toEqual(remarks));
