/** Each family of models spells its own, such as `<seed:think>`, `<|begin_of_thought|>` and `[THINK]`. */
const NAMED_TAG =
  /[<◁]\|?\/?[\w:]{0,12}(?:think|thought|reasoning|scratchpad|analysis|reflection)\w{0,12}\|?[>▷]|\[\/?think\]/;
/** gpt-oss and Gemma name a channel instead. A server that drops gpt-oss's marks leaves their words run together. */
const CHANNEL_TAG = /<\|channel\|>.{0,80}?<\|message\|>|assistantfinal|<\|channel>thought|<channel\|>/;
const REASONING_TAG = new RegExp(`${NAMED_TAG.source}|${CHANNEL_TAG.source}`, 'gi');
const CLOSES = /\/|end|final|commentary|^<channel/i;

export type Passage = { kind: 'text'; text: string } | { kind: 'open' | 'close' };

/** Cuts text at the tags that models put around their reasoning. */
export function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  let start = 0;
  for (const tag of text.matchAll(REASONING_TAG)) {
    passages.push(
      { kind: 'text', text: text.slice(start, tag.index) },
      { kind: CLOSES.test(tag[0]) ? 'close' : 'open' },
    );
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

const ALWAYS_THINKS =
  /\b(o[134]|r1|qwq|gpt-5(?!\.\d|.*chat)|gpt-[\d.]+-pro|gpt-oss|gemini-[\d.]+-pro|magistral|thinking|reasoner)\b/i;

/** Judged by its name: it thinks at length even when no reasoning is asked for. */
export function alwaysThinks(model: string): boolean {
  return ALWAYS_THINKS.test(model);
}
