// What Ringside adds to a program's answers, with the Python example.
import { resolve } from 'node:path';
import { median, percentile } from '../src/shared/statistics';
import { testApp } from '../tests/support/app';
import { quickMatch } from '../tests/support/quick-match';
import { report } from './report';

const entry = { spec: 'program:python3 fighter.py', folder: resolve('examples') };
const app = await testApp();
app.programs.add([entry]);

async function play(options) {
  const match = app.arena.start({
    ...quickMatch(entry.spec, 'bot:zoner', options),
    entries: [entry, { spec: 'bot:zoner' }],
  });
  const times: number[] = [];
  match.subscribe(({ type }) => type.startsWith('round-') && times.push(performance.now()));
  const { decisions } = await match.done;
  return { decisions, perSecond: decisions.length / ((times.at(-1)! - times[0]!) / 1000) };
}

const rates: number[] = [];
for (let seed = 1; seed <= 30; seed++)
  rates.push((await play({ clock: 'paused', rounds: 3, roundSeconds: 99, seed })).perSecond);
report('paused, against a bot: the first match', rates[0]!, 'decisions/s');
report('paused, against a bot: median of 30 matches', median(rates)!, 'decisions/s', { atLeast: 2000 });

const live = (await play({ clock: 'live', roundSeconds: 20 })).decisions.flatMap(
  ({ firstMoveMs }) => firstMoveMs ?? [],
);
report("live: from a question to its first move, Python's time included", median(live)!, 'ms', { atMost: 2 });
report('the same, 95th percentile', percentile(live, 0.95)!, 'ms');
await app.close();
