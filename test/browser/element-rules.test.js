// <chickenfoot-rules>, the house-rules form.

import { presets, ruleOptions } from 'chickenfoot-dominoes';
import { expect, it } from 'vitest';
import { withElement } from './element-page.js';
import { axeFindings } from './support.js';
import { NARROW } from './table.js';

const openPage = withElement();

async function open(properties = {}) {
  const { page, button } = await openPage(null, NARROW);
  await page.evaluate((given) => {
    window.form = Object.assign(document.createElement('chickenfoot-rules'), given);
    window.table.replaceWith(window.form);
    window.changes = 0;
    document.addEventListener('change', () => window.changes++);
  }, properties);
  return {
    page,
    button,
    field: (label) => page.getByLabel(label, { exact: true }),
    unfold: () => page.getByText('More house rules').click(),
    problem: () => page.getByRole('alert').allInnerTexts(),
    read: () =>
      page.evaluate(() => {
        const { value, players, error } = window.form;
        return { value, players, field: error?.field ?? null, changes: window.changes };
      }),
  };
}

it('leads with the players, folds most options away, and has them all in any language', async () => {
  const { page, unfold, read } = await open({ value: { goOutOnDouble: 'penalty' } });
  const labels = () => page.locator('label:visible').allInnerTexts();
  expect((await labels()).join()).toBe(
    'Number of players,Set,Hand size,Spokes,Drawing,Double blank,Rounds,Target score',
  );
  await unfold();
  expect(await labels()).toHaveLength(ruleOptions.length + 1);
  await page.evaluate(() => void (window.form.words = window.library.spanish));
  expect((await labels())[0]).toBe('Número de jugadores');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect([await axeFindings(page), (await read()).changes]).toEqual([[], 0]);
});

it('offers 8 players the larger set that is sold', async () => {
  const { field, button, problem, read } = await open();
  await field('Number of players').selectOption('8');
  expect(await problem()).toEqual([expect.stringContaining('too small for 8 players')]);
  await button('Use a double-12 set').click();
  const value = { ...presets.standard, set: 12 };
  expect([await read(), await problem()]).toEqual([
    { value, players: 8, field: null, changes: 2 },
    [],
  ]);
});

it('names the entry at fault, and leaves what was typed', async () => {
  const { field, unfold, problem, read } = await open();
  await unfold();
  for (const [label, text, name, message] of [
    ['Spokes', '9', 'spokes', 'Spokes: use a whole number, from 2 to 6.'],
    ['Toes', '', 'toes', 'Toes: use a whole number'],
    ['Target score', '100-', 'targetScore', 'Target score: use a whole number'],
    ['Double blank', '9,8,7', 'doubleBlank', 'Double blank: use a whole number'],
    ['Rounds', '9, 11', 'rounds[1]', 'Rounds: use a whole number, from 0 to 9.'],
  ]) {
    const before = await field(label).inputValue();
    await field(label).fill(text);
    expect(await problem()).toEqual([expect.stringContaining(message)]);
    expect([(await read()).field, await field(label).inputValue()]).toEqual([
      `rules.${name}`,
      text,
    ]);
    expect(await field(label).getAttribute('aria-invalid')).toBe('true');
    await field(label).fill(before);
  }
});

it('unfolds to a fault in a value that it is given, and refuses an option that there is not', async () => {
  const { page, field } = await open({ value: { toes: 7 } });
  expect(await field('Toes').isVisible()).toBe(true);
  await expect(page.evaluate(() => (window.form.value = { tows: 2 }))).rejects.toThrow('tows');
  await expect(page.evaluate(() => (window.form.players = 13))).rejects.toThrow('players');
  expect(await field('Toes').inputValue()).toBe('7');
});

it('reads what people type, keeps it through a preset, and is not held up by a hidden field', async () => {
  const { field, button, unfold, read } = await open();
  await unfold();
  await field('Set').fill(' １２ ');
  await field('Rounds').fill('9,8 7');
  await field('Toes').fill('2');
  await field('Going out on a double').selectOption('penalty');
  await field('Penalty').fill('');
  await field('Going out on a double').selectOption('allowed');
  await button('6 spokes').click();
  const value = { ...presets.sixSpoke, set: 12, rounds: [9, 8, 7], toes: 2 };
  expect(await read()).toMatchObject({ value, field: null });
  expect(await button('6 spokes').getAttribute('aria-pressed')).toBe('true');
});
