import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { LAYERS } from '../eslint.config.js';

const files = readdirSync('src', { recursive: true }).filter((name) => /\.tsx?$/.test(name));

/** Our own modules only: packages and style sheets import nothing of ours. */
function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.') && fileName.endsWith('.js'))
    .map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')))
    .map((path) => (existsSync(path) ? path : `${path}x`));
}

it('has no file that imports itself by way of others, not even for a type', () => {
  const circles = [];
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) {
      for (const next of importsOf(file)) visit(next, [...path, file]);
      done.add(file);
    }
  }
  for (const name of files) visit(join('src', name), []);
  expect(done.size).toBe(files.length);
  expect(circles).toEqual([]);
});

it('has every part of src/ in one of the layers that ESLint holds it to', () => {
  const isIn = (name, part) => name === part || name.startsWith(`${part}/`);
  expect(files.filter((name) => !LAYERS.flat().some((part) => isIn(name, part)))).toEqual([]);
});
