import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Tests run the built command and its workers. SKIP_BUILD=1 reuses the last build. */
export default function setUp() {
  if (!process.env.SKIP_BUILD) {
    execSync('npm run -s build', { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } });
    process.env.SKIP_BUILD = '1';
  }
  const root = mkdtempSync(join(tmpdir(), 'ringside-test-'));
  process.env.RINGSIDE_TEST_ROOT = root;
  return () => rmSync(root, { recursive: true, force: true });
}
