// What a real server keeps count of: its bill, its queue and its limit for each minute.
export function createBill() {
  const byModel = new Map<string, { requests: number; input: number; cached: number; output: number }>();
  const empty = () => ({ requests: 0, input: 0, cached: 0, output: 0 });
  const addTo = (total, { requests = 1, input, cached, output }) => ({
    requests: total.requests + requests,
    input: total.input + input,
    cached: total.cached + cached,
    output: total.output + output,
  });
  /** One model's tokens, or all. */
  const of = (model?: string) =>
    model ? (byModel.get(model) ?? empty()) : [...byModel.values()].reduce(addTo, empty());
  return {
    of,
    add: (model, usage) => void byModel.set(model, addTo(byModel.get(model) ?? empty(), usage)),
    /** At a price in dollars for a million tokens. */
    usd(price: { input: number; output: number; cachedInput?: number }, model?: string) {
      const { input, cached, output } = of(model);
      return (
        ((input - cached) * price.input + cached * (price.cachedInput ?? price.input) + output * price.output) / 1e6
      );
    },
  };
}

export function createSlots(count = Number.POSITIVE_INFINITY) {
  const line: (() => void)[] = [];
  const slots = {
    mostAtOnce: 0,
    /** Resolves to the time at which the request's turn came. It keeps its slot until its response closes. */
    take: (closed: Promise<unknown>) =>
      new Promise<number>((resolve) => {
        const start = () => resolve(performance.now());
        slots.mostAtOnce = Math.max(slots.mostAtOnce, line.push(start));
        if (line.length <= count) start();
        closed.then(() => {
          line.splice(line.indexOf(start), 1);
          start();
          line[count - 1]?.();
        });
      }),
  };
  return slots;
}

/** Gives the refusal for a request that is over the limit. */
export function createMinuteLimit({ requests = Number.POSITIVE_INFINITY, minuteMs = 60_000 } = {}) {
  const minutes = new Map<string, { endsAt: number; used: number }>();
  return (provider: string, model: string) => {
    const now = performance.now();
    const last = minutes.get(model);
    const minute = last && last.endsAt > now ? last : { endsAt: now + minuteMs, used: 0 };
    minutes.set(model, minute);
    return ++minute.used > requests ? { status: 429, ...askToWait(provider, Math.ceil(minute.endsAt - now)) } : null;
  };
}

function askToWait(provider: string, ms: number) {
  const seconds = Math.ceil(ms / 1000);
  const tryAgain = `Rate limit reached on requests per min (RPM). Please try again in ${ms / 1000}s.`;
  const ways = {
    // These two name no wait at all.
    bedrock: { message: 'Too many requests, please wait before trying again.' },
    mistral: { message: 'Requests rate limit exceeded' },
    openai: { message: tryAgain, headers: { 'retry-after-ms': `${ms}`, 'retry-after': `${seconds}` } },
    groq: { message: tryAgain, retryAfterSeconds: seconds },
    openrouter: {
      message: 'Rate limit exceeded: free-models-per-min.',
      headers: { 'x-ratelimit-reset': `${Date.now() + ms}` },
    },
    together: { message: 'You have reached the rate limit.', headers: { 'x-ratelimit-reset': `${seconds}` } },
  };
  return ways[provider] ?? { message: 'Too many requests in a minute.', retryAfterSeconds: seconds };
}
