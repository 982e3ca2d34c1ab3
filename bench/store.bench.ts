// Usage: npm run bench -- store [MATCHES]
// Every command on an empty store and on a large one, and what reading the large one does to a running fight.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { quickMatch, tempFolder, testApp, testEnv } from '../tests/support/app';
import { fillStore } from '../tests/support/big-store';
import { CLI, ringside } from '../tests/support/cli';
import { heading, median, report } from './report';

const MATCHES = Number(process.argv[2] ?? 100_000);
const RUNS = 3;
const BOARD = { game: 'dojo', clock: 'live' } as const;
const titled = (count: number) => `${count.toLocaleString('en')} stored matches`;

async function timed(work: () => unknown) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function resultsFile(rows: number) {
  const path = join(tempFolder(), 'results.csv');
  const lines = Array.from({ length: rows }, (_, id) => `${id},a:${id % 7},0.7,b:${id % 5},0.7,${id % 3 > 0}`);
  const header = 'id,player_1_model,player_1_temperature,player_2_model,player_2_temperature,player_1_won';
  writeFileSync(path, [header, ...lines].join('\n'));
  return path;
}

async function timeCommands(home: string, stored: number) {
  heading(`The command line, with ${titled(stored)}`);
  const env = await testEnv(home);
  const { id } = (await ringside(['fight', '--json'], { home })).json();

  async function time(label: string, args = label.split(' '), { runs = RUNS, atMost = undefined } = {}) {
    const samples = [];
    for (let run = 0; run < runs; run++) {
      const started = performance.now();
      const child = spawn(process.execPath, [CLI, ...args], { cwd: home, env, stdio: 'ignore' });
      const [status] = await once(child, 'exit');
      if (status !== 0) throw new Error(`ringside ${label} failed.`);
      samples.push(performance.now() - started);
    }
    report(label, median(samples), 'ms', atMost && { atMost });
  }

  await time('--help', undefined, { atMost: 150 });
  await time('leaderboard', undefined, { atMost: 500 });
  for (const label of ['fight', 'matches', 'matches --search zoner', 'models', 'roster', 'doctor']) await time(label);
  await time('tournament, 20 bot matches', 'tournament bot:zoner bot:master --matches 20'.split(' '));
  await time('show ID', ['show', id]);
  await time('replay ID --verify', ['replay', id, '--verify']);
  await time('export match ID', ['export', 'match', id, '--out', join(home, 'match.ringside')]);
  await time('export leaderboard');
  await time('import, 314 rows', ['import', resultsFile(314), '--replace']);
  await time('import, 100,000 rows', ['import', resultsFile(100_000), '--replace'], { runs: 1 });
  for (const label of ['matches --json', 'export matches']) await time(label, undefined, { runs: 1 });
  await time('export decisions, of one fighter', 'export decisions --search made-up-40'.split(' '), { runs: 1 });
}

async function timeBoards(home: string) {
  heading(`The boards, with ${titled(MATCHES)}`);
  const app = await testApp({ home });
  report('leaderboard, first opening', await timed(() => app.boards.leaderboard(BOARD)), 'ms', { atMost: 500 });
  report('leaderboard, again', await timed(() => app.boards.leaderboard(BOARD)), 'ms', { atMost: 500 });
  report('insights', await timed(() => app.boards.insights(BOARD)), 'ms', { atMost: 500 });

  const delay = monitorEventLoopDelay({ resolution: 1 });
  const setup = quickMatch('bot:zoner', 'bot:master', { clock: 'live', roundSeconds: 5, watched: true });
  const fight = app.arena.start(setup);
  let openings = 0;
  delay.enable();
  for (; app.arena.running().includes(fight); openings++) {
    await app.boards.leaderboard(BOARD);
    await sleep(100);
  }
  delay.disable();
  const record = await fight.done;
  report(`late frames in a live fight, over ${openings} openings`, record.lateFrames, 'frames', { atMost: 0 });
  report("longest stall of the game's thread", delay.max / 1e6, 'ms', { atMost: 16 });
  report("that fight's rating change", await timed(() => app.boards.ratingChange(record.id)), 'ms');
  await app.close();
}

async function timeEdits(home: string) {
  heading(`Edits, with ${titled(MATCHES)}`);
  const editor = await testApp({ home });
  const fighter = (number: number) => `openai:made-up-${number}`;
  for (const edit of [
    { kind: 'rename', fighter: fighter(1), name: 'Renamed' },
    { kind: 'merge', fighter: fighter(2), into: fighter(3) },
    { kind: 'exclude', what: 'fighter', id: fighter(4) },
  ] as const) {
    report(`${edit.kind}, a fighter with 5% of the matches`, await timed(() => editor.boards.edit(edit)), 'ms');
  }
  await editor.close();
  const app = await testApp({ home });
  report('leaderboard, first opening', await timed(() => app.boards.leaderboard(BOARD)), 'ms', { atMost: 500 });
  report('search for "a vs b"', await timed(() => app.store.matches.list({ text: 'renamed vs made-up-3' })), 'ms');
  await app.close();
}

const large = tempFolder();
fillStore(large, MATCHES);
await timeBoards(large);
await timeCommands(tempFolder(), 0);
await timeCommands(large, MATCHES);
await timeEdits(large);
