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
