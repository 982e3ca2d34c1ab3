import { CompletionContext } from '@codemirror/autocomplete';
import { history, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { complete } from '../../src/renderer/studio/editor/assistance';
import { keepLineEnds, replaceSource, sourceOf } from '../../src/renderer/studio/editor/line-ends';

const open = (source) => EditorState.create({ doc: source, extensions: [history(), keepLineEnds(source)] });

test('an edit leaves the other lines their own ends, and a new line ends like the first', () => {
  const changes = [
    { from: 1, insert: '\nnew' },
    { from: 3, to: 4 },
    { from: 7, insert: '!' },
  ];
  expect(sourceOf(open('a\r\nb\nc\rd\ne').update({ changes }).state)).toBe('a\r\nnew\r\nbc\rd!\ne');
});

test('any text survives being opened, replaced and undone', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', '龍', '🥊', '\r', '\n', '\r\n', '\u2028', '\uFEFF'),
    minLength: 1,
  });
  fc.assert(
    fc.property(text, text, (first, second) => {
      let state = open(first);
      expect(sourceOf(state)).toBe(first);
      state = state.update(replaceSource(state, second)).state;
      expect(sourceOf(state)).toBe(second);
      undo({ state, dispatch: (undone) => (state = undone.state) });
      expect(sourceOf(state)).toBe(first);
    }),
    { seed: 1 },
  );
});

test.each([
  ['{{ opp', 'opponent', 'health'],
  ['{% if me.', 'health', 'timer'],
  ['{{ me.lastMoves.', 'last', 'health'],
  ['{{ moves | j', 'join', 'date'],
  ['{%- i', 'if', 'include'],
])('completion after %j offers %s and not %s', (typed, offered, withheld) => {
  const labels = complete(new CompletionContext(open(typed), typed.length, false)).options.map(({ label }) => label);
  expect(labels).toContain(offered);
  expect(labels).not.toContain(withheld);
});

test.each(['Keep away from me', '{{ timer }} me', '{{ range | default: "me'])(
  'nothing is offered after %j',
  (typed) => {
    expect(complete(new CompletionContext(open(typed), typed.length, false))).toBeNull();
  },
);
