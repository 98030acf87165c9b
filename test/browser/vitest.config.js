import { defineConfig } from 'vitest/config';

// These tests load the built package, in Node and in the pages, as a user's program would. Run
// `npm run build` first.
export default defineConfig({
  test: {
    include: ['test/browser/*.test.js'],
    // Much of their time is spent waiting, as a person would.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
