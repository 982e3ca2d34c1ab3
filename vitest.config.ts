import { defineConfig } from 'vitest/config';

/** `node` needs nothing else. The other projects need Docker, MAME, Python, a model or outside data. */
const OTHER_PROJECTS = ['outside', 'docker', 'mame', 'conformance', 'live', 'package'];

export default defineConfig({
  test: {
    globalSetup: 'tests/support/build.ts',
    env: { AWS_EC2_METADATA_DISABLED: 'true' },
    // The default leaves a core idle, and many tests wait on real time.
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: OTHER_PROJECTS.map((name) => `tests/${name}/**`),
        },
      },
      ...OTHER_PROJECTS.map((name) => ({
        extends: true as const,
        test: { name, include: [`tests/${name}/**/*.test.ts`], fileParallelism: false },
      })),
    ],
  },
});
