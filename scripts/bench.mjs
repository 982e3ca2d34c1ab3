// Usage: npm run bench [-- NAME [ARG...]]
import { readdirSync } from 'node:fs';
import { run } from './run.mjs';

const QUICK = ['reaction', 'dojo'];
const SUFFIX = '.bench.ts';

const names = readdirSync('bench').flatMap((file) => (file.endsWith(SUFFIX) ? [file.slice(0, -SUFFIX.length)] : []));
const [chosen, ...args] = process.argv.slice(2);
if (chosen && !names.includes(chosen)) {
  console.error(`No benchmark is named ${chosen}. Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

if (!process.env.SKIP_BUILD) run('npm', ['run', '-s', 'build']);
for (const name of chosen ? [chosen] : QUICK) {
  const wrapper = /^(window|mame)/.test(name) ? ['scripts/with-desktop.mjs', 'node'] : [];
  run(process.execPath, [...wrapper, 'scripts/run-ts.mjs', `bench/${name}${SUFFIX}`, ...args], { SKIP_BUILD: '1' });
}
if (!chosen)
  console.log(`\nMore, with \`npm run bench -- NAME\`: ${names.filter((name) => !QUICK.includes(name)).join(', ')}`);
