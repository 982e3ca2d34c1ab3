import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { Diagnostic } from '@codemirror/lint';
import type { EditorState, Text } from '@codemirror/state';
import type { EditorView, Tooltip } from '@codemirror/view';
import { FILTERS, INNER_TAGS, TAGS } from '../../../shared/prompts/sandbox';
import type { PromptProblem } from '../../../shared/prompts/template';
import {
  FOR_LOOP,
  fieldsOf,
  findVariable,
  itemOf,
  PROMPT_VARIABLES,
  type Variable,
} from '../../../shared/prompts/variables';

const LONGEST_TAG = 500;
const LOOP = /\bfor (\w+) in ([\w.]+)/g;
const ROOT: Variable = { kind: 'group', help: '', fields: { ...PROMPT_VARIABLES, forloop: FOR_LOOP } };

/** The text from the opening of the tag or value that holds this position, or null in plain text. */
function openTag(state: EditorState, position: number): string | null {
  const before = state.sliceDoc(Math.max(0, position - LONGEST_TAG), position);
  const start = Math.max(before.lastIndexOf('{{'), before.lastIndexOf('{%'));
  return start < 0 || /[}%]\}/.test(before.slice(start)) ? null : before.slice(start);
}

function pathAtEnd(tag: string): string[] {
  return (/[\w.]*$/.exec(tag)?.[0] ?? '').split('.');
}

function variableAt(path: readonly string[], root: Variable): Variable | undefined {
  return path.reduce<Variable | undefined>((owner, name) => owner && findVariable(fieldsOf(owner), name), root);
}

/** With the items that loops before this position have named. */
function rootAt(state: EditorState, position: number): Variable {
  const fields = { ...fieldsOf(ROOT) };
  for (const [, name = '', list = ''] of state.sliceDoc(0, position).matchAll(LOOP))
    fields[name] = itemOf(variableAt(list.split('.'), ROOT));
  return { kind: 'group', help: '', fields };
}

function optionsAfter(tag: string, root: Variable): Completion[] {
  if (/^\{%-?\s*\w*$/.test(tag)) return [...TAGS, ...INNER_TAGS].map((label) => ({ label }));
  if (/\|\s*\w*$/.test(tag)) return FILTERS.map((label) => ({ label }));
  const owner = variableAt(pathAtEnd(tag).slice(0, -1), root);
  return Object.entries(owner ? fieldsOf(owner) : {}).map(([label, { help }]) => ({ label, detail: help }));
}

/** Offers only what a prompt may use, where Liquid's own list has tags that read files. */
export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const tag = openTag(state, pos);
  const inQuotes = /["']/.test(tag?.replace(/"[^"]*"|'[^']*'/g, '') ?? '');
  if (tag === null || inQuotes || !(explicit || /[a-z.]$|^\{\{ ?$/i.test(tag))) return null;
  return {
    from: pos - (pathAtEnd(tag).at(-1)?.length ?? 0),
    options: optionsAfter(tag, rootAt(state, pos)),
    validFor: /^\w*$/,
  };
}

export function helpAt({ state }: EditorView, position: number): Tooltip | null {
  const word = state.wordAt(position);
  const tag = word && openTag(state, word.to);
  const variable = tag && variableAt(pathAtEnd(tag), rootAt(state, position));
  if (!word || !variable) return null;
  const dom = Object.assign(document.createElement('div'), { className: 'editor-help', textContent: variable.help });
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
}

export function diagnosticOf(doc: Text, { line, column, length, message, suggestion }: PromptProblem): Diagnostic {
  const place = doc.line(Math.min(line, doc.lines));
  const from = Math.min(place.from + column - 1, place.to);
  return { from, to: Math.min(from + length, place.to), severity: 'error', message: `${message}. ${suggestion ?? ''}` };
}
