import { invertedEffects } from '@codemirror/commands';
import { type EditorState, type Extension, StateEffect, StateField, type TransactionSpec } from '@codemirror/state';
import { LINE_END } from '../../../shared/prompts/sections';

const setLineEnds = StateEffect.define<readonly string[]>();

/** CodeMirror forgets how each line ended, so that is kept beside it. A new line ends as the first one does. */
const lineEnds = StateField.define<readonly string[]>({
  create: () => [],
  update(before, { changes, effects, startState: { doc } }) {
    const given = effects.findLast((effect) => effect.is(setLineEnds));
    if (given || changes.empty) return given?.value ?? before;
    let ends = before;
    changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
      const shift = ends.length - before.length - 1;
      const added = new Array<string>(inserted.lines - 1).fill(before[0] ?? '\n');
      ends = ends.slice(0, doc.lineAt(from).number + shift).concat(added, ends.slice(doc.lineAt(to).number + shift));
    });
    return ends;
  },
});

function endsOf(source: string): string[] {
  return source.match(LINE_END) ?? [];
}

export function keepLineEnds(source: string): Extension {
  return [
    lineEnds.init(() => endsOf(source)),
    invertedEffects.of(({ docChanged, startState }) =>
      docChanged ? [setLineEnds.of(startState.field(lineEnds))] : [],
    ),
  ];
}

export function sourceOf(state: EditorState): string {
  const ends = state.field(lineEnds);
  return Array.from(state.doc.iterLines(), (line, index) => line + (ends[index] ?? '')).join('');
}

export function replaceSource({ doc }: EditorState, source: string): TransactionSpec {
  return { changes: { from: 0, to: doc.length, insert: source }, effects: setLineEnds.of(endsOf(source)) };
}
