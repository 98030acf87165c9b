import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  // Tests import the package by its name, as users do, and get the source.
  resolve: {
    alias: [
      { find: /^chickenfoot-dominoes$/, replacement: source('index.ts') },
      {
        find: /^chickenfoot-dominoes\/(session|online)$/,
        replacement: source('table/$1/index.ts'),
      },
      { find: /^chickenfoot-dominoes\/(\w+)$/, replacement: source('$1/index.ts') },
    ],
  },
  test: {
    include: ['test/**/*.test.js'],
    exclude: ['test/{browser,docs,examples,package,platforms,server}/**'],
    setupFiles: ['test/setup.js'],
    testTimeout: 120_000,
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Files share their imports, which are then loaded and optimised once. So a test has to undo
    // its stubs, and a helper module must not register hooks as it is imported.
    isolate: false,
  },
});
