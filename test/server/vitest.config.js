import { defineConfig } from 'vitest/config';

// There is no alias here, so the package's name means its build: run `npm run build` first.
export default defineConfig({
  test: { include: ['test/server/*.test.js'], testTimeout: 180_000, hookTimeout: 60_000 },
});
