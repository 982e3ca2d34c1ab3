import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UsageError } from '../../src/shared/errors';
import { CLASSIC_PROMPT, DEFAULT_PROMPT, SHIPPED_PROMPTS } from '../../src/shared/prompts/shipped';
import { checkPrompt, compilePrompt } from '../../src/shared/prompts/template';
import { VARIABLE_PATHS } from '../../src/shared/prompts/variables';
import { isPowerMove, MOVES } from '../support/moves';
import { situation } from './situation';

const render = (source, changes = {}) => compilePrompt(source).render(situation(changes));
const problems = (source) => checkPrompt(source).problems;
const UNKNOWN = { distance: null, range: 'unknown', incomingFireball: null };

describe('sections', () => {
  test.each(['\n', '\r\n', '\r'])('split at the separator with the line end %j', (end) => {
    expect(render(`\uFEFFa${end}b${end}  === turn === \t${end}c${end}{{ timer }}`)).toEqual({
      system: `a${end}b${end}`,
      turn: `c${end}42`,
    });
  });

  test.each(['===TURN===', '==== Turn ====', '===\u00a0turn\u00a0==='])('split at a separator typed as %j', (line) => {
    expect(render(`a\n${line}\nb`)).toEqual({ system: 'a\n', turn: 'b' });
  });

  test('a prompt with no separator gets the default turn', () => {
    expect(render('Be bold.')).toEqual({ system: 'Be bold.', turn: render(DEFAULT_PROMPT.source).turn });
  });

  test('text in any language survives', () => {
    const text = fc.string({
      unit: fc.oneof(fc.string({ unit: 'grapheme', maxLength: 2 }), fc.constantFrom('\r', '\n')),
    });
    fc.assert(
      fc.property(text, (words) => {
        fc.pre(!/\{[{%]/.test(words));
        expect(render(`昇${words}\n=== turn ===\nض${words}`)).toEqual({ system: `昇${words}\n`, turn: `ض${words}` });
      }),
      { seed: 1 },
    );
  });
});

describe('problems', () => {
  test.each([
    ['a\r\nb\r{{ distnce }}', 3, 'Unknown variable "distnce"', '"distance"'],
    ['{{ health }}', 1, 'Unknown variable', '"me.health"'],
    ['a\n=== turn ===\n{% if false %}\n{{ me.helth }}{% endif %}', 4, 'Unknown property "helth"', '"health"'],
    ['{% assign foe = opponent %}{{ foe.meeter }}', 1, 'Unknown property', '"meter"'],
    ['{% for m in moves %}{% endfor %}{{ m }}', 1, 'Unknown variable "m"', '"me"'],
    ['{% case range %}{% when rnage %}{% endcase %}', 1, 'Unknown variable', '"range"'],
    ['{{ 1 | plus: tmer }}', 1, 'Unknown variable', '"timer"'],
    ['{% for i in (1..rond) %}{% endfor %}x', 1, 'Unknown variable', '"round"'],
    ['{% cycle "a", scor %}', 1, 'Unknown variable', '"score"'],
    ['{{ moves | jion }}', 1, 'Unknown filter "jion"', '"join"'],
    ['{{ me }}', 1, 'group of values', 'health'],
    ['{% if timer > %}x{% endif %}', 1, 'incomplete', 'operator'],
    ['a\n{% if timer %}', 2, '"if" is never closed', 'endif'],
    ['{% if timer %}{% elseif round %}{% endif %}', 1, 'Unknown tag', '"elsif"'],
    ['a\n{{ timer', 2, 'not closed', '{{ }}'],
    ['a\n=== turn ===\nb\n=== turn ===\n', 4, 'only once', 'Remove'],
    ['a\n=== turn ===\n ', 3, 'turn is empty', 'default turn'],
    [' \n', 1, 'prompt is empty', 'Tell'],
    ['{% include "package.json" %}', 1, 'cannot read files', 'Paste'],
    ['{% liquid\nrender "package.json" %}', 2, 'cannot read files', 'Paste'],
    ['{% layout "package.json" %}', 1, 'cannot read files', 'Paste'],
    ['{{ me.constructor }}', 1, 'Unknown property', 'health'],
    ['{{ me["__proto__"] }}', 1, 'Unknown property', 'health'],
    ['{% assign k = "constructor" %}{{ me[k] }}', 1, 'Only a list', 'property'],
  ])('%j is refused on line %i', (source, line, message, suggestion) => {
    expect(problems(source)).toMatchObject([
      { line, message: expect.stringContaining(message), suggestion: expect.stringContaining(suggestion) },
    ]);
    expect(() => compilePrompt(source)).toThrow(UsageError);
    expect(() => compilePrompt(source)).toThrow(`line ${line}`);
  });

  test('all are listed, each with its place', () => {
    expect(problems('x {{ aa }}\r\n{{ me.bbb | cccc }}')).toMatchObject([
      { line: 1, column: 6, length: 2 },
      { line: 2, column: 7, length: 3 },
      { line: 2, column: 13, length: 4 },
    ]);
  });

  test('any jumble of Liquid either renders or has a problem on one of its lines', () => {
    const pieces = '{{ }} {% %} if endif for in endfor me . health moves | join : " ( ) .. 1 [ ] \n not == raw'.split(
      ' ',
    );
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces, ' '), { maxLength: 14 }), (parts) => {
        const source = parts.join(' ');
        const check = checkPrompt(source);
        expect(check.prompt === null).toBe(check.problems.length > 0);
        for (const { line } of check.problems) expect(line).toBeLessThanOrEqual(source.split('\n').length);
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});

describe('limits', () => {
  const doubling = (step) => `{% assign a = "0123456789" %}{% for i in (1..40) %}${step}{% endfor %}`;
  test.each([
    ['size', 'x'.repeat(100_001), 'at most 100,000 characters'],
    ['tags', '{{ 1 }}'.repeat(2001), 'at most 2,000 tags'],
    ['a huge range', '{% for i in (1..999999999) %}{% endfor %}', 'memory'],
    ['empty loops', '{% for i in (1..400) %}{% for j in (1..400) %}{% endfor %}{% endfor %}', 'too long'],
    ['long conditions', `{% for i in (1..999) %}{% if ${'1 and '.repeat(900)}1 %}{% endif %}{% endfor %}`, 'too long'],
    ['output', `{% for i in (1..200) %}${'x'.repeat(1000)}{% endfor %}`, 'grows past'],
    ['capture', doubling('{% capture a %}{{ a }}{{ a }}{% endcapture %}'), 'grows past'],
    ['append', doubling('{% assign a = a | append: a %}'), 'memory'],
    ['a costly filter', `{{ "a${' '.repeat(5000)}b" | split: " " }}`, 'at most 2000'],
  ])('%s', (_name, source, message) => {
    expect(problems(source)[0].message).toContain(message);
  });

  test('a limit met only in some situations fails that render, and no other', () => {
    const prompt = compilePrompt('a\n{% if timer < 5 %}{% for i in (1..99999) %}{% endfor %}{% endif %}');
    expect(() => prompt.render(situation({ timer: 1 }))).toThrow('line 2');
    expect(prompt.render(situation()).system).toBe('a\n');
  });
});

describe('values', () => {
  test('every documented variable is in a situation', () => {
    for (const { path } of VARIABLE_PATHS) expect(situation()).toHaveProperty(path);
  });

  test('an unknown distance is nil, and neither short nor long', () => {
    const source = '{% if distance < 50 %}short{% elsif distance >= 50 %}long{% elsif distance == nil %}nil{% endif %}';
    expect([null, 0, 60].map((distance) => render(source, { distance }).system)).toEqual(['nil', 'short', 'long']);
  });

  test('loops, captures and counters work, and leave the situation alone', () => {
    const source = `{% capture all %}{% for m in opponent.lastMoves %}{{ forloop.index }}{{ m | upcase }}{% endfor -%}
      {% endcapture %}{{ all }} {{ moves[0] }} {% increment timer %}`;
    const prompt = compilePrompt(source);
    const now = situation();
    expect([prompt.render(now).system, now.timer]).toEqual(['1SWEEP2BLOCK Move Closer 42', 42]);
  });
});

describe.each(SHIPPED_PROMPTS)('the $label prompt', ({ source, label }) => {
  const powerMoves = MOVES.filter(isPowerMove);

  test('has a system text that never varies', () => {
    expect(render(source, { ...UNKNOWN, powerMoves, score: -5, timer: 3 }).system).toBe(render(source).system);
  });

  // An order is for later, so it may name any move.
  test.skipIf(label === 'orders')('names power moves only with the meter', () => {
    for (const move of powerMoves) {
      expect(Object.values(render(source)).join()).not.toContain(move);
      expect(render(source, { powerMoves }).turn).toContain(move);
    }
  });

  test('says when the distance is unknown', () => {
    expect(render(source, UNKNOWN).turn).toContain('unknown');
    expect(render(source).turn).not.toContain('unknown');
  });
});

test('default states health, time and threats; classic says who leads', () => {
  expect(render(DEFAULT_PROMPT.source, { incomingFireball: true }).turn).toMatch(
    /42 seconds.*160.*93.*fireball is coming/s,
  );
  expect(render(CLASSIC_PROMPT.source).turn).toContain('winning');
  expect(render(CLASSIC_PROMPT.source, { score: -1 }).turn).toContain('losing');
});
