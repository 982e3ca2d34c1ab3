import { unifiedMergeView } from '@codemirror/merge';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type JSX, useEffect, useRef } from 'react';
import type { PromptVersion } from '../../../shared/fighter';
import { appearance } from './appearance';

export function PromptDiff({ before, after }: { before: PromptVersion; after: PromptVersion }): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const label = `Changes from ${before.label} to ${after.label}`;

  useEffect(() => {
    const { doc: original } = EditorState.create({ doc: before.source });
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: after.source,
      extensions: [
        appearance(label),
        EditorState.readOnly.of(true),
        unifiedMergeView({ original, mergeControls: false, collapseUnchanged: { margin: 1, minSize: 2 } }),
      ],
    });
    return () => view.destroy();
  }, [before.source, after.source, label]);

  return (
    <div className="editor editor-diff">
      <div ref={parent} className="editor-text" />
      <p className="editor-status dim">
        {before.source === after.source ? (
          `${before.label} and ${after.label} have the same text.`
        ) : (
          <>
            <del className="truncate">{before.label}</del>
            <ins className="truncate">{after.label}</ins>
          </>
        )}
      </p>
    </div>
  );
}
