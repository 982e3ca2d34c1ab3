// Usage: npm run bench -- drills [SEED] [SEEDS_TRIED]
import { createBot } from '../src/games/bots/bot';
import { createDojo } from '../src/games/dojo/dojo-game';
import { STANDARD_MOVES } from '../src/games/standard-moves';
import { Body } from '../src/main/agents/orders/body';
import { readOrders } from '../src/main/agents/orders/read-orders';
import { offeredIn } from '../src/main/agents/situation';
import { readFight } from '../src/main/agents/yardsticks/reader';
import { scoreDrills } from '../src/main/league/drills/scoring';
import { fitRatings } from '../src/main/league/ratings/bradley-terry';
import { Scoreboard } from '../src/main/league/ratings/scoreboard';
import { mean } from '../src/main/league/spending/amount';
import type { PlayableDrill } from '../src/main/match/game';
import type { Situation } from '../src/shared/match';
import { TRIGGERS, writeOrders } from '../src/shared/orders';
import { seededRandom } from '../src/shared/random';
import { ringside } from '../tests/support/cli';
import { startFakeProvider } from '../tests/support/fake-provider';
import { bot, coach, lister, type Partner, spar } from '../tests/support/sparring';
import { TEXTBOOK_ORDERS } from '../tests/support/textbook';
import { LISTS, ordersFrom } from './balance/species';
import { heading, report } from './report';

const [seed = 1, seedsTried = 30] = process.argv.slice(2).map(Number);
const EACH_KIND = 16;
const random = seededRandom(seed);
const dojo = createDojo();

interface Entrant {
  kind: 'lists' | 'orders';
  partner: Partner;
  isRight(drill: PlayableDrill): boolean;
}

/** Reads the fight for a share of its decisions, and otherwise gives a list of its own. */
function partReader(share: number): Entrant {
  const list = LISTS.create(random);
  const choose = (situation: Situation) => (random() < share ? readFight(situation, random) : list);
  return {
    kind: 'lists',
    partner: lister(
      (situation) =>
        choose(situation)
          .map((move) => `- ${move}\n`)
          .join(''),
      'paused',
    ),
    isRight: ({ drill: { situation, rightMoves } }) =>
      rightMoves.includes(choose(situation).find((move) => offeredIn(situation).includes(move)) ?? ''),
  };
}

/** The textbook's order for a share of the triggers, and one drawn by lot for the rest. */
function partTextbook(share: number): Entrant {
  const { orders: textbook } = readOrders(TEXTBOOK_ORDERS, STANDARD_MOVES);
  const drawn = ordersFrom([]).create(random);
  const orders = Object.fromEntries(TRIGGERS.map((when) => [when, (random() < share ? textbook : drawn)[when]]));
  return {
    kind: 'orders',
    partner: coach(() => writeOrders(orders)),
    isRight: ({ play }) => play((seat) => Object.assign(new Body(seat, { seed: 1e9 * random() }), { orders })).right,
  };
}

function correlation(xs: number[], ys: number[]): number {
  const covariance = (a: number[], b: number[]) => mean(a.map((each, index) => each * b[index])) - mean(a) * mean(b);
  return covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
}

const ranks = (values: number[]) => values.map((value) => mean(values.map((other) => Math.sign(value - other))));

function scoreOf(made: PlayableDrill[], isRight: Entrant['isRight']): number {
  const marks = made.map((each) => ({ skill: each.drill.skill, right: isRight(each) }));
  return scoreDrills(
    made.map(({ drill }) => drill),
    marks,
  ).score;
}

heading(`bot:reader on ${seedsTried} seeds`);
const readerScores = [];
for (let tried = 0; tried < seedsTried; tried++)
  readerScores.push(scoreOf(await dojo.drills(1000 * seed + tried, 17), partReader(1).isRight));
report('least score', Math.min(...readerScores), '', { atLeast: 85 });
report('mean score', mean(readerScores), '');

const shares = Array.from({ length: EACH_KIND }, (_, place) => place / (EACH_KIND - 1));
const field: Entrant[] = [
  ...shares.map(partReader),
  ...shares.map(partTextbook),
  ...(['random', 'rushdown', 'zoner', 'master'] as const).map((name) => ({
    kind: 'orders' as const,
    partner: bot(name),
    isRight: ({ play }) => play((seat) => createBot(name, seat, 1e9 * random())).right,
  })),
];
const scoreboard = new Scoreboard<Entrant>();
let played = 0;
for (const first of field) {
  for (const second of field.filter((other) => other !== first))
    scoreboard.add(first, second, (await spar([first.partner, second.partner], 10_000 * seed + played++, 1)).winner);
}
const fit = fitRatings(scoreboard);
const made = await dojo.drills(seed, 17);
const rows = field.map((each) => ({ kind: each.kind, score: scoreOf(made, each.isRight), rating: fit.ratingOf(each) }));

heading(`The score against the rating, after ${played} one-round matches`);
for (const kind of ['all', 'lists', 'orders']) {
  const some = rows.filter((row) => kind === 'all' || row.kind === kind);
  const [scores, ratings] = [some.map(({ score }) => score), some.map(({ rating }) => rating)];
  report(`${kind}, ${some.length} fighters: correlation`, correlation(scores, ratings), '');
  report(`${kind}: rank correlation`, correlation(ranks(scores), ranks(ratings)), '');
}

heading('The command, start to end, with a typical model');
const fake = await startFakeProvider({ profile: 'typical' });
const startedAt = performance.now();
const { status } = await ringside(['drills', fake.spec('gpt-4o-mini', 'openai')], { env: fake.env });
report('time', status === 0 ? (performance.now() - startedAt) / 1000 : Number.NaN, 's', { atMost: 15 });
report('requests', fake.requests.length, '');
await fake.close();
