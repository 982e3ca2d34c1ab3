export const TURN_SEPARATOR = '=== turn ===';
export const LINE_END = /\r\n|\r|\n/g;

export const SEPARATOR_LINE = /^\uFEFF?[\t\p{Zs}]*={2,}[\t\p{Zs}]*turn[\t\p{Zs}]*={2,}[\t\p{Zs}]*(?:\r\n|\r|\n|$)/gimu;
const BYTE_ORDER_MARK = '\uFEFF';

/** A stretch of a prompt's text, with where it starts. */
export interface Section {
  text: string;
  offset: number;
}

interface Sections {
  system: Section;
  /** Null when the prompt has no separator. */
  turn: Section | null;
  separators: Section[];
}

export function splitSections(source: string): Sections {
  const start = source.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  const between = (from: number, to?: number): Section => ({ text: source.slice(from, to), offset: from });
  const separators = Array.from(source.matchAll(SEPARATOR_LINE), (found) => ({ text: found[0], offset: found.index }));
  const [first] = separators;
  return {
    system: between(start, first?.offset),
    turn: first ? between(first.offset + first.text.length) : null,
    separators,
  };
}
