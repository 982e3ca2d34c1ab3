import { type Random, seededRandom } from '../../src/shared/random';

export interface Species<Genome> {
  /** Tried first. */
  founders: readonly Genome[];
  create(random: Random): Genome;
  breed(mother: Genome, father: Genome, random: Random): Genome;
  name(genome: Genome): string;
}

export interface Search<Genome> {
  species: Species<Genome>;
  /** How many distinct genomes to try. */
  size: number;
  seed: number;
  /** One noisy trial, from -1 to 1. */
  trial(genome: Genome, seed: number): Promise<number>;
}

interface Tried<Genome> {
  genome: Genome;
  total: number;
  trials: number;
}

const PARENTS = 20;
const RANDOM_SHARE = 0.2;
/** A genome is tried again while it stands among the parents, up to this often, so that luck does not keep it there. */
const MOST_TRIALS = 6;
/** Taken off a mean, and less as trials mount up. */
const DOUBT = 0.25;

const worth = ({ total, trials }: Tried<unknown>) => total / trials - DOUBT / Math.sqrt(trials);

export const pick = <Item>(items: readonly Item[], random: Random) => items[Math.floor(random() * items.length)]!;

/** Steady-state evolution. Gives the best that it found, best first. */
export async function evolve<Genome>({ species, size, seed, trial }: Search<Genome>) {
  const random = seededRandom(seed);
  const names = new Set<string>();
  const founders = [...species.founders];
  let parents: Tried<Genome>[] = [];
  let trialSeed = seed * 100_000;
  while (names.size < size) {
    const parent = () => pick(parents, () => random() * random()).genome;
    const fresh = names.size < size * RANDOM_SHARE;
    const genome = founders.pop() ?? (fresh ? species.create(random) : species.breed(parent(), parent(), random));
    if (names.has(species.name(genome))) continue;
    names.add(species.name(genome));
    const tried = { genome, total: 0, trials: 0 };
    const bar = parents[PARENTS - 1] ? worth(parents[PARENTS - 1]!) : -Infinity;
    const mostTrials = fresh ? 2 : MOST_TRIALS;
    do {
      tried.total += await trial(genome, trialSeed++);
      tried.trials++;
    } while (tried.trials < mostTrials && tried.total / tried.trials > bar + DOUBT / Math.sqrt(MOST_TRIALS));
    parents = [...parents, tried].sort((a, b) => worth(b) - worth(a)).slice(0, PARENTS);
  }
  return parents.map(({ genome }) => genome);
}
