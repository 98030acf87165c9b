import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/platforms/cloudflare/*.test.js'],
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
