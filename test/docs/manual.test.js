import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { limits, presets, ruleOptions } from 'chickenfoot-dominoes';
import { expect, it } from 'vitest';
import { drawPictures } from '../../scripts/pictures.js';
import { root } from '../examples/run.js';
import { PAGES, read } from './pages.js';

const prose = (path) => read(path).replace(/^```.*?^```/gms, '');
const slug = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

/** The cells of each table row in a section that starts with a name in code, by that name. */
function rowsOf(path, heading) {
  const section = prose(path).split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  const rows = [...section.matchAll(/^\| `([\w.-]+)` +\|(.*)\|$/gm)];
  return Object.fromEntries(
    rows.map(([, name, rest]) => [name, rest.split('|').map((cell) => cell.trim())]),
  );
}

it.each(PAGES)('%s points only at files, headings and commands that exist', (page) => {
  const links = [...prose(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)];
  const deadLinks = links.filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(join(root, target))) return true;
    return (
      anchor && ![...prose(target).matchAll(/^#+ (.*)/gm)].some(([, text]) => slug(text) === anchor)
    );
  });
  // The changelog names what earlier versions had.
  const text = page === 'CHANGELOG.md' ? '' : read(page);
  const paths = [...text.matchAll(/[` ]((?:examples|src|test|scripts)\/[\w./-]*\w)/g)];
  const commands = [...read(page).matchAll(/npm run ([\w:-]+)/g)];
  const { scripts } = JSON.parse(read('package.json'));
  const dead = [
    ...deadLinks,
    ...paths.filter(([, path]) => !existsSync(join(root, path))),
    ...commands.filter(([, name]) => !(name in scripts)),
  ];
  expect(dead.map(([text]) => text)).toEqual([]);
});

const valueOf = (code) => JSON.parse(code.replaceAll('`', '').replaceAll("'", '"'));

it('gives every option in one table, with its default and each of its values', () => {
  const rows = rowsOf('docs/rules.md', 'Options');
  const defaults = Object.entries(rows).map(([option, [shown]]) => [option, valueOf(shown)]);
  expect(Object.fromEntries(defaults)).toEqual(presets.standard);
  for (const { name, choices } of ruleOptions.filter(({ kind }) => kind === 'choice')) {
    for (const { value } of choices) expect(rows[name][1]).toContain(`\`'${value}'\``);
  }
});

it('says how each preset differs from the defaults', () => {
  const rows = Object.entries(rowsOf('docs/rules.md', 'Presets'));
  const documented = rows.map(([name, [, changes]]) => {
    const pairs = [...changes.matchAll(/`(\w+): (.*?)`/g)];
    const changed = pairs.map(([, option, value]) => [option, valueOf(value)]);
    return [name.replace('presets.', ''), { ...presets.standard, ...Object.fromEntries(changed) }];
  });
  expect(Object.fromEntries(documented)).toEqual(presets);
});

it('shows every folder and top-level file of the source', () => {
  const page = read('docs/architecture.md');
  const missing = readdirSync(join(root, 'src')).filter((name) => !page.includes(`\`src/${name}`));
  expect(missing).toEqual([]);
});

it('lists every error code and every limit', () => {
  const rows = { ...rowsOf('docs/errors.md', 'Codes'), ...rowsOf('docs/errors.md', 'Limits') };
  const codes = [...read('src/core/base/errors.ts').matchAll(/^ {2}\| '([\w-]+)'/gm)].map(
    ([, code]) => code,
  );
  expect(Object.keys(rows)).toEqual([...codes, ...Object.keys(limits)]);
  for (const [name, most] of Object.entries(limits)) {
    expect(rows[name][0]).toBe(most.toLocaleString('en'));
  }
});

it('shows the pictures that the library draws now; `npm run pictures` redraws them', () => {
  const pictures = drawPictures();
  expect(pictures.map(({ path }) => readFileSync(path, 'utf8'))).toEqual(
    pictures.map(({ svg }) => svg),
  );
});
