import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { limits, presets } from 'chickenfoot-dominoes';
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

/** The cells of each table row that starts with a name in code, by that name. */
function rowsOf(path) {
  const rows = [...prose(path).matchAll(/^\| `([\w-]+)` +\|(.*)\|$/gm)];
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
  const paths = [...read(page).matchAll(/[` ]((?:examples|src|test|scripts)\/[\w./-]*\w)/g)];
  const commands = [...read(page).matchAll(/npm run ([\w:]+)/g)];
  const { scripts } = JSON.parse(read('package.json'));
  const dead = [
    ...deadLinks,
    ...paths.filter(([, path]) => !existsSync(join(root, path))),
    ...commands.filter(([, name]) => !(name in scripts)),
  ];
  expect(dead.map(([text]) => text)).toEqual([]);
});

it('gives every option of every preset', () => {
  const rows = rowsOf('docs/rules.md');
  const shown = (cell) => JSON.parse(cell.replaceAll('`', '').replaceAll("'", '"'));
  const documented = (column) =>
    Object.fromEntries(
      Object.entries(rows).map(([option, cells]) => [option, shown(cells[column] || cells[1])]),
    );
  expect({ standard: documented(1), threeSpoke: documented(2), sixSpoke: documented(3) }).toEqual(
    presets,
  );
});

it('shows every folder and top-level file of the source', () => {
  const page = read('docs/architecture.md');
  const missing = readdirSync(join(root, 'src')).filter(
    (name) => !page.includes(`| \`src/${name}\``),
  );
  expect(missing).toEqual([]);
});

it('lists every error code and every limit', () => {
  const rows = rowsOf('docs/errors.md');
  const codes = [...read('src/base/errors.ts').matchAll(/^ {2}\| '([\w-]+)'/gm)].map(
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
