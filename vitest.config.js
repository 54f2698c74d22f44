import { availableParallelism, platform } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** Only on Linux can each test file have a display, and so a focus, of its own. */
const WINDOWS_AT_ONCE = platform() === 'linux' ? 2 : 1;
const OWN_DISPLAY = { setupFiles: 'tests/e2e/own-display.ts' };

const inWindow = (name, overrides = {}) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    globalSetup: `tests/${name}/global-setup.ts`,
    maxWorkers: 1,
    sequence: { groupOrder: 1 },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 10_000, interval: 25 } },
    ...overrides,
  },
});

/** Small files that take the longest. Left to Vitest's order by size, they would run last, alone. */
const SLOWEST = /every-screen|kills|fairness|dictionaries\/(lists|spelling)/;

class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOWEST.test(moduleId));
    return (await super.sort(files)).sort((one, other) => isSlow(other) - isSlow(one));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: SlowestFirst },
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/{core,main,renderer,scripts,dictionaries}/**/*.test.ts'],
          setupFiles: 'tests/support/seed.ts',
          maxWorkers: availableParallelism(),
          testTimeout: 120_000,
        },
      },
      inWindow('e2e', { maxWorkers: WINDOWS_AT_ONCE, ...OWN_DISPLAY }),
      inWindow('chromium'),
      inWindow('firefox'),
      inWindow('package'),
      inWindow('orca', OWN_DISPLAY),
    ],
  },
});
