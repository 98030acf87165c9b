import { defineConfig } from 'vitest/config';

// These tests load the built package: run `npm run build` first.
export default defineConfig({
  test: {
    include: ['test/platforms/browsers/*.test.js'],
    fileParallelism: false,
    testTimeout: 300_000,
    // Firefox can take half a minute to start.
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
