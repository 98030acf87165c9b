// Puts a copy of the English catalogue in the package, for translators to start from.

import { readFileSync, writeFileSync } from 'node:fs';

const HEADER =
  '// A language for chickenfoot-dominoes: rename the export, and translate each sentence.';

const template = readFileSync('src/words/english.ts', 'utf8')
  .replace(/^(\/\/.*\n)+/, `${HEADER}\n`)
  .replace("'./words.js'", "'chickenfoot-dominoes/words'")
  .replace('/** The default language. */\n', '')
  // As `Words`, a translation still compiles when a later release adds keys.
  .replaceAll('Required<Words>', 'Words');
writeFileSync('dist/language-template.ts', template);
