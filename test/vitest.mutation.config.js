import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import base from '../vitest.config.js';

const SLOW = ['observe', 'intake', 'replay', 'save', 'deal', 'news', 'damaged'];
const slowness = ({ moduleId }) => SLOW.findIndex((name) => moduleId.endsWith(`/${name}.test.js`));

/** A mutant's run stops at its first failure, so the files that play many games go last. */
class QuickFirst extends BaseSequencer {
  async sort(files) {
    return files.toSorted((a, b) => slowness(a) - slowness(b));
  }
}

// Stryker runs the tests thousands of times, so it gets only the core's.
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ['test/{core,scorecard,words}/**/*.test.js'],
    sequence: { sequencer: QuickFirst },
  },
});
