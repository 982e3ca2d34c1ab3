const NAMES = 'think|thinking|thought|reasoning|scratchpad';
const REASONING_TAG = new RegExp(`<(/?)(?:${NAMES})>|\\[(/?)think\\]`, 'gi');

export type Passage = { kind: 'text'; text: string } | { kind: 'open' | 'close' };

/** Cuts text at the tags that models put around their reasoning. */
export function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  let start = 0;
  for (const tag of text.matchAll(REASONING_TAG)) {
    passages.push({ kind: 'text', text: text.slice(start, tag.index) }, { kind: tag[1] || tag[2] ? 'close' : 'open' });
    start = tag.index + tag[0].length;
  }
  passages.push({ kind: 'text', text: text.slice(start) });
  return passages;
}

/** Some chat templates open the reasoning themselves, so that the reply holds only the closing tag. */
export function startsInReasoning(reply: string): boolean {
  return passagesOf(reply)[1]?.kind === 'close';
}

export function splitReasoning(reply: string): { reasoning: string; answer: string } {
  const parts = { reasoning: '', answer: '' };
  let inside = startsInReasoning(reply);
  for (const passage of passagesOf(reply)) {
    if (passage.kind === 'text') parts[inside ? 'reasoning' : 'answer'] += passage.text;
    else inside = passage.kind === 'open';
  }
  return parts;
}
