import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../examples/run.js';

export const read = (path) => readFileSync(join(root, path), 'utf8');

export function filesIn(folder, extension) {
  const names = readdirSync(join(root, folder), { recursive: true });
  return names.filter((name) => name.endsWith(extension)).map((name) => join(folder, name));
}

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...filesIn('docs', '.md'),
  ...filesIn('examples', 'README.md'),
];

/** Every sample in the README, the manual and the doc comments. */
export const samplesOfToday = () =>
  [...PAGES, ...filesIn('src', '.ts'), ...filesIn('src', '.tsx')].flatMap((path) => {
    const text = path.endsWith('.md') ? read(path) : read(path).replace(/^ *\*( |$)/gm, '');
    const blocks = [...text.matchAll(/^```(tsx?|js)( title="browser")?\n(.*?)^```/gms)];
    return blocks.map(([, language, isForBrowser, code], index) => {
      return { name: `${path.replace(/\W/g, '-')}-${index + 1}`, language, code, isForBrowser };
    });
  });
