// Writes the tuned policy's weights as a table that can be read: a line for each term.

import { writeFileSync } from 'node:fs';
import { Cap, Term } from '../../src/ai/kernel/tuned-terms.ts';

const upTo = (most, what) => Array.from({ length: most + 1 }, (_, count) => `${count} ${what}`);
const pairs = (outer, inner) => outer.flatMap((one) => inner.map((other) => `${one}, ${other}`));

const HIDDEN_TOES = upTo(Cap.hiddenToes, 'toes hidden');
const DOUBLES = ['double down', 'double hidden', 'double held'];
const HOLDINGS = pairs(DOUBLES, upTo(Cap.kept, 'kept'));

/** For a term that has several weights, what each is for. */
const CASES = {
  double: pairs(HIDDEN_TOES, upTo(Cap.toes, 'held')),
  doubleDrawable: pairs(HIDDEN_TOES, ['some held', 'none held']),
  half: HOLDINGS,
  halfHidden: ['some kept', 'none kept'],
  opens: HOLDINGS,
  opensDouble: DOUBLES,
  repeatsDouble: DOUBLES,
};

/** @param rows - For each stage of a round, its weights in the order of `Term`. */
export function writeWeights(path, rows, command) {
  const lineAt = (index) => `[${rows.map((row) => `${row[index]}`.padStart(4)).join(',')}]`;
  const names = Object.keys(Term).filter((name) => Number.isNaN(Number(name)) && name !== 'length');
  const entries = names.map((name) => {
    const key = `  [Term.${name}]:`;
    if (!CASES[name]) return `${key.padEnd(27)}[${lineAt(Term[name])}],`;
    const lines = CASES[name].map(
      (label, index) => `${' '.repeat(28)}${lineAt(Term[name] + index)}, // ${label}`,
    );
    return [`${key} [`, ...lines, '  ],'].join('\n');
  });
  writeFileSync(
    path,
    `// Written by \`${command}\`. \`tuned-terms.ts\` says what each term counts.

import { Term } from './tuned-terms.js';

// prettier-ignore
export const TUNED_WEIGHTS: Record<number, readonly (readonly number[])[]> = {
  // The boneyard is:        |    empty     |  drawn once  | drawn to fit |
  // The leader's tiles:        1    2   3+    1    2   3+    1    2   3+
${entries.join('\n')}
};
`,
  );
}
