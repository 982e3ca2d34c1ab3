// Usage: npm run bench -- duel [DUELS]
import { SHIPPED_PROMPTS } from '../src/shared/prompts/shipped';
import { compilePrompt } from '../src/shared/prompts/template';
import { fixedSizeMatches, simulateDuels, WORLDS } from '../tests/studio/duel-simulation';
import { situation } from '../tests/studio/situation';
import { heading, report } from './report';

const duels = Number(process.argv[2] ?? 5000);

heading(`Equal prompts: a winner is named, in ${duels} simulated duels`);
for (const [name, world] of Object.entries(WORLDS)) {
  report(name, 100 * simulateDuels({ share: 0.5, duels, seed: 11, world }).named, '%', { atMost: 5 });
}
report('matches played, on average', simulateDuels({ share: 0.5, duels, seed: 12 }).matches, '');

heading('A 70% favourite');
const { found, covered, matches } = simulateDuels({ share: 0.7, duels, seed: 13 });
report('found', 100 * found, '%', { atLeast: 90 });
report('the interval holds the truth', 100 * covered, '%', { atLeast: 95 });
report('matches played, against a fixed-size test of that power', matches, '', {
  atMost: fixedSizeMatches(0.7, found),
});

heading('Other favourites');
for (const share of [0.6, 0.8, 0.95]) {
  const result = simulateDuels({ share, duels, seed: 14 });
  report(`${100 * share}%: found`, 100 * result.found, '%');
  report(`${100 * share}%: matches played`, result.matches, '');
}

heading('Filling in a prompt, in CPU time');
const RENDERS = 5000;
for (const { label, source } of SHIPPED_PROMPTS.slice(0, 2)) {
  const prompt = compilePrompt(source);
  const now = situation();
  const start = process.cpuUsage();
  for (let count = 0; count < RENDERS; count++) prompt.render(now);
  const { user, system } = process.cpuUsage(start);
  report(label, (user + system) / 1000 / RENDERS, 'ms', { atMost: 0.5 });
}
