import { describe, expect, it } from 'vitest';
import { decisionOf, identityOf, recordOf } from '../support/records';
import { tempStore } from './temp-store';

const VOID = { outcome: 'void', rated: false, voidCause: 'stopped' } as const;
const ids = (matches) => [...matches].map(({ id }) => id);

describe('stored matches', () => {
  it('come back exactly as saved, after a restart', async () => {
    const awkward = "NUL \0, half a pair \ud83d, 日本語\r\n'); DROP TABLE matches; --";
    const record = recordOf(identityOf('custom:a', { name: awkward }), 'bot:zoner', 1, {
      decisions: [0, 1, 2, 3].map((index) =>
        decisionOf(index, { reply: awkward, prompt: { system: index < 3 ? awkward : 'changed', turn: awkward } }),
      ),
      recording: { game: 'dojo', rules: '{"a":1}', inputs: Uint8Array.of(9, 0, 255, 7).subarray(1), checksum: 'c' },
    });
    const first = tempStore();
    await first.matches.save(record);
    await first.close();
    expect(tempStore(first.home).matches.get(record.id)).toEqual(record);
  });

  it('share one copy of a prompt and a rule table', async () => {
    const { read, matches } = tempStore();
    const noise = () => Buffer.from(crypto.getRandomValues(new Uint8Array(15_000))).toString('base64');
    const [system, rules] = [noise(), noise()];
    const content = {
      decisions: Array.from({ length: 20 }, (_, index) => decisionOf(index, { prompt: { system, turn: 'Go.' } })),
      recording: { game: 'dojo', rules, inputs: new Uint8Array(5000), checksum: 'c' },
    } as const;
    await Promise.all(Array.from({ length: 50 }, () => matches.save(recordOf('x:a', 'x:b', 0, content))));
    expect(read((db) => db.prepare('PRAGMA page_count').get()).page_count * 4096).toBeLessThan(500_000);
  });

  it('are found by a prefix only when it is unique', async () => {
    const { matches } = tempStore();
    for (const id of ['abc', 'abc1', 'abd2']) await matches.save(recordOf('x:a', 'x:b', 0, { id }));
    expect(matches.get('abd').id).toBe('abd2');
    expect(matches.get('abc').id).toBe('abc');
    expect(() => matches.get('ab')).toThrow('More than one');
    for (const id of ['', 'a%', 'zz']) expect(() => matches.get(id)).toThrow('No match');
  });

  it('are searched, filtered and paged, newest first', async () => {
    const { matches } = tempStore();
    await matches.save(recordOf('x:Éclair', 'bot:idle', 0, { id: 'm1', series: { name: 'Spring', slot: 0 } }));
    await matches.save(recordOf('bot:idle', 'x:100%', null, { id: 'm2', clock: 'paused' }));
    await matches.save(recordOf('x:100%', 'x:Éclair', null, { id: 'm3', game: 'sf3', ...VOID }));
    const found = async (query) => ids((await matches.list(query)).matches);
    expect(await found({ text: 'éCLAIR' })).toEqual(['m3', 'm1']);
    expect(await found({ text: ' idle  spring ' })).toEqual(['m1']);
    expect(await found({ text: '%' })).toEqual(['m3', 'm2']);
    expect(await found({ game: 'dojo', clock: 'paused', outcome: 'draw' })).toEqual(['m2']);
    expect(await found({ series: 'Spring' })).toEqual(['m1']);
    expect(await matches.list({ offset: 1, limit: 1 })).toMatchObject({ total: 3, matches: [{ id: 'm2' }] });
    expect(ids(matches.all())).toEqual(['m3', 'm2', 'm1']);
    expect(ids(matches.recentOf('bot:idle', 1))).toEqual(['m2']);
    expect(ids(matches.recentOf('x:Éclair', 5))).toEqual(['m1']);
  });

  it('fill a place in a series once, and keep a second result unrated', async () => {
    const { matches } = tempStore();
    const series = { name: 'cup', slot: 4 };
    await matches.save(recordOf('x:a', 'x:b', null, { id: 'void', series, ...VOID }));
    await matches.save(recordOf('x:a', 'x:b', 0, { id: 'first', series }));
    await expect(matches.save(recordOf('x:a', 'x:b', 1, { id: 'second', series }))).rejects.toThrow('already');
    expect(ids(matches.all({ series: 'cup' }))).toEqual(['first', 'void']);
    expect(matches.get('second')).toMatchObject({ rated: false, series: null, winner: 1 });
  });

  it('are announced once, and all written before the store closes', async () => {
    const store = tempStore();
    const heard: string[] = [];
    store.matches.onSaved(({ id }) => heard.push(id));
    const record = recordOf('x:a', 'x:b');
    void store.matches.save(record);
    void store.matches.save(record);
    await store.close();
    expect(heard).toEqual([record.id]);
    expect(ids(tempStore(store.home).matches.all())).toEqual([record.id]);
  });
});
