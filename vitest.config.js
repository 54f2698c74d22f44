import { defineConfig } from 'vitest/config';

const inWindow = (name) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    globalSetup: `tests/${name}/global-setup.ts`,
    // Real key events go to whichever window has the focus.
    fileParallelism: false,
    sequence: { groupOrder: 1 },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 10_000, interval: 25 } },
  },
});

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/{core,main,renderer,scripts,dictionaries}/**/*.test.ts'],
          setupFiles: 'tests/support/seed.ts',
          testTimeout: 120_000,
        },
      },
      inWindow('e2e'),
      inWindow('chromium'),
      inWindow('package'),
      inWindow('orca'),
    ],
  },
});
