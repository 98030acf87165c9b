import { defineConfig } from 'vitest/config';

// There is no alias here, so the package's name means its build: run `npm run build` first.
export default defineConfig({
  test: { include: ['test/docs/*.test.js'], testTimeout: 180_000 },
});
