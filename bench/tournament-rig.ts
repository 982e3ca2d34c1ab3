import { DEFAULT_MATCH_OPTIONS } from '../src/shared/match';

/** Varied enough that fights end at different times, by knockout or on the timer. */
export const REPLIES = [
  '- Move Closer\n- Fireball\n- Medium Kick\n- High Punch\n',
  '- Move Closer\n- Move Closer\n- Sweep\n- Block\n',
  '- Jump Kick\n- Medium Punch\n- Megapunch\n- Move Away\n',
  '- Block\n- Low Kick\n- Hurricane\n- Move Closer\n',
  '- Fireball\n- Move Away\n- Low Block\n- Throw\n',
];

export const ONE_ROUND = { ...DEFAULT_MATCH_OPTIONS, rounds: 1 } as const;

export function fourteenModels(fake, profile = 'typical') {
  return Array.from({ length: 14 }, (_, place) => ({ spec: fake.spec(`${profile}-${place + 1}`) }));
}

export const megabytes = (bytes: number) => bytes / 2 ** 20;

/** Calls `look` once a second until the promise settles. */
export function watching<Result>(promise: Promise<Result>, look: () => void): Promise<Result> {
  const timer = setInterval(look, 1000);
  return promise.finally(() => clearInterval(timer));
}

/** The result gives the seconds passed, and the cores used on average. */
export function stopwatch() {
  const [started, cpu] = [performance.now(), process.cpuUsage()];
  return () => {
    const seconds = (performance.now() - started) / 1000;
    const { user, system } = process.cpuUsage(cpu);
    return { seconds, cores: (user + system) / 1e6 / seconds };
  };
}
