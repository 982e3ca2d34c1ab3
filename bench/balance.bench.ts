// Usage: npm run bench -- balance [PART] [SEED] [SIZE]
// PART is all, ladder, master, reader, textbook or orders. Tune on one SEED, and report on another.

import { STANDARD_MOVES } from '../src/games/standard-moves';
import { readOrders } from '../src/main/agents/orders/read-orders';
import { LADDER } from '../src/shared/fighter';
import { type Orders, writeOrders } from '../src/shared/orders';
import { blind, bot, coach, PACES, type Partner, record } from '../tests/support/sparring';
import { TEXTBOOK_ORDERS } from '../tests/support/textbook';
import { adaptedOrders } from './balance/adapting';
import { evolve, type Species } from './balance/evolve';
import { LISTS, ordersFrom } from './balance/species';
import { heading, report } from './report';

const [part = 'all', ...numbers] = process.argv.slice(2);
const [seed = 1, size = 2000] = numbers.map(Number);
/** The best of a search play a heat, and its winner the final, each on seeds that did not choose them. */
const HEAT = { entrants: 5, matches: 20, seed: 500_000_000 + seed * 1000 };
const FINAL = { matches: 60, seed: 600_000_000 + seed * 1000 };

const textbook = coach(() => TEXTBOOK_ORDERS);
const fixed = (orders: Orders) => coach(() => writeOrders(orders));
const percent = async (first: Partner, second: Partner, matches = FINAL.matches) =>
  100 * (await record(first, second, matches, FINAL.seed)).share;

async function strongest<Genome>(
  species: Species<Genome>,
  field: (genome: Genome) => Partner,
  foes: Partner[],
  tries: number,
) {
  const trial = async (genome: Genome, matchSeed: number) =>
    (await record(field(genome), foes[(matchSeed >> 1) % foes.length]!, 1, matchSeed)).lead;
  const heat = [];
  for (const genome of (await evolve({ species, size: tries, seed, trial })).slice(0, HEAT.entrants)) {
    let score = 0;
    for (const foe of foes) {
      const { share, lead } = await record(field(genome), foe, Math.ceil(HEAT.matches / foes.length), HEAT.seed);
      score += share + lead;
    }
    heat.push({ genome, score });
  }
  return heat.sort((a, b) => b.score - a.score).map(({ genome }) => genome);
}

async function searchLists(name: string, foe: Partner, atMost?: number) {
  heading(`The best of ${size} blind replies at each pace, against ${name}`);
  const shares = [];
  for (const pace of PACES) {
    const best = await strongest(LISTS, (moves) => blind(moves, pace), [foe], size);
    report(
      `${pace}: ${best[0]!.join(', ')}`,
      await percent(blind(best[0]!, pace), foe),
      '%',
      atMost ? { atMost } : undefined,
    );
    for (const moves of best) shares.push(await percent(textbook, blind(moves, pace), HEAT.matches));
  }
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  report(`Textbook orders against the ${shares.length} best of them, on average`, mean, '%', { atLeast: 80 });
  report('And at worst', Math.min(...shares), '%', { atLeast: 55 });
}

const PARTS = {
  async ladder() {
    heading('The ladder');
    for (const [rung, upper] of LADDER.entries()) {
      for (const lower of LADDER.slice(Math.max(0, rung - 2), rung)) {
        report(`bot:${upper} beats bot:${lower}`, await percent(bot(upper), bot(lower), 40), '%', { atLeast: 60 });
      }
    }
    for (const yardstick of ['spammer', 'reader'] as const) {
      for (const name of LADDER.slice(1)) {
        report(`bot:${yardstick} beats bot:${name}`, await percent(bot(yardstick), bot(name), 40), '%');
      }
    }
  },
  master: () => searchLists('bot:master', bot('master'), 15),
  reader: () => searchLists('bot:reader', bot('reader'), 30),
  textbook: () => searchLists('textbook orders', textbook),
  async orders() {
    heading('Orders');
    report('Adapted orders against the textbook’s', await percent(coach(adaptedOrders), textbook), '%', {
      atLeast: 65,
    });
    const known = readOrders(TEXTBOOK_ORDERS, STANDARD_MOVES).orders;
    const field = [textbook, bot('master'), bot('reader')];
    const [best] = await strongest(ordersFrom([known]), fixed, field, size / 4);
    const [counter] = await strongest(ordersFrom([known, best!]), fixed, [fixed(best!)], size / 4);
    console.log(`The best of ${size / 4} sets:\n${writeOrders(best!)}\nIts best counter:\n${writeOrders(counter!)}`);
    report('The best set against the textbook’s', await percent(fixed(best!), textbook), '%');
    report('The best set against its counter', await percent(fixed(best!), fixed(counter!)), '%', { atMost: 35 });
  },
};

for (const [name, measure] of Object.entries(PARTS))
  if (part === 'all' || part.split(',').includes(name)) await measure();
