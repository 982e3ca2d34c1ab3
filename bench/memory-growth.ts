import { median, report } from './report';

/** In a shorter run, memory is still warming up. */
const MINUTES_TO_JUDGE_MEMORY = 10;

/** From evenly spaced samples, in megabytes. */
export function reportGrowth(memory: readonly number[], minutes: number) {
  const sixth = memory.length / 6;
  const bySixth = Array.from({ length: 6 }, (_, index) => median(memory.slice(index * sixth, (index + 1) * sixth)));
  console.log(`  Memory of all processes, by sixth of the run: ${bySixth.map(Math.round).join(', ')} MB`);
  const growth = (100 * (bySixth[5]! - bySixth[1]!)) / bySixth[1]!;
  report(
    'Growth from the second sixth to the last',
    growth,
    '%',
    minutes >= MINUTES_TO_JUDGE_MEMORY ? { atMost: 5 } : undefined,
  );
}
