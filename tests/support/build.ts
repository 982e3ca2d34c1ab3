import { execSync } from 'node:child_process';

/** Tests run the built command and its workers. SKIP_BUILD=1 reuses the last build. */
export default function build() {
  if (process.env.SKIP_BUILD) return;
  execSync('npm run -s build', { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } });
  process.env.SKIP_BUILD = '1';
}
