import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { connect, databasePath } from '../../src/main/store/database';
import { damageMarker } from '../../src/main/store/faults';
import { seededRandom } from '../../src/shared/random';
import { fillStore } from '../support/big-store';
import { ringside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { recordOf } from '../support/records';
import { BOARD, expectConsistent, tempStore } from './temp-store';

const PAGE = 4096;
const MATCHES = 120;

/** A connection that has run a query holds its file until it is collected, so each damage is done to a copy. */
function copyOf(home: string) {
  const copy = tempFolder();
  sql(home, `VACUUM INTO '${databasePath(copy)}'`);
  sql(copy, 'PRAGMA journal_mode = WAL');
  return copy;
}

function filledHome() {
  const home = tempFolder();
  fillStore(home, MATCHES, { fighters: 6, changes: { rulesVersion: 'test-rules' } });
  sql(home, "INSERT INTO imported_results VALUES (1, '1', 'a', 'b', 0)");
  return copyOf(home);
}

function sql(home: string, statement: string) {
  const db = connect(databasePath(home));
  db.exec(statement);
  db.close();
}

function overwrite(home: string, start: number, length: number) {
  writeFileSync(databasePath(home), readFileSync(databasePath(home)).fill(0xa5, start, start + length));
}

function ruinTable(home: string, table: string) {
  const db = connect(databasePath(home));
  const pages: number[] = [];
  db.function('note', (page) => pages.push(page));
  db.exec(`SELECT note(rootpage) FROM sqlite_schema WHERE name = '${table}'`);
  db.close();
  overwrite(home, (pages[0] - 1) * PAGE, PAGE);
}

const keptFiles = (home: string) =>
  readdirSync(home).flatMap((name) =>
    name.startsWith('damaged-') ? readFileSync(databasePath(join(home, name))) : [],
  );

/** Opens a damaged folder, and checks what must hold whatever the damage. */
async function reopen(home: string) {
  const damaged = readFileSync(databasePath(home));
  const store = tempStore(home);
  expect(store.notices).toMatchObject([
    { message: expect.stringContaining('was damaged'), remedy: expect.stringContaining(home) },
  ]);
  expect(keptFiles(home).at(-1)?.equals(damaged)).toBe(true);
  expectConsistent(store);
  const { matches } = await store.boards.leaderboard(BOARD);
  expect(store.notices[0].message).toContain(`rescued ${matches} match`);
  return { ...store, rescued: matches };
}

describe('a damaged database', () => {
  it('is kept aside, and Ringside starts afresh, when nothing can be read', async () => {
    const home = filledHome();
    for (const time of [1, 2]) {
      overwrite(home, 0, 200);
      const damaged = readFileSync(databasePath(home));
      const { status, stderr } = await ringside(['fight'], { home });
      expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('rescued 0 matches') });
      expect(keptFiles(home)).toHaveLength(time);
      expect(keptFiles(home)[time - 1].equals(damaged)).toBe(true);
    }
    const { stderr, json } = await ringside(['leaderboard', '--json'], { home });
    expect([stderr, json().matches]).toEqual(['', 1]);
  });

  it.each(['matches', 'match_summaries', 'rated_results', 'fighters', 'fighter_totals'])(
    'loses nothing with %s ruined',
    async (table) => {
      const home = filledHome();
      const sound = tempStore(copyOf(home));
      const before = [await sound.boards.leaderboard(BOARD), await sound.boards.insights(BOARD)];
      ruinTable(home, table);
      const { boards } = await reopen(home);
      expect([await boards.leaderboard(BOARD), await boards.insights(BOARD)]).toEqual(before);
      expect((await boards.leaderboard('imported')).matches).toBe(1);
    },
  );

  it.each([
    ['match_bodies', 0],
    ['shared_texts', 40],
  ])('keeps every result, and what else it can, with %s ruined', async (table, decisions) => {
    const home = filledHome();
    ruinTable(home, table);
    const { rescued, notices, matches } = await reopen(home);
    expect(rescued).toBe(MATCHES);
    expect(notices[0].message).toContain(`${MATCHES} with parts missing`);
    expect(matches.get([...matches.all()][0].id).decisions).toHaveLength(decisions);
  });

  it('gives back the earlier matches of a file cut short', async () => {
    const home = filledHome();
    truncateSync(databasePath(home), Math.round(readFileSync(databasePath(home)).length * 0.8));
    expect((await reopen(home)).rescued).toBeGreaterThan(MATCHES / 2);
  });

  it('gives back the matches on both sides of a ruined stretch', async () => {
    const random = seededRandom(4);
    for (let trial = 0; trial < 5; trial++) {
      const home = filledHome();
      const size = readFileSync(databasePath(home)).length;
      overwrite(home, Math.floor(size * (0.5 + 0.4 * random())), 3 * PAGE);
      expect((await reopen(home)).rescued).toBeGreaterThanOrEqual(MATCHES - 25);
    }
  });

  it('is reported when a garbled match is read, and repaired once no other program has it open', async () => {
    const home = filledHome();
    sql(home, 'UPDATE match_bodies SET body = zeroblob(50) WHERE seq = 7');
    const running = tempStore(home);
    const { id } = [...running.matches.all()][MATCHES - 7];
    expect(() => running.matches.get(id)).toThrow('is damaged');
    expect(await ringside(['leaderboard'], { home })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('another Ringside'),
    });
    await running.matches.save(recordOf('x:a', 'x:b'));
    await running.close();

    const { status, stderr } = await ringside(['leaderboard'], { home });
    expect(status).toBe(0);
    expect(stderr).toContain(`rescued ${MATCHES + 1} matches from it, 1 with parts missing`);
  });

  it('leaves out a match of which only a garbled summary remains', async () => {
    const home = filledHome();
    sql(
      home,
      `DELETE FROM match_bodies WHERE seq = 7; UPDATE match_summaries SET summary = replace(summary, 'dojo', 'doko')`,
    );
    ruinTable(home, 'matches');
    const { rescued, boards } = await reopen(home);
    expect(rescued).toBe(MATCHES - 1);
    expect(await boards.list()).toMatchObject([{ id: BOARD }, { id: 'imported' }]);
  });

  it('has its repair taken up again after a crash', async () => {
    const home = filledHome();
    mkdirSync(join(home, 'damaged-earlier'));
    writeFileSync(damageMarker(home), 'damaged-earlier');
    copyFileSync(databasePath(home), databasePath(join(home, 'damaged-earlier')));
    sql(home, 'DELETE FROM imported_results');
    const store = tempStore(home);
    expect((await store.boards.leaderboard(BOARD)).matches).toBe(MATCHES);
    expect((await store.boards.leaderboard('imported')).matches).toBe(1);
    expect(existsSync(damageMarker(home))).toBe(false);
  });
});

it('refuses a database from a newer version, and leaves it untouched', async () => {
  const home = filledHome();
  sql(home, 'PRAGMA user_version = 99');
  const before = readFileSync(databasePath(home));
  const { status, stderr } = await ringside(['fight'], { home });
  expect(status).toBe(1);
  expect(stderr).toContain('newer version of Ringside');
  expect(readFileSync(databasePath(home)).equals(before)).toBe(true);
  expect(readdirSync(home).filter((name) => /\.db|damaged/.test(name))).toEqual(['ringside.db']);
});
