import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  // Tests import the package by its name, as users do, and get the source.
  resolve: {
    alias: [
      { find: /^chickenfoot-dominoes$/, replacement: source('index.ts') },
      { find: /^chickenfoot-dominoes\/(\w+)$/, replacement: source('$1/index.ts') },
    ],
  },
  test: {
    include: ['test/**/*.test.js'],
    exclude: ['test/{browser,docs,examples,package,platforms}/**'],
    setupFiles: ['test/setup.js'],
    testTimeout: 60_000,
  },
});
