// A sample that is fenced with title="browser" is only compiled.

import { samplesOfToday } from './pages.js';
import { itCompilesAndRuns } from './samples.js';

itCompilesAndRuns(samplesOfToday(), 'samples');
