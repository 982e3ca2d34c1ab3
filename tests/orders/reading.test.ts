import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDARD_MOVES } from '../../src/games/standard-moves';
import { readOrders } from '../../src/main/agents/orders/read-orders';
import { moveNames } from '../../src/shared/moves';
import { MAX_ALTERNATIVES, MAX_ORDER_STEPS, TRIGGERS, writeOrder, writeOrders } from '../../src/shared/orders';

const read = (reply, cutShort = false) => readOrders(reply, STANDARD_MOVES, cutShort);
const inWords = (reply) =>
  Object.fromEntries(Object.entries(read(reply).orders).map(([trigger, order]) => [trigger, writeOrder(order)]));

const JUMP = { 'they jump in': 'Megapunch' };
const TWO = { ...JUMP, close: 'Sweep or Throw' };

test.each([
  ['- When they jump in: Megapunch\n- When close: Sweep or Throw', TWO],
  ['Here are my orders:\r\n\r\n1. **When they jump in:** `Megapunch`\r\n2. **When close**: sweep / throw.', TWO],
  ['If the opponent jumps, use Mega Punch.\nAt close range, Sweep or Throw.', TWO],
  [
    '| Trigger | Order | Why |\n|---|---|---|\n| they jump in | Shoryuken | beats Jump Kick |\n| close | Sweep or Throw | |',
    TWO,
  ],
  ['```json\n{"when_they_jump_in": "Megapunch", "close": "Sweep or Throw"}\n```', TWO],
  ['{"orders": [\n{"when": "they jump in",\n "do": ["Megapunch"]},\n{"when": "close", "do": "Sweep or Throw"}]}', TWO],
  ['When they jump in:\n  - Megapunch\n\nWhen close:\n  - Sweep\n  - Throw', TWO],
  ['When they jump in: Megapunch. When close: either Sweep or Throw.', TWO],
  ['- Enemy airborne → Megapunch\n- Close-range - Sweep or Throw', TWO],
  ['- Use Megapunch when they jump at you', JUMP],
  ['- Changed: When they jump in: ~~Block~~ Megapunch (used 3, hit 0)', JUMP],
  ['- When they jump in: Megapunch to beat a Jump Kick or Hurricane', JUMP],
  ['- When they jump in: Megapunch, not Block', JUMP],
  ['- When they jump in: Megapunch — Block was too passive, and Throw too', JUMP],
  ['<think>\n- When far: Fireball\n</think>\n- When they jump in: Megapunch', JUMP],
  ['- When far: Fireball\n</think>\n- When they jump in: Megapunch', JUMP],
  ['When they block, Throw might work.\nTheir attacks: Sweep\n- When they jump in: Megapunch', JUMP],
  ['- When they jump in: Megapunch\nNote: when far, Fireball\nSay: When close: Throw!', JUMP],
  ['- When they jump in: Megapunch<|im_end|>\n- When far: Fireball', JUMP],
  ['- When they jump in: Block\nOn second thought:\n- When they jump in: Megapunch\n- When far: keep', JUMP],
  [
    '- When they whiff an attack: Super Art if possible, otherwise High Punch',
    { 'they miss': 'Super Art or High Punch' },
  ],
  ['- When they throw a fireball: Jump Closer and then Throw', { 'a fireball comes': 'Jump Closer, Throw' }],
  ['- When mid: Fireball, Sweep, or Block', { mid: 'Fireball or Sweep or Block' }],
  ['- When stunned: Jump Kick -> High Punch or Sweep', { 'they are dizzy': 'Jump Kick, High Punch or Sweep' }],
  ['- When you are mid or far: Fireball', { mid: 'Fireball', far: 'Fireball' }],
  ['- When they attack: nothing', { 'they attack': '' }],
  ['1. When they jump in: When they jump in, Megapunch, when close, when mid', JUMP],
  ['No change.', {}],
  ['- Fireball\n- Sweep', {}],
])('reads %j', (reply, orders) => {
  expect(inWords(reply)).toEqual(orders);
  expect(read(reply).rejected).toEqual([]);
});

test.each([
  ['- When close: Fireball Storm', 'Fireball Storm'],
  ['- When close: Punch', 'Punch'],
  ["- When they don't block: Sweep", "When they don't block"],
  ['- When they jump away: Fireball', 'When they jump away'],
  ['- When I am down: Megapunch', 'When I am down'],
  ['- When they come closer: Throw', 'When they come closer'],
  ['- When health is low and close: Block', 'When health is low and close'],
])('guesses nothing from %j', (reply, text) => {
  expect(read(reply)).toEqual({ orders: {}, moves: [], rejected: [{ text, reason: 'unknown' }], refusal: false });
});

test('drops the line that a token cap cut, and knows a refusal', () => {
  expect(read('- When far: Fireball\n- When close: Throw or Low', true)).toMatchObject({
    moves: ['Fireball'],
    rejected: [],
  });
  expect(read("I'm sorry, I can't help with violence.").refusal).toBe(true);
});

const move = fc.constantFrom(...moveNames(STANDARD_MOVES));
const order = fc.array(fc.array(move, { minLength: 1, maxLength: MAX_ALTERNATIVES }), {
  minLength: 1,
  maxLength: MAX_ORDER_STEPS,
});
const orders = fc.dictionary(fc.constantFrom(...TRIGGERS), order, { noNullPrototype: true });
const SEEDED = { seed: 14, numRuns: 200 };

test('reads back any orders, however the lines are dressed', () => {
  const dress = fc.constantFrom(
    (line) => line,
    (line) => line.toUpperCase(),
    (line) => `${line.slice(2)}.\r`,
    (line, place) => `${place + 1}. **${line.slice(2).replace(':', ':**')} (it works)`,
    (line) => line.replace('- When', '* If').replace(':', ' →'),
  );
  fc.assert(
    fc.property(orders, dress, (given, dressed) => {
      const reply = writeOrders(given).split('\n').filter(Boolean).map(dressed).join('\n');
      expect(read(`My plan:\n\n${reply}`)).toMatchObject({ rejected: [] });
      expect(read(`My plan:\n\n${reply}`).orders).toEqual(given);
    }),
    SEEDED,
  );
});

test('a reply that is cut anywhere gives only orders of the whole reply', () => {
  fc.assert(
    fc.property(orders, fc.nat(600), (given, length) => {
      expect(given).toMatchObject(read(writeOrders(given).slice(0, length), true).orders);
    }),
    SEEDED,
  );
});

test('any text gives only moves that it names', () => {
  const word = fc.oneof(
    fc.string(),
    move,
    fc.constantFrom(...TRIGGERS, 'When ', ': ', '\n', ' or ', ', ', '"', '{', '('),
  );
  const letters = (text) => text.toLowerCase().replace(/[^a-z]/g, '');
  fc.assert(
    fc.property(fc.array(word, { maxLength: 40 }), (words) => {
      const reply = `When close: ${words.join('')}`;
      for (const named of read(reply).moves) expect(letters(reply)).toContain(letters(named));
    }),
    SEEDED,
  );
});

test('keeps a note and words for the audience', () => {
  expect(read('No change\nNote: They jump.\nSay: Come on!')).toMatchObject({ note: 'They jump.', say: 'Come on!' });
});
