// The exported tables, read with no options by the tools that analysts use. They are installed for this run only.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ringside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';
import { pythonWith } from './python';

const READ = `
import duckdb, json, pandas, sys
path, number = sys.argv[1:]
ours = pandas.read_json(path, lines=True) if path.endswith('.jsonl') else pandas.read_csv(path)
theirs = duckdb.sql(f"SELECT * FROM '{path}'").df()
print(json.dumps([
    {'rows': len(table), 'columns': list(table.columns), 'sum': round(float(table[number].sum()), 6)}
    for table in (ours, theirs)
]))`;

test('pandas and DuckDB agree on every table', { timeout: 600_000 }, async () => {
  const python = pythonWith('pandas', 'duckdb');
  const fake = await startFakeProvider({ reply: { text: '- Fireball, "now"\r\n- Moon;walk 龍\n\n=1+1\n' } });
  onTestFinished(() => fake.close());
  const options = { home: tempFolder(), env: fake.env };
  const short = ['--clock', 'paused', '--rounds', '1', '--round-seconds', '3', '--json'];
  const { decisions, costUsd } = (await ringside(['fight', 'openai:gpt-4o', 'bot:zoner', ...short], options)).json();
  await ringside(['fight', 'bot:master', 'bot:zoner', ...short], options);
  const inputTokens = decisions.reduce((sum, decision) => sum + decision.inputTokens, 0);

  for (const [file, flags, first, number, rows, sum] of [
    ['matches.csv', [], 'match', 'cost_usd', 2, Number(costUsd.toFixed(6))],
    ['decisions.csv', [], 'match', 'input_tokens', decisions.length, inputTokens],
    ['decisions.jsonl', ['--table'], 'match', 'input_tokens', decisions.length, inputTokens],
    ['leaderboard.csv', ['--clock', 'paused'], 'rank', 'voids', 3, 0],
  ]) {
    const path = join(options.home, file);
    await ringside(['export', file.split('.')[0], '--out', path, ...flags], options);
    const [pandas, duckdb] = JSON.parse(execFileSync(python, ['-c', READ, path, number], { encoding: 'utf8' }));
    expect(duckdb).toEqual(pandas);
    expect(pandas).toMatchObject({ rows, sum: expect.closeTo(sum, 5) });
    expect(pandas.columns).toContain(first);
  }
});
