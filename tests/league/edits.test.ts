import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/shared/random';
import { BOARD, expectConsistent, tempStore } from '../store/temp-store';
import { identityOf, recordOf, statsOf } from '../support/records';

const cup = (slot, name = 'cup') => ({ series: { name, slot } });
const records = ({ rows }) => rows.map(({ name, wins, losses }) => `${name} ${wins}-${losses}`).sort();

async function storeWith(...played) {
  const store = tempStore();
  for (const record of played) await store.matches.save(record);
  return store;
}

describe('edits', () => {
  it('rename a fighter in boards, matches and search, even after it fights again, until undone', async () => {
    const first = recordOf('x:tpyo', 'x:b', 0, { reason: 'x:tpyo forfeits.' });
    const { boards, matches } = await storeWith(first);
    await boards.leaderboard(BOARD);
    await boards.edit({ kind: 'rename', fighter: 'X:TPYO', name: ' Neat ' });
    await matches.save(recordOf('x:b', 'x:tpyo', 1));

    expect(records(await boards.leaderboard(BOARD))).toEqual(['Neat 2-0', 'x:b 0-2']);
    expect(matches.get(first.id)).toMatchObject({
      fighters: ['Neat', 'x:b'],
      identities: [{ name: 'Neat' }, {}],
      reason: 'Neat forfeits.',
    });
    expect((await matches.list({ text: 'neat' })).total).toBe(2);
    expect((await matches.list({ text: 'tpyo' })).total).toBe(0);

    await boards.undo();
    expect(records(await boards.leaderboard(BOARD))).toEqual(['x:b 0-2', 'x:tpyo 2-0']);
    expect(matches.get(first.id)).toEqual(first);
  });

  it('merge two fighters, and leave out the matches between them', async () => {
    const { boards, matches } = await storeWith(
      recordOf('x:old', 'x:b'),
      recordOf('x:new', 'x:b'),
      recordOf('x:old', 'x:new'),
    );
    await boards.edit({ kind: 'merge', fighter: 'x:old', into: 'x:new' });
    await matches.save(recordOf('x:old', 'x:b', 1));
    const board = await boards.leaderboard(BOARD);
    expect([board.matches, board.leftOut, ...records(board)]).toEqual([3, 1, 'x:b 1-2', 'x:new 2-1']);
    expect((await boards.fighters()).map(({ name }) => name)).toEqual(['x:b', 'x:new']);
  });

  it('still list a board that has lost every match, and drop voids and people with their fighter', async () => {
    const { boards } = await storeWith(
      recordOf('x:a', 'x:b'),
      recordOf('x:a', 'x:junk', null, { outcome: 'void', rated: false }),
      recordOf('human:Al', 'x:junk', 0, { rated: false }),
    );
    await boards.edit({ kind: 'exclude', what: 'fighter', id: 'x:junk' });
    expect((await boards.leaderboard(BOARD)).rows).toMatchObject([{ voids: 0 }, { voids: 0 }]);
    expect(await boards.humanRecords()).toEqual([]);
    await boards.edit({ kind: 'exclude', what: 'fighter', id: 'x:a' });
    expect(await boards.list()).toMatchObject([{ matches: 0 }]);
    expect(await boards.leaderboard({})).toMatchObject({ rows: [], leftOut: 1 });
  });

  it('are refused with a remedy when they are unclear or would mislead', async () => {
    const twin = identityOf('x:a', { key: 'abcdef012345', origin: 'port 2' });
    const { boards } = await storeWith(recordOf('x:b', 'bot:idle'), recordOf({ ...twin, key: '123456abcdef' }, twin));
    await boards.edit({ kind: 'rename', fighter: 'abcdef', name: 'Taken' });
    await boards.undo();
    await boards.edit({ kind: 'rename', fighter: 'x:b', name: 'Taken' });
    for (const [edit, message] of [
      [{ kind: 'rename', fighter: 'x:a', name: 'A' }, /More than one/],
      [{ kind: 'rename', fighter: 'abcdef', name: 'taken' }, /Another fighter/],
      [{ kind: 'rename', fighter: 'Taken', name: 'bot:master' }, /no colon/],
      [{ kind: 'merge', fighter: 'Taken', into: 'bot:idle' }, /is a bot/],
      [{ kind: 'merge', fighter: 'Taken', into: 'x:b' }, /already/],
      [{ kind: 'exclude', what: 'tournament', id: 'cup' }, /No tournament/],
    ]) {
      await expect(boards.edit(edit)).rejects.toThrow(message);
    }
    expect(await boards.edits()).toHaveLength(1);
  });

  it('made and undone in any order leave the boards as they were', async () => {
    const random = seededRandom(5);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const field = ['x:a', 'x:b', 'x:c', 'x:d', 'x:e', 'x:f'];
    const stats = () =>
      statsOf({ replies: 9, linesListed: 9, costUsd: 0.1, reactionMs: pick([100, 300]), inventions: [pick(field)] });
    const played = Array.from({ length: 40 }, (_, slot) => {
      const first = pick(field);
      const second = pick(field.filter((name) => name !== first));
      return recordOf(first, second, pick([0, 1]), { ...cup(slot, pick(['p', 'q', 'r'])), stats: [stats(), stats()] });
    });
    const store = tempStore();
    await Promise.all(played.map(store.matches.save));
    const { boards, matches } = store;
    const everything = () => Promise.all([boards.leaderboard(BOARD), boards.insights(BOARD), matches.list()]);
    const before = await everything();
    const edits = [
      () => ({ kind: 'rename', fighter: pick(field), name: `N${random()}` }),
      () => ({ kind: 'merge', fighter: pick(field), into: pick(field) }),
      () => ({ kind: 'exclude', what: 'fighter', id: pick(field) }),
      () => ({ kind: 'exclude', what: 'tournament', id: pick(['p', 'q']) }),
      () => ({ kind: 'exclude', what: 'match', id: pick(played).id }),
    ];
    const undoOne = async () => boards.undo(pick(await boards.edits()).number);
    for (let step = 0; step < 40; step++) {
      await boards.edit(pick(edits)()).catch(() => {});
      if (random() < 0.5 && (await boards.edits()).length > 2) await undoOne();
      const [board, , list] = await everything();
      expect(board.matches).toBe(list.matches.filter(({ rated }) => rated).length);
      expect(board.matches + board.leftOut).toBe(40);
      expectConsistent(store);
    }
    expect((await boards.edits()).length).toBeGreaterThan(2);
    while ((await boards.edits()).length > 0) await undoOne();
    expect(await everything()).toEqual(before);
  });
});

it("a tournament's board holds only its matches and their statistics", async () => {
  const stats = (text) => [statsOf({ linesListed: 2, inventions: [text] }), statsOf()];
  const { boards } = await storeWith(
    recordOf('x:a', 'x:b', 0, { ...cup(0), clock: 'paused', stats: stats('Moonwalk') }),
    recordOf('x:a', 'x:c', 1, { clock: 'paused', stats: stats('Other') }),
    recordOf('x:a', 'x:c', 1),
  );
  expect(records(await boards.leaderboard({ clock: 'paused' }))).toHaveLength(3);
  expect(records(await boards.leaderboard({ tournament: 'cup' }))).toEqual(['x:a 1-0', 'x:b 0-1']);
  expect((await boards.insights({ tournament: 'cup' })).rows[0].inventions).toEqual([{ text: 'moonwalk', count: 1 }]);
  await expect(boards.leaderboard({ tournament: 'cop' })).rejects.toThrow(/"cop"/);
});

it('search takes "a vs b", a date, an exact fighter and a winner', async () => {
  const on = (day, hour) => ({ startedAt: new Date(2026, 2, day, hour).toISOString() });
  const { matches } = await storeWith(
    recordOf('x:gpt', 'x:claude', 0, { id: '1', ...on(4, 0) }),
    recordOf('x:claude', 'x:gpt-mini', 0, { id: '2', ...on(4, 23) }),
    recordOf('x:gpt', 'x:gpt-mini', 1, { id: '3', ...on(5, 0) }),
    recordOf('x:big one', 'bot:idle', null, { id: '4', ...cup(0, 'Men vs Bots') }),
  );
  for (const [filter, ids] of [
    ['gpt vs claude', '21'],
    ['GPT vs. gpt', '3'],
    ['claude vs', '21'],
    ['"x:gpt"', '31'],
    ['claude vs “x:gpt”', '1'],
    ['"x:big one" vs idle', '4'],
    ['big one vs idle', '4'],
    ['men vs bots', '4'],
    ['2026-03-04', '21'],
    ['2026-03', '321'],
    ['2026-02-32', ''],
    ['winner:gpt', '31'],
    ['winner: "x:gpt"', '1'],
    ['gpt vs claude winner:claude 2026-03-04', '2'],
    [{ fighters: ['x:gpt-mini', 'x:gpt'] }, '3'],
    [{ winner: 'x:claude' }, '2'],
  ]) {
    const found = await matches.list(typeof filter === 'string' ? { text: filter } : filter);
    expect(found.matches.map(({ id }) => id).join(''), JSON.stringify(filter)).toBe(ids);
  }
});
