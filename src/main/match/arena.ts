import { createHash } from 'node:crypto';
import { UsageError } from '../../shared/errors';
import type { Entry, Identity, ModelSpec, PromptVersion } from '../../shared/fighter';
import { parseSpec } from '../../shared/fighter-spec';
import { bySide } from '../../shared/game';
import { asksForOrders } from '../../shared/prompts/fighter-prompt';
import { compilePrompt } from '../../shared/prompts/template';
import { checkCast, withEngine } from './cast';
import { takeServers } from './crowding';
import { identify, samplingOf } from './identity';
import { Match, type MatchParts } from './match';
import { scoresLatency } from './pacer';
import type { Arena, RunningMatch } from './running-match';

interface ArenaParts extends MatchParts {
  store: MatchParts['store'] & { renamed?(fighter: Identity): Identity };
  /** Which weights a model's name stands for now, where the name does not say. */
  originOf?(spec: ModelSpec): string | null;
}

export function createArena(parts: ArenaParts): Arena & { close(): Promise<void> } {
  const running = new Map<string, RunningMatch>();
  let latestFight: RunningMatch | undefined;

  function identifyChecked(entry: Entry): Identity {
    const spec = parseSpec(entry.spec);
    if (spec.kind === 'model') {
      try {
        parts.models.check(spec, samplingOf(entry));
      } catch (error) {
        // Whoever chose a fighter by its name may not know which model or settings it has.
        if (error instanceof UsageError && entry.nickname) error.message = `${entry.nickname}: ${error.message}`;
        throw error;
      }
      if (entry.prompt) checkSuits(entry.prompt, spec);
    }
    const origin = spec.kind === 'model' && parts.originOf?.(spec);
    const identity = origin ? withOrigin(identify(entry), origin) : identify(entry);
    return parts.store.renamed?.(identity) ?? identity;
  }

  return {
    identify: identifyChecked,
    start(request) {
      checkCast(withEngine(parts.games, request), request.entries);
      const identities = bySide((side) => identifyChecked(request.entries[side]));
      // A series waits for room by itself, and a fight takes the place of the last one.
      const others = request.series ? [] : [...running.values()].filter((match) => match.snapshot().series);
      const release = takeServers(parts.models, others, { entries: request.entries, timed: scoresLatency(request) });
      const match = new Match(parts, request, identities);
      const forget = (): void => {
        running.delete(match.id);
        release();
      };
      running.set(match.id, match);
      if (!request.series) latestFight = match;
      match.done.then(forget, forget);
      return match;
    },
    running: () => [...running.values()],
    find: (id) => (id === latestFight?.id ? latestFight : running.get(id)),
    latestFight: () => latestFight,
    async close() {
      const matches = [...running.values()];
      for (const match of matches) match.stop();
      await Promise.allSettled(matches.map((match) => match.done));
    },
  };
}

function checkSuits(prompt: PromptVersion, { orders }: ModelSpec): void {
  compilePrompt(prompt.source);
  if (asksForOrders(prompt) !== !orders) return;
  const [asked, given] = orders ? ['move lists', 'standing orders'] : ['standing orders', 'move lists'];
  throw new UsageError(
    `The prompt "${prompt.label}" asks for ${asked}, and this fighter gives ${given}.`,
    orders ? 'Use the prompt "orders", or a copy of it.' : 'Use another prompt, or end the fighter with :orders.',
  );
}

function withOrigin(identity: Identity, origin: string): Identity & { origin: string } {
  const key = createHash('sha256').update(`${identity.key} ${origin}`).digest('hex').slice(0, identity.key.length);
  return { ...identity, key, origin };
}
