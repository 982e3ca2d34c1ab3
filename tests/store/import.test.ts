import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseResults } from '../../src/main/imports/results-csv';
import { ringside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { BOARD, tempStore } from './temp-store';

const HEADER = 'id, player_1_model, player_1_temperature, player_2_model, player_2_temperature, player_1_won';
const ROWS = ['20240324000100, a:one, 0.7, b:two, 0.7, True', '20240324000200, b:two, 0.7, c:three, 0.7, False'];
const csv = (...rows: string[]) => `${[HEADER, ...rows].join('\n')}\n`;
const CLEAN = csv(...ROWS);
const EXPECTED = [
  { sourceId: '20240324000100', fighter0: 'a:one', fighter1: 'b:two', winner: 0 },
  { sourceId: '20240324000200', fighter0: 'b:two', fighter1: 'c:three', winner: 1 },
];

function fileOf(content: string | Uint8Array) {
  const path = join(tempFolder(), 'results.csv');
  writeFileSync(path, content);
  return path;
}

describe('reading results', () => {
  const robots = 'id,player_1_model,player_1_robot_type,player_2_model,player_2_robot_type,player_1_won';
  const both =
    'id,player_1_model,player_1_robot_type, player_1_temperature, player_2_model,player_2_robot_type,player_2_temperature, player_1_won';
  const robotRows = ROWS.map((row) => row.replaceAll('0.7', 'text'));
  const bothRows = ROWS.map((row) => row.replaceAll('0.7', 'text, 0.7'));

  it.each(
    Object.entries({
      'the first header': CLEAN,
      'no spaces': CLEAN.replaceAll(' ', ''),
      'the first row glued to the header': CLEAN.replace('\n', ''),
      'robot types': [robots, ...robotRows].join('\n'),
      'robot types and temperatures': [both, ...bothRows].join('\n'),
      'rows that a later version appended': csv(robotRows[0], bothRows[1]),
      'two files joined': `${csv(ROWS[0])}${both}\n${bothRows[1]}`,
      'semicolons, decimal commas and German': CLEAN.replaceAll(', ', ';')
        .replaceAll('.', ',')
        .replace('True', 'WAHR')
        .replace('False', 'FALSCH'),
      'tabs and Windows line ends': CLEAN.replaceAll(', ', '\t').replaceAll('\n', '\r\n'),
      'quotes around everything': CLEAN.replace(/[^,\n]+/g, '"$&"'),
      'capitals in the header': CLEAN.replace(HEADER, HEADER.toUpperCase()),
      'a title, empty rows and empty columns': `March, 2024\n\n${CLEAN.replaceAll('\n', ',,\n,,,\n')}`,
      'columns in another order': CLEAN.replace(/^(.*), (\w+)$/gm, '$2, $1'),
      'ids formatted as numbers': CLEAN.replace(/\d{14}/g, (id) => `"${Number(id).toLocaleString('en')}.00"`),
    }),
  )('gives the same with %s', (_form, text) => {
    expect(parseResults(text)).toEqual({ results: EXPECTED, problems: [] });
  });

  it('rates a model that sees the screen as another fighter', () => {
    const { results } = parseResults(`${robots}\n1,a:one,vision,a:one,text,True`);
    expect(results).toMatchObject([{ fighter0: 'a:one:vision', fighter1: 'a:one' }]);
  });

  it('reports an unreadable row by its line, and never takes it for a loss', () => {
    const bad = ['None', '', 'Flase', 'True, extra'].map((won) => `1, a:one, 0.7, b:two, 0.7, ${won}`);
    const { results, problems } = parseResults(
      `Title\n${csv(ROWS[0], '', ...bad, '1, , 0.7, b:two, 0.7, True', ROWS[1])}`,
    );
    expect(results).toEqual(EXPECTED);
    expect(problems.map(({ line }) => line)).toEqual([5, 6, 7, 8, 9]);
    expect(problems[2].message).toContain('"Flase"');
  });

  it('flags a file in which one seat always wins', () => {
    expect(parseResults(csv(...Array(8).fill(ROWS[1]))).problems).toEqual([
      { line: null, message: expect.stringContaining('Player 2 wins all 8') },
    ]);
  });

  it('gives only true rows from a file cut at any point, and reports a row cut short', () => {
    for (let end = 0; end < CLEAN.length; end++) {
      const text = CLEAN.slice(0, end);
      const { results, problems } = parseResults(text);
      expect(results).toEqual(EXPECTED.slice(0, results.length));
      expect(problems.length > 0).toBe(!/(True|False)\n?$/.test(text));
    }
  });

  it('survives any edit, and never drops a row in silence', () => {
    const piece = fc.oneof(
      fc.constantFrom('"', ',', ';', '\n', '\r', '\0', '\u001b[2J', HEADER, ''),
      fc.string({ unit: 'binary' }),
    );
    const edits = fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(8), piece), { maxLength: 4 });
    fc.assert(
      fc.property(edits, (changes) => {
        const text = changes.reduce((old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut), CLEAN);
        const { results, problems } = parseResults(text);
        const intact = ROWS.filter((row) => text.includes(`\n${row}\n`)).length;
        if (problems.length === 0) expect(results.length).toBeGreaterThanOrEqual(Math.max(1, intact));
        for (const { fighter0, fighter1 } of results) expect(fighter0 + fighter1).toMatch(/^\P{Cc}{2,400}$/u);
      }),
      { seed: 3, numRuns: 3000 },
    );
  });
});

describe('importing', () => {
  it('adds nothing twice, counts matches that share an id, and stays off the other boards', async () => {
    const { boards } = tempStore();
    const rows = [ROWS[0], ROWS[0], ROWS[0].replace('True', 'False')];
    const importing = (...lines) => boards.importResults(fileOf(`\ufeff${csv(...lines)}`));
    expect(await importing(...rows)).toEqual({ imported: 3, duplicates: 0, problems: [] });
    expect(await importing(...rows)).toEqual({ imported: 0, duplicates: 3, problems: [] });
    expect(await importing(ROWS[1], ...rows)).toEqual({ imported: 1, duplicates: 3, problems: [] });
    expect((await boards.leaderboard('imported')).matches).toBe(4);
    expect((await boards.leaderboard(BOARD)).matches).toBe(0);
  });

  it.each([
    ['before', [true, false]],
    ['after', [false, true]],
  ])('knows a copy whose ids a spreadsheet rounded, imported %s the original', async (_when, order) => {
    const { boards } = tempStore();
    const [first, second] = order.map((rounded) => fileOf(rounded ? CLEAN.replace(/\d{14}/g, '2.02403E+13') : CLEAN));
    await boards.importResults(first);
    expect(await boards.importResults(second)).toMatchObject({
      imported: 0,
      duplicates: 2,
      problems: [{ line: null }],
    });
  });

  it.each([
    ['an empty file', '', 'is empty'],
    ['a header alone', csv(), 'no matches'],
    ['nicknames only', 'id,player_1, player_2, winner\n1, Player 1, Player 2, True', 'names players but no models'],
    ['another table', 'name,rating\nx,1500', 'not a results.csv'],
    ['an archive', gzipSync(CLEAN), 'not UTF-8 text'],
    ['UTF-16', Buffer.from(CLEAN, 'utf16le'), 'CSV UTF-8'],
  ])('refuses %s by name, and replaces nothing', async (_kind, content, cause) => {
    const { boards } = tempStore();
    await boards.importResults(fileOf(CLEAN));
    const report = await boards.importResults(fileOf(content), { replace: true });
    expect(report).toEqual({
      imported: 0,
      duplicates: 0,
      problems: [{ line: null, message: expect.stringContaining(cause) }],
    });
    expect((await boards.leaderboard('imported')).matches).toBe(2);
  });

  it('refuses a huge file, a folder, and more fighters than a board can hold', async () => {
    const { boards } = tempStore();
    await boards.importResults(fileOf(CLEAN));
    const huge = fileOf(CLEAN);
    truncateSync(huge, 2 ** 25);
    const crowd = fileOf(csv(...Array.from({ length: 600 }, (_, index) => `1, a:${index}, 0, b:two, 0, True`)));
    await expect(boards.importResults(huge)).rejects.toThrow('larger than 20 MB');
    await expect(boards.importResults(tempFolder())).rejects.toThrow('Cannot read');
    await expect(boards.importResults(crowd, { replace: true })).rejects.toThrow('the limit is 500');
    expect((await boards.leaderboard('imported')).matches).toBe(2);
  });

  it('works from the command line, which fails when nothing could be read', async () => {
    const good = await ringside(['import', fileOf(`${CLEAN}3, a, 0, b, 0, \u001b[2J?`), '--json']);
    expect([good.status, good.json()]).toMatchObject([0, { imported: 2, duplicates: 0, problems: [{ line: 4 }] }]);
    const board = await ringside(['leaderboard', '--imported', '--json'], { home: good.home });
    expect(board.json().rows.at(-1)).toMatchObject({ name: 'b:two', losses: 2 });
    expect(await ringside(['import', fileOf('{}')])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('not a results.csv'),
    });
  });
});
