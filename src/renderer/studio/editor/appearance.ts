import { liquid } from '@codemirror/lang-liquid';
import { HighlightStyle, LanguageSupport, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, lineNumbers, MatchDecorator, ViewPlugin } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { SEPARATOR_LINE } from '../../../shared/prompts/sections';
import './editor.css';

/** Left to itself, the Liquid mode takes the text between tags for HTML. */
const prose = StreamLanguage.define({
  token(stream) {
    stream.skipToEnd();
    return null;
  },
  languageData: { closeBrackets: { brackets: ['{'] } },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.brace, tags.operator], color: 'var(--accent)' },
  { tag: [tags.variableName, tags.propertyName, tags.atom], color: 'var(--side-1)' },
  { tag: tags.function(tags.variableName), color: 'var(--side-0)' },
  { tag: [tags.string, tags.number, tags.bool], color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--text-dim)', fontStyle: 'italic' },
]);

const separators = new MatchDecorator({
  regexp: SEPARATOR_LINE,
  decoration: Decoration.mark({ class: 'editor-separator' }),
});

const markSeparator = ViewPlugin.define(
  (view) => ({
    marks: separators.createDeco(view),
    update(change) {
      this.marks = separators.updateDeco(change, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

/** What the editor and the diff share. */
export function appearance(label: string): Extension {
  return [
    liquid({ base: new LanguageSupport(prose) }),
    syntaxHighlighting(colours),
    markSeparator,
    lineNumbers(),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  ];
}
