// Usage: npm run bench -- balance [MATCHES]
import { BOTS } from '../src/shared/fighter';
import { bot, loop, winRate } from '../tests/support/dojo';
import { MOVES } from '../tests/support/moves';
import { heading, report } from './report';

const matches = Number(process.argv[2] ?? 200);
/** Every loop gets a few matches. The best then get the full number, on seeds that did not choose them. */
const HEAT_MATCHES = Math.ceil(matches / 10);
const FINALISTS = 5;
/** A quick model's moves come back to back, and a slower one's with a wait between them. */
const GAPS = [0, 8, 30];
const FINAL_SEED = 10_000;

heading(`The ladder, ${matches} best-of-three matches a pair`);
for (const [rung, upper] of BOTS.entries()) {
  for (const lower of BOTS.slice(0, rung)) {
    const atLeast = upper === 'master' && lower === 'random' ? 95 : 60;
    report(`bot:${upper} beats bot:${lower}`, 100 * (await winRate(bot(upper), bot(lower), matches)), '%', { atLeast });
  }
}

const loops = MOVES.flatMap((first, index) => [[first], ...MOVES.slice(index + 1).map((second) => [first, second])]);
for (const gap of GAPS) {
  const heats = [];
  for (const moves of loops) heats.push({ moves, rate: await winRate(loop(moves, gap), bot('master'), HEAT_MATCHES) });

  heading(`The best of ${loops.length} repeated moves and two-move loops against bot:master, ${gap} frames apart`);
  const finalists = heats.filter(({ rate }) => rate > 0).sort((a, b) => b.rate - a.rate);
  report(`Loops that won any of their first ${HEAT_MATCHES} matches`, finalists.length, 'loops');
  for (const { moves } of finalists.slice(0, FINALISTS)) {
    const rate = await winRate(loop(moves, gap), bot('master'), matches, FINAL_SEED);
    report(moves.join(', '), 100 * rate, '%', { atMost: 30 });
  }
}
