// Saves matches until it has saved COUNT or is killed, and prints each id once the store has promised to keep it.
import { writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { openStore } from '../../src/main/store/store';
import { decisionOf, recordOf } from '../support/records';

const [home, count] = process.argv.slice(2);
const AT_ONCE = 3;
const decisions = Array.from({ length: 30 }, (_, index) => decisionOf(index, { reply: crypto.randomUUID() }));

writeSync(1, 'opening\n');
const store = openStore({ home, programDir: resolve('out/main') });
let started = 0;
async function saveInTurn() {
  while (started++ < Number(count)) {
    const record = recordOf(`x:${started % 3}`, `x:${3 + (started % 4)}`, started % 2 ? 0 : 1, { decisions });
    await store.matches.save(record);
    writeSync(1, `${record.id}\n`);
  }
}
await Promise.all(Array.from({ length: AT_ONCE }, saveInTurn));
await store.close();
