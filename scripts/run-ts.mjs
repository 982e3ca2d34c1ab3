// Usage: node scripts/run-ts.mjs FILE.ts [ARG...]
// Bundles a script as the product is bundled, so that benchmarks time the code that users get.
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { build } from 'vite';

const [file, ...args] = process.argv.slice(2);
const outDir = join('out', 'scripts', basename(file, '.ts'));
await build({
  configFile: false,
  logLevel: 'error',
  build: { ssr: file, outDir, target: 'node20', rolldownOptions: { output: { entryFileNames: 'main.js' } } },
});
const env = { ...process.env, AWS_EC2_METADATA_DISABLED: 'true' };
const { status } = spawnSync(process.execPath, ['--expose-gc', join(outDir, 'main.js'), ...args], {
  stdio: 'inherit',
  env,
});
process.exitCode = status ?? 1;
