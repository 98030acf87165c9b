import { createScorecard } from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import { expect, it } from 'vitest';

it.each([
  ['en', 'ltr'],
  ['he', 'rtl'],
  ['AR-eg', 'rtl'],
  ['az-Arab-IR', 'rtl'],
  ['ur-Latn', 'ltr'],
  ['ca-ES-valencia', 'ltr'],
])('gives a score sheet in %s the direction %s', (tag, direction) => {
  const words = { language: () => tag };
  const sheet = scoreSheet(createScorecard({ players: 2 }), { format: 'html', words });
  expect(sheet).toContain(`<html lang="${tag}" dir="${direction}">`);
});
