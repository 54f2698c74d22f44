import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/e2e/**', 'tests/chromium/**', 'tests/package/**'],
          testTimeout: 60_000,
        },
      },
    ],
  },
});
