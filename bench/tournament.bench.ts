// Usage: npm run bench -- tournament [LIVE_MATCHES]
// The whole experiment is 314 live matches, and takes minutes. Without the argument, only the bots play.
import { LADDER } from '../src/shared/fighter';
import { DEFAULT_MATCH_OPTIONS } from '../src/shared/match';
import { testApp } from '../tests/support/app';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { heading, report } from './report';
import { fourteenModels, megabytes, ONE_ROUND, REPLIES, stopwatch, watching } from './tournament-rig';

const liveMatches = Number(process.argv[2] ?? 0);
const app = await testApp();

heading('1,000 matches among the five bots, best of three, stored');
const botTime = stopwatch();
const entries = LADDER.map((bot) => ({ spec: `bot:${bot}` }));
const bots = await (await app.tournaments.start({ entries, matches: 1000, options: DEFAULT_MATCH_OPTIONS })).done;
report('played', bots.played, 'matches', { atLeast: 1000 });
report('time', botTime().seconds, 's', { atMost: 30 });

if (liveMatches > 0) {
  const fake = await spawnFakeProvider({ replies: REPLIES });
  heading(`${liveMatches} one-round live matches among 14 typical models, with default options`);
  const request = { entries: fourteenModels(fake), matches: liveMatches, options: ONE_ROUND };
  const estimate = await app.tournaments.estimate(request);
  const liveTime = stopwatch();
  const tournament = await app.tournaments.start(request);
  let widest = 0;
  const result = await watching(tournament.done, () => {
    widest = Math.max(widest, app.arena.running().length);
  });
  const { seconds, cores } = liveTime();
  report('played', result.played, 'matches', { atLeast: liveMatches });
  report('void, and played again', result.voided, 'matches');
  report('time', seconds, 's', { atMost: 600 });
  report('time estimated beforehand', estimate.seconds, 's');
  report('tokens used, for each one estimated', result.spent.tokens / estimate.spend.tokens, '');
  report('most at once', widest, 'matches');
  report('late frames', 100 * result.lateFrameShare, '%', { atMost: 1 });
  report('CPU', cores, 'cores');
  report('peak memory', megabytes(process.resourceUsage().maxRSS * 1024), 'MB');
  await fake.close();
} else {
  console.log('\n  `npm run bench -- tournament 314` also plays the 14-model experiment.');
}
await app.close();
