import type { Identity } from '../../shared/fighter';
import { KINDS } from '../../shared/fighter-kinds';
import { groupBy } from '../../shared/group-by';

const DETAILS: ((identity: Identity) => string | undefined)[] = [
  ({ entry }) => entry.spec,
  ({ kind, version = 1 }) => (KINDS[kind].scripted ? `version ${version}` : undefined),
  ({ origin }) => origin,
  ({ entry }) => entry.prompt?.label,
  ({ entry }) => entry.sampling && `temperature ${entry.sampling.temperature}`,
  ({ entry }) => entry.sampling && `${entry.sampling.maxTokens} tokens`,
  ({ entry }) => entry.sampling && `reasoning ${entry.sampling.reasoning}`,
  ({ entry }) => (entry.sampling?.grammar ? 'grammar' : undefined),
];

/** What is left of a name to the eye. */
function look(name: string): string {
  return name.normalize('NFKC').replace(/[\s\p{C}]/gu, '');
}

function lookalikes<Named extends { name: string }>(fighters: readonly Named[]): Named[][] {
  return [...groupBy(fighters, ({ name }) => look(name)).values()].filter((alike) => alike.length > 1);
}

/** Where fighters share a name, adds what tells them apart, or failing that their order in the list. */
export function withDistinctNames<Fighter extends Identity>(fighters: readonly Fighter[]): Fighter[] {
  const named = fighters.map((fighter) => ({ ...fighter }));
  for (const alike of lookalikes(named)) {
    const telling = DETAILS.filter((detail) => new Set(alike.map(detail)).size > 1);
    for (const fighter of alike) {
      const details = telling.flatMap((detail) => detail(fighter) ?? []).filter((text) => text !== fighter.name);
      if (details.length > 0) fighter.name += ` (${details.join(', ')})`;
    }
  }
  for (let clashes = lookalikes(named); clashes.length > 0; clashes = lookalikes(named)) {
    for (const alike of clashes) {
      for (const [index, fighter] of alike.entries()) fighter.name += ` #${index + 1}`;
    }
  }
  return named;
}
