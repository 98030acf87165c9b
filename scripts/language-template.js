// Puts a copy of the English catalogue in the package, for translators to start from.

import { readFileSync, writeFileSync } from 'node:fs';

const HEADER =
  '// A language for chickenfoot-dominoes: rename the export, and translate each sentence.';

const template = readFileSync('src/words/english.ts', 'utf8')
  .replace(/^(\/\/.*\n)+/, `${HEADER}\n`)
  .replace("'./words.js'", "'chickenfoot-dominoes/words'")
  .replace('/** The default language. */\n', '')
  // With a part of `Words`, a translation still compiles when a later release adds keys.
  .replace('english: Words', 'english: Partial<Words>')
  .replace('satisfies Words', 'satisfies Partial<Words>');
writeFileSync('dist/language-template.ts', template);
