// Mutation testing of the core: `npm run mutate`. It is too slow for CI.
export default {
  mutate: ['src/{core/tiles,core/rules,core/game,core/view,core/record,scorecard}/**/*.ts'],
  testRunner: 'vitest',
  vitest: { configFile: 'test/vitest.mutation.config.js', related: false },
  coverageAnalysis: 'perTest',
  ignorePatterns: ['dist', 'site', 'examples', 'docs'],
  // A second run tries only the mutants that a change could affect.
  incremental: true,
  reporters: ['clear-text', 'progress', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 95, low: 90, break: 90 },
};
