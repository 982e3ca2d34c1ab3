// Plays one scripted reply down one response, token by token.
export interface Profile {
  firstTokenMs: number;
  tokensPerSecond: number;
  /** Tokens of prose after the reply. */
  proseTokens?: number;
}

export const PROFILES = {
  instant: { firstTokenMs: 0, tokensPerSecond: Number.POSITIVE_INFINITY },
  fast: { firstTokenMs: 200, tokensPerSecond: 100 },
  typical: { firstTokenMs: 400, tokensPerSecond: 50 },
  slow: { firstTokenMs: 900, tokensPerSecond: 25 },
  chatty: { firstTokenMs: 400, tokensPerSecond: 50, proseTokens: 60 },
} satisfies Record<string, Profile>;

const TOKENS_PER_LINE = 4;
const LONGEST_MOVE_LINE = 24;
const PROSE = 'I chose this plan because it keeps the pressure on, and leaves room to answer. '.match(/\S+ /g)!;

/** When the first line is complete: no fighter can react sooner. */
export const floorMs = ({ firstTokenMs, tokensPerSecond }: Profile) =>
  firstTokenMs + ((TOKENS_PER_LINE - 1) * 1000) / tokensPerSecond;

/** A short line is four tokens, the last with its line end. A long one is a token a word. */
function tokenize(text) {
  return (text.match(/[^\n]*\n|[^\n]+/g) ?? []).flatMap((line) => {
    if (line.length > LONGEST_MOVE_LINE) return line.match(/\s*\S+\s*|\s+/g);
    const letters = [...line];
    const cut = (index) => Math.floor((index * letters.length) / TOKENS_PER_LINE);
    return Array.from({ length: TOKENS_PER_LINE }, (_, i) => letters.slice(cut(i), cut(i + 1)).join('')).filter(
      Boolean,
    );
  });
}

/** Encoding is most of a reply's cost, and benchmarks repeat a few replies. */
const encodedByWire = new Map();

function encode(wire, text, reasoning, proseTokens) {
  if (!encodedByWire.has(wire) || encodedByWire.get(wire).size > 1000) encodedByWire.set(wire, new Map());
  const cache = encodedByWire.get(wire);
  const key = `${proseTokens}\0${reasoning}\0${text}`;
  if (!cache.has(key)) {
    const prose = Array.from({ length: proseTokens }, (_, index) => PROSE[index % PROSE.length]);
    const frames = [...tokenize(reasoning).map(wire.reasoning), ...[...tokenize(text), ...prose].map(wire.text)];
    cache.set(
      key,
      frames.map((frame) => Buffer.from(frame)),
    );
  }
  return cache.get(key);
}

const join = (frames) => Buffer.concat(frames.map((frame) => Buffer.from(frame)));

export function streamReply(response, wire, request, script) {
  const { firstTokenMs, tokensPerSecond, proseTokens = 0 } = script.profile;
  const { fault } = script;
  const all = encode(wire, script.text, script.reasoning ?? '', proseTokens);
  const breaksOff = ['cut', 'unfinished', 'stall', 'malformed', 'overloaded'].includes(fault);
  const limit = breaksOff ? TOKENS_PER_LINE + 1 : (request.maxTokens ?? all.length);
  const tokens = all.slice(0, limit);
  const count = fault === 'endless' ? Number.POSITIVE_INFINITY : tokens.length;
  const gapMs = Math.max(1000 / tokensPerSecond, fault === 'endless' ? 0.05 : 0);
  const usage = {
    input: Math.ceil((request.system.length + request.turn.length) / 4),
    output: tokens.length,
    cached: 0,
    ...script.usage,
  };
  const dueAt = (index) => request.receivedAt + firstTokenMs + index * gapMs;

  let sent = 0;
  let timer;
  response.once('close', () => clearTimeout(timer));

  function finish(frames) {
    if (fault === 'cut') return response.write(join(frames), () => response.destroy());
    if (fault === 'stall') return response.write(join(frames));
    if (fault === 'unfinished') return response.end(join(frames));
    if (fault === 'malformed') return response.end(join([...frames, wire.garbage]));
    if (fault === 'overloaded') return response.end(join([...frames, wire.overloaded()]));
    const stop = script.stop ?? (all.length > tokens.length ? 'length' : 'end');
    // A chat-completions server counts only when asked to, except for Mistral's.
    const counts = script.usage !== null && (request.asksForUsage !== false || request.provider === 'mistral');
    response.end(join([...frames, ...wire.end(stop, counts ? usage : null)]));
  }

  function tick() {
    const now = performance.now();
    if (dueAt(sent) <= now) {
      const frames: unknown[] = [];
      if (!response.headersSent) {
        response.writeHead(200, { 'content-type': wire.contentType });
        frames.push(...wire.start(usage));
      }
      while (sent < count && dueAt(sent) <= now) frames.push(tokens[sent++ % tokens.length]);
      if (sent === count) return finish(frames);
      response.write(frames.length === 1 ? frames[0] : join(frames));
    }
    timer = setTimeout(tick, Math.ceil(dueAt(sent) - now));
  }
  tick();
}
