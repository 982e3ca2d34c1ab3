// Usage: npm run bench -- upgrade [MATCHES]
// The first command on a data folder of release 0.1, whose real matches are repeated, bodies and all.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ringside } from '../tests/support/cli';
import { connectTo, EXPECTED, releaseFolder } from '../tests/support/release-folder';
import { heading, report } from './report';

const MATCHES = Number(process.argv[2] ?? 100_000);
const home = releaseFolder();
const megabytes = (file: string) => statSync(join(home, file)).size / 2 ** 20;

const db = connectTo(home);
const real = EXPECTED.matches.length;
db.exec(`PRAGMA journal_mode = MEMORY; BEGIN;
  CREATE TEMP TABLE copies AS
    WITH RECURSIVE counted(copy) AS (SELECT ${real + 1} UNION ALL SELECT copy + 1 FROM counted WHERE copy < ${MATCHES})
    SELECT copy, copy % ${real} + 1 AS seq, lower(hex(randomblob(6))) AS new_id FROM counted;
  INSERT INTO matches SELECT copy, new_id, game, clock, rules_version, fighter0, fighter1, outcome, winner, rated,
    has_human, NULL, NULL, replace(search_text, id, new_id) FROM copies CROSS JOIN matches USING (seq);
  INSERT INTO match_summaries SELECT copy, json_set(summary, '$.id', new_id) FROM copies CROSS JOIN match_summaries USING (seq);
  INSERT INTO match_bodies SELECT copy, text_ids, body FROM copies CROSS JOIN match_bodies USING (seq);
  COMMIT; PRAGMA journal_mode = WAL`);
db.close();

heading(`Upgrading ${MATCHES.toLocaleString('en')} matches of release 0.1`);
report('the database before', megabytes('ringside.db'), 'MB');
const started = performance.now();
const { status, stderr } = await ringside(['roster'], { home });
if (status !== 0) throw new Error(stderr);
report('the first command, with the copy', (performance.now() - started) / 1000, 's', { atMost: 20 });
report('the database after', megabytes('ringside.db'), 'MB');
const converted = connectTo(home).prepare('SELECT count(started_at) AS count FROM matches').get().count;
report('matches converted', converted, '', { atLeast: MATCHES });
