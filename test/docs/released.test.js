// A program that follows the last release's manual keeps working, unless "Upgrading" gives its step.

import { expect, it } from 'vitest';
import { read, samplesOfToday } from './pages.js';
import { itCompilesAndRuns } from './samples.js';

const samples = JSON.parse(read('test/fixtures/0.3.0/manual-samples.json'));

/** Each sample that no longer works, and a name that its step in the changelog has. */
const UPGRADED = {
  'docs-computer-players-md-5': 'cooperative',
  'src-ai-players-cooperative-ts-1': 'cooperative',
};

it.each(Object.entries(UPGRADED))('has a step for %s', (name, word) => {
  const [, steps] = /### Upgrading\n(.*?)\n##/s.exec(read('CHANGELOG.md'));
  expect(samples.find((sample) => sample.name === name).code).toContain(word);
  expect(steps).toContain(word);
});

// A sample that is still in the manual is tried there.
const today = new Set(samplesOfToday().map(({ code }) => code));
const others = samples.filter(({ name, code }) => !(name in UPGRADED) && !today.has(code));
itCompilesAndRuns(others, 'released-samples');
