import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { ringside } from '../support/cli';

/** From OpenGenerativeAI/llm-colosseum. The expected ratings were computed separately, with NumPy. */
const RESULTS = resolve(process.env.RINGSIDE_OUTSIDE_DATA ?? '../shared/data', 'results');

if (!existsSync(RESULTS)) console.warn(`The importer was not tested on real results: there is no ${RESULTS}.`);

describe.runIf(existsSync(RESULTS))("llm-colosseum's own files", () => {
  it('give the expected ratings for March 2024, within half a point, however often imported', async () => {
    const command = ['import', join(RESULTS, 'march-2024.csv'), '--json'];
    const { home, json } = await ringside(command);
    expect(json()).toEqual({ imported: 192, duplicates: 0, problems: [] });
    expect((await ringside(command, { home })).json()).toEqual({ imported: 0, duplicates: 192, problems: [] });

    const { data } = Papa.parse(readFileSync(join(RESULTS, 'march-2024.expected.csv'), 'utf8').trim(), {
      header: true,
      dynamicTyping: true,
    });
    const { rows } = (await ringside(['leaderboard', '--imported', '--json'], { home })).json();
    expect(rows).toMatchObject(
      data.map((row) => ({ ...row, rating: expect.closeTo(row.rating, 0), elo: expect.closeTo(row.elo, 0) })),
    );
  });

  it('are refused, with the cause, when they name no models', async () => {
    const { status, stdout } = await ringside(['import', join(RESULTS, 'nicknames-only.csv')]);
    expect([status, stdout]).toEqual([1, expect.stringContaining('names players but no models')]);
  });
});
