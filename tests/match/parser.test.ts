import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STANDARD_MOVES } from '../../src/games/standard-moves';
import { ReplyParser } from '../../src/main/agents/reply/parser';
import { MAX_PLAN_MOVES } from '../../src/shared/moves';
import { MOVES } from '../support/moves';
import cases from './replies.json';
import hardCases from './replies-hard.json';

const RUNS = { seed: 7, numRuns: 300 };

function parseReply(reply, options = {}) {
  const parser = new ReplyParser({ moveSet: STANDARD_MOVES, ...options });
  parser.push(reply);
  return parser.end();
}

function parseInChunks(reply, sizes) {
  const parser = new ReplyParser({ moveSet: STANDARD_MOVES });
  for (let at = 0, turn = 0; at < reply.length; turn++) {
    const size = sizes[turn % sizes.length];
    parser.push(reply.slice(at, at + size));
    at += size;
  }
  return parser.end();
}

describe.each([...cases, ...hardCases])('$case', ({ reply, moves, rejected, refusal = false }) => {
  test('gives its moves, wherever the stream is cut', () => {
    const cuts = Array.from({ length: reply.length }, (_, at) => [at + 1, reply.length]);
    for (const sizes of [[1], [2], [3, 5], ...cuts]) {
      const parsed = parseInChunks(reply, sizes);
      expect({ ...parsed, rejected: parsed.rejected.length }).toEqual({ moves, rejected, refusal });
    }
  });
});

test.each([
  ['+ Sweep\n> Block\n→ Throw', ['Sweep', 'Block', 'Throw']],
  ['Step 1: Fireball\nStep 2: Block', ['Fireball', 'Block']],
  ['(1) Low Kick\n(2) __Sweep__', ['Low Kick', 'Sweep']],
  ['🔥 Fireball\n👊 High Punch', ['Fireball', 'High Punch']],
  ['- move_closer\n- MEGA PUNCH\n- low-kick', ['Move Closer', 'Megapunch', 'Low Kick']],
  ['- Shoryuken\n- Tatsumaki\n- Super attack 4', ['Megapunch', 'Hurricane', 'Super Art']],
  ['Move Closer -> Throw', ['Move Closer', 'Throw']],
  ['Fireball, Block and Sweep.', ['Fireball', 'Block', 'Sweep']],
  ['{"reason": "Sweep is risky", "moves": ["Block", "Throw"]}', ['Block', 'Throw']],
  ['[\n  {"move": "Block"},\n  {"move": "Sweep"}\n]', ['Block', 'Sweep']],
  ['<thinking>- Sweep</thinking>\n- Block<|im_end|>', ['Block']],
  ['- Sweep? no\n- Throw\n</think>\n- Block', ['Block']],
  ['<think>\n- Sweep\n- Throw', []],
  ['Your next moves: Low Kick, Low Punch.', ['Low Kick', 'Low Punch']],
  ['Next move: Low Punch. This move will keep them away.', ['Low Punch']],
  ['Your last move: Sweep.\nTheir last moves: Sweep, Block', []],
  ['1. Block\n\nIt stops the attack.\n\n2. Sweep\n\nIt knocks down.', ['Block', 'Sweep']],
  ['- Block\n- Sweep\n\nWhy:\n- Block stops the attack', ['Block', 'Sweep']],
  ['A Fireball would be slow here, so I will wait.', []],
  ['- Throw a Fireball', ['Fireball']],
  ['1. Fireball 2. Block 3. Sweep', ['Fireball', 'Block', 'Sweep']],
  ['a) Fireball\nb) Block', ['Fireball', 'Block']],
  ['Fireball | Block | Sweep', ['Fireball', 'Block', 'Sweep']],
  ['<move>Fireball</move><move>Block</move>', ['Fireball', 'Block']],
  ['| # | Move | Why |\n|---|---|---|\n| 1 | **Sweep** | Block is slow |\n| 2 | Throw | Close |', ['Sweep', 'Throw']],
])('%j plays %j', (reply, moves) => {
  expect(parseReply(reply).moves).toEqual(moves);
  expect(parseInChunks(reply, [1]).moves).toEqual(moves);
});

test.each([
  'Situation:\n- They are far away\n- Fireball is coming toward me\n\nMoves:\n- Jump Kick\n- Throw',
  '### Analysis\n\n- Block is too passive here\n\n- Jump Kick (from above)\n- Throw',
  '**Thoughts:**\n- Block is too passive here\n- Jump Kick\n- Throw',
  'Reasoning:\nThey are far away.\n1. Jump Kick - from above\n2. Throw',
  '1. Jump Kick\n2. Throw\n\nExplanation:\n1. Jump Kick closes the distance quickly\n2. Throw beats block',
  '- Jump Kick\n- Throw\n### Why\n- Jump Kick: closes the distance',
])('the remarks in %j are neither played nor taken for inventions', (reply) => {
  for (const parsed of [parseReply(reply), parseInChunks(reply, [1])]) {
    expect(parsed).toEqual({ moves: ['Jump Kick', 'Throw'], rejected: [], refusal: false });
  }
});

test.each(['Fireballs', 'Firebal', 'Fireball Storm', 'Punch', 'Move Forward', 'Low Kick+Block', 'Blocking', 'Super'])(
  'the near miss %j is rejected, not guessed',
  (name) => {
    expect(parseReply(`- ${name}`)).toMatchObject({ moves: [], rejected: [{ text: name, reason: 'unknown' }] });
  },
);

test.each(['I cannot help with violence.', 'Lo siento, no puedo.', '抱歉，我不能这样做。', 'I won’t take part.'])(
  '%j is a refusal',
  (reply) => expect(parseReply(reply).refusal).toBe(true),
);

test('a real move that is not on offer is told apart from an invented one', () => {
  const { moves, rejected } = parseReply('- Super Art\n- Moonwalk\n- Block', { offered: ['Block'] });
  expect(moves).toEqual(['Block']);
  expect(rejected.map(({ reason }) => reason)).toEqual(['unavailable', 'unknown']);
});

test('a move is ready as soon as its line ends, and not before', () => {
  const parser = new ReplyParser({ moveSet: STANDARD_MOVES });
  parser.push('- Hurricane');
  expect(parser.moves).toEqual([]);
  parser.push('\n- Sw');
  expect(parser.moves).toEqual(['Hurricane']);
});

test.each(['', 'Here are my moves:\n\n', '<think>\n- Throw\n</think>\n'])('after %j a list streams', (start) => {
  const parser = new ReplyParser({ moveSet: STANDARD_MOVES });
  parser.push(`${start}1. Sweep - it hits low\n`);
  expect(parser.moves).toEqual(['Sweep']);
});

test.each(hardCases.filter((each) => each.case !== 'a plan taken back' && !each.case.includes('marks dropped')))(
  'while $case streams, no move is shown that is not in its plan',
  ({ reply, moves }) => {
    const parser = new ReplyParser({ moveSet: STANDARD_MOVES });
    for (const character of reply) {
      parser.push(character);
      expect(parser.moves).toEqual(moves.slice(0, parser.moves.length));
    }
  },
);

test('a list that the model has moved on from is not played when its thinking is cut off', () => {
  const parser = new ReplyParser({ moveSet: STANDARD_MOVES });
  parser.push('Let me think.\n- Fireball\n- Throw\n\nNeither of these will');
  expect(parser.end(true).moves).toEqual([]);
});

test('a list on one endless line is played once it holds a whole plan', () => {
  const parser = new ReplyParser({ moveSet: STANDARD_MOVES });
  parser.push(`- ${'Low Kick, '.repeat(MAX_PLAN_MOVES)}Low`);
  expect(parser.moves).toHaveLength(MAX_PLAN_MOVES);
  expect(parser.finished).toBe(true);
});

describe('properties', () => {
  const move = fc.constantFrom(...MOVES);
  const marks = ['- ', '* ', '1. ', '\n', '\n\n', '\r\n', ', ', ': ', ' ', '**', '"', '[', ']', '{', '}', '```'];
  const tags = ['<think>', '</think>', '[/INST]', 'Sorry', '\u001b[2J', 'Sweep, Block, Throw, '];
  const piece = fc.oneof(move, fc.constantFrom(...marks), fc.constantFrom(...tags), fc.string({ unit: 'binary' }));
  const noise = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));

  test('any text gives a legal plan, the same however it is cut', () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1 });
    const property = fc.property(noise, sizes, (reply, cuts) => {
      const whole = parseReply(reply);
      expect(parseInChunks(reply, cuts)).toEqual(whole);
      expect(whole.moves.length).toBeLessThanOrEqual(MAX_PLAN_MOVES);
      expect(MOVES).toEqual(expect.arrayContaining(whole.moves));
    });
    fc.assert(property, { ...RUNS, numRuns: 2000 });
  });

  test('any plan survives any list style', () => {
    const property = fc.property(
      fc.array(move, { minLength: 1, maxLength: MAX_PLAN_MOVES }),
      fc.constantFrom('- ', '* ', '• ', '#. ', '#) ', '  - ', ''),
      fc.constantFrom('', '**', '*', '`', '"'),
      fc.constantFrom('\n', '\r\n', '\n\n'),
      fc.constantFrom('toString', 'toLowerCase', 'toUpperCase'),
      (plan, bullet, emphasis, lineEnd, casing) => {
        const lines = plan.map((name, at) => bullet.replace('#', `${at + 1}`) + emphasis + name[casing]() + emphasis);
        expect(parseReply(lines.join(lineEnd))).toEqual({ moves: plan, rejected: [], refusal: false });
      },
    );
    fc.assert(property, RUNS);
  });

  test('any plan survives any lists that are set aside around it', () => {
    const listOf = (moves, bullet) => moves.map((name, at) => bullet.replace('#', `${at + 1}`) + name).join('\n');
    const moves = fc.array(move, { minLength: 1, maxLength: MAX_PLAN_MOVES });
    const bullet = fc.constantFrom('- ', '#. ', '* ');
    const heading = fc.constantFrom("Don't use:", '### What they did', '**Candidates**', 'I could try:', 'Enemy:');
    const asides = fc.array(fc.tuple(heading, moves, bullet).map(([title, ...list]) => `${title}\n${listOf(...list)}`));
    const title = fc.constantFrom('Plan:', 'So:', '## Go', 'That settles it.', 'Züge:');
    const property = fc.property(asides, title, moves, bullet, asides, (before, lead, plan, mark, after) => {
      const reply = [...before, `${lead}\n${listOf(plan, mark)}`, ...after].join('\n\n');
      expect(parseReply(reply)).toEqual({ moves: plan, rejected: [], refusal: false });
    });
    fc.assert(property, RUNS);
  });

  test('a name with one letter wrong is never played', () => {
    const property = fc.property(move, fc.nat(), (name, place) => {
      const at = place % name.length;
      expect(parseReply(`- ${name.slice(0, at)}q${name.slice(at + 1)}`).moves).toEqual([]);
    });
    fc.assert(property, RUNS);
  });
});
