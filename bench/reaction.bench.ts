// Usage: npm run bench -- reaction [ROUND_SECONDS]
// Live one-round matches against the model profiles, served on loopback by another process.
import { FRAME_MS } from '../src/shared/game';
import { quickMatch, testApp } from '../tests/support/app';
import { floorMs, PROFILES } from '../tests/support/fake-provider';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { freeReactions, unseenAttacks, VARIED_REPLIES } from './reactions';
import { heading, median, report } from './report';

const roundSeconds = Number(process.argv[2] ?? 30);
const SEEDS = [1, 2, 3];
const fake = await spawnFakeProvider({ replies: VARIED_REPLIES });
const app = await testApp({ env: fake.env });

async function play(provider, profile, seed) {
  const [first, second] = ['a', 'b'].map((name) => fake.spec(`${profile}-${name}`, provider));
  const match = app.arena.start(quickMatch(first, second, { clock: 'live', roundSeconds, seed }));
  const reactions = freeReactions(match);
  const moves = [[], []];
  match.subscribe((event) => event.type === 'move' && moves[event.side].push(event.move));
  const unseen = unseenAttacks(match);
  const record = await match.done;
  if (!record.rated) throw new Error(record.reason);
  const lost = moves.flatMap((played, side) => {
    const asked = record.decisions.filter((decision) => decision.side === side).flatMap((decision) => decision.moves);
    return played.filter((move, at) => move !== asked[at]);
  });
  return { record, reactions, lost: lost.length + unseen.length };
}

for (const provider of ['bedrock', 'custom']) {
  heading(`Through ${provider}:, ${SEEDS.length} matches of up to ${roundSeconds} s for each profile`);
  const names = ['fast', 'typical', 'slow', 'chatty'];
  const results = await Promise.all(names.map((name) => Promise.all(SEEDS.map((seed) => play(provider, name, seed)))));
  for (const [at, name] of names.entries()) {
    const reactions = results[at].flatMap((result) => result.reactions);
    const label = `${name}: reaction above the ${floorMs(PROFILES[name])} ms floor (${reactions.length} free)`;
    report(label, median(reactions) - floorMs(PROFILES[name]), 'ms', { atMost: 20 });
  }
  const typical = results[1].map(({ record }) => record);
  const ages = typical.flatMap(({ decisions }) => decisions.flatMap(({ firstInputMs }) => firstInputMs ?? []));
  const stats = typical.flatMap((record) => record.stats);
  const sum = (key) => stats.reduce((total, side) => total + side[key], 0);
  report('typical: age of the state at its first input', median(ages), 'ms', { atMost: 600 });
  report('typical: waiting without a plan', (100 * sum('waitingFrames')) / sum('fightFrames'), '%', { atMost: 10 });
  const lost = results.flat().reduce((total, result) => total + result.lost, 0);
  report('moves lost, out of order or misread by the game', lost, '', { atMost: 0 });

  const before = process.cpuUsage();
  const { record } = await play(provider, 'typical', 4);
  const { user, system } = process.cpuUsage(before);
  report('one live match', (user + system) / 1000 / (record.frames * FRAME_MS), 'cores', { atMost: 0.05 });
}

await app.close();
await fake.close();
