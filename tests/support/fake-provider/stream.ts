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

/** Returns what the reply is billed. */
export function streamReply(response, wire, request, script) {
  const { firstTokenMs, tokensPerSecond, proseTokens = 0 } = script.profile;
  const { fault, thinking, toolCalls = [], usageAfterMs = 0 } = script;
  const [text, reasoning] = script.allInReasoning ? ['', script.text] : [script.text, script.reasoning ?? ''];
  const all = [
    ...encode(wire, text, reasoning, proseTokens),
    ...toolCalls.flatMap(wire.toolCall).map((frame) => Buffer.from(frame)),
  ];
  const cap = request.maxTokens ?? Number.POSITIVE_INFINITY;
  const hidden = Math.min(thinking?.tokens ?? 0, cap);
  const thinkingMs = hidden && ((thinking.ms ?? 0) * hidden) / thinking.tokens;
  const breaksOff = ['cut', 'unfinished', 'stall', 'malformed', 'overloaded'].includes(fault);
  const limit = breaksOff ? TOKENS_PER_LINE + 1 : cap - hidden;
  const tokens = all.slice(0, limit);
  const count = fault === 'endless' ? Number.POSITIVE_INFINITY : tokens.length;
  const gapMs = Math.max(1000 / tokensPerSecond, fault === 'endless' ? 0.05 : 0);
  const usage = {
    input: Math.ceil((request.system.length + request.turn.length) / 4),
    output: hidden + tokens.length,
    hidden,
    cached: 0,
    ...script.usage,
  };
  const startedAt = script.startedAt ?? request.receivedAt;
  const dueAt = (index) => startedAt + firstTokenMs + thinkingMs + index * gapMs;

  let sent = 0;
  let timer;
  let keepingAlive;
  response.once('close', () => {
    clearTimeout(timer);
    clearInterval(keepingAlive);
  });

  function opening() {
    if (response.headersSent) return [];
    response.writeHead(200, { 'content-type': wire.contentType });
    return wire.start(usage);
  }

  function finish(frames) {
    if (fault === 'cut') return response.write(join(frames), () => response.destroy());
    if (fault === 'stall') return response.write(join(frames));
    if (fault === 'unfinished') return response.end(join(frames));
    if (fault === 'malformed') return response.end(join([...frames, wire.garbage]));
    if (fault === 'overloaded') return response.end(join([...frames, wire.overloaded()]));
    const stop = script.stop ?? (all.length > tokens.length ? 'length' : toolCalls.length > 0 ? 'tool' : 'end');
    // A chat-completions server counts only when asked to, except for Mistral's.
    const counts = script.usage !== null && (request.asksForUsage !== false || request.provider === 'mistral');
    const ending = wire.end(stop, counts ? usage : null);
    if (!usageAfterMs) return response.end(join([...frames, ...ending]));
    const usageAt = ending.length > 1 ? ending.findIndex((frame) => Buffer.from(frame).includes('"usage"')) : 0;
    response.write(join([...frames, ...ending.slice(0, usageAt)]));
    timer = setTimeout(() => response.end(join(ending.slice(usageAt))), usageAfterMs);
  }

  function tick() {
    const now = performance.now();
    if (dueAt(sent) <= now) {
      clearInterval(keepingAlive);
      const frames: unknown[] = opening();
      if (sent === 0 && hidden && wire.signature) frames.push(wire.signature);
      while (sent < count && dueAt(sent) <= now) frames.push(tokens[sent++ % tokens.length]);
      if (sent === count) return finish(frames);
      response.write(frames.length === 1 ? frames[0] : join(frames));
    }
    timer = setTimeout(tick, Math.ceil(dueAt(sent) - now));
  }

  if (thinking?.keepAliveMs) {
    keepingAlive = setInterval(() => response.write(join([...opening(), wire.keepAlive])), thinking.keepAliveMs);
  }
  tick();
  return usage;
}
