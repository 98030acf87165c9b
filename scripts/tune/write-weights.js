import { writeFileSync } from 'node:fs';

/** Most weights are small, and this makes those the letters that code is full of, which gzip keeps shortest. */
const ZERO = 100;

const characterOf = (weight) => {
  const character = String.fromCharCode(ZERO + weight);
  return /[ -&(-[\]-~]/.test(character)
    ? character
    : `\\u${(ZERO + weight).toString(16).padStart(4, '0')}`;
};

export function writeWeights(path, rows, command) {
  if (rows.some((row) => Math.min(...row) < -ZERO)) throw new Error(`A weight is below -${ZERO}.`);
  const lines = rows.map((row) => `  '${Array.from(row, characterOf).join('')}'`);
  writeFileSync(
    path,
    `// Written by \`${command}\`.

/** A character for each weight, which is a fifth smaller than digits once gzipped. */
// prettier-ignore
const ROWS =
${lines.join(' +\n')};

/** The tuned policy's weights: \`terms.ts\` says what each row and column is for. */
export const WEIGHTS = /* @__PURE__ */ Int32Array.from(ROWS, (one) => one.charCodeAt(0) - ${ZERO});
`,
  );
}
