import { expect, it } from 'vitest';
import { oddsOfGap, STYLES } from '../../../src/ai/kernel/styles.ts';

it('gives each style the odds of its own softmax, whether a gap is new, cached or too wide to cache', () => {
  const gaps = [-1000, -513, -512, -1, 0, 1, 511, 512, 1000];
  for (const gap of [...gaps, ...gaps]) {
    const odds = STYLES.map((_, style) => oddsOfGap(style, gap));
    expect(odds).toEqual(STYLES.map(({ temperature }) => Math.exp(gap / temperature)));
  }
});
