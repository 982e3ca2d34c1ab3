import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { diagnosticCount, setDiagnostics } from '@codemirror/lint';
import { Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars, hoverTooltip, keymap } from '@codemirror/view';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { type JSX, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { formatCount } from '../../../shared/format';
import type { PromptProblem } from '../../../shared/prompts/template';
import { appearance } from './appearance';
import { complete, diagnosticOf, helpAt } from './assistance';
import { keepLineEnds, replaceSource, sourceOf } from './line-ends';
import { VariableList } from './variable-list';

interface PromptEditorProps {
  source: string;
  problems: readonly PromptProblem[];
  onChange(source: string): void;
  /** Ctrl or Cmd with Enter. */
  onSubmit(): void;
  /** Ctrl or Cmd with S. */
  onSave(): void;
}

/** Give it a new `key` for another prompt, so that undo cannot cross from one to the other. */
export function PromptEditor({ source, problems, onChange, onSubmit, onSave }: PromptEditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const change = useEffectEvent(onChange);
  const press = useEffectEvent((key: 'submit' | 'save'): boolean => {
    (key === 'save' ? onSave : onSubmit)();
    return true;
  });
  const initialSource = useEffectEvent(() => source);

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: initialSource(),
      extensions: [
        appearance('Prompt text'),
        keepLineEnds(initialSource()),
        history(),
        closeBrackets(),
        highlightActiveLine(),
        highlightSpecialChars(),
        autocompletion({ override: [complete], icons: false }),
        hoverTooltip(helpAt),
        keymap.of([
          { key: 'Mod-Enter', run: () => press('submit') },
          { key: 'Mod-s', run: () => press('save') },
          { key: 'Tab', run: acceptCompletion },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.updateListener.of(({ transactions, state }) => {
          const typed = transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote));
          if (typed) change(sourceOf(state));
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    if (sourceOf(view.state) !== source) {
      const annotations = [Transaction.remote.of(true), isolateHistory.of('full')];
      view.dispatch({ ...replaceSource(view.state, source), annotations });
    }
  }, [source]);

  useEffect(() => {
    const view = editor.current;
    if (!view || problems.length + diagnosticCount(view.state) === 0) return;
    view.dispatch(
      setDiagnostics(
        view.state,
        problems.map((problem) => diagnosticOf(view.state.doc, problem)),
      ),
    );
  }, [problems]);

  function goTo(problem: PromptProblem): void {
    const view = editor.current;
    if (!view) return;
    const { from, to } = diagnosticOf(view.state.doc, problem);
    view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.focus();
  }

  const [first] = problems;
  return (
    <div className="editor">
      <div ref={parent} className="editor-text" />
      <div className="editor-status">
        <output className="grow" aria-label="Problems">
          {first ? (
            <button type="button" className="editor-problem" onClick={() => goTo(first)}>
              <CircleAlert size={14} />
              <span>
                Line {first.line}: {first.message}. <span className="dim">{first.suggestion}</span>
                {problems.length > 1 && ` (${formatCount(problems.length - 1)} more)`}
              </span>
            </button>
          ) : (
            <span className="row dim">
              <CircleCheck size={14} /> No problems
            </span>
          )}
        </output>
        <VariableList />
      </div>
    </div>
  );
}
