// Text for a fixed-width font.

import { eastAsianWidth } from 'get-east-asian-width';
import { last } from '../../core/base/lists.js';

const LINE_LENGTH = 80;
const MIN_COLUMN = 5;

type Row = readonly string[];

/** One picture: a flag, or emoji with their skin tones and the joiners between them. */
const EMOJI =
  /[\u{1f1e6}-\u{1f1ff}]{2}|(\p{Emoji}\ufe0f|\p{Emoji_Presentation})(\p{Emoji_Modifier}|\u200d\p{Emoji}\ufe0f?)*/gu;
const ZERO_WIDTH = /[\p{M}\p{Cf}]/gu;

/** How many columns a text takes in a terminal. */
export function columnsOf(text: string): number {
  const characters = [...text.replace(EMOJI, '  ').replace(ZERO_WIDTH, '')];
  return characters.reduce((sum, one) => sum + eastAsianWidth(one.codePointAt(0)!), 0);
}

/** Right-aligned columns, ruled under the head and over the foot. */
export function textTable(head: Row, body: readonly Row[], foot: Row): string {
  const rows = [head, ...body, foot];
  const widths = head.map((_, column) =>
    Math.max(MIN_COLUMN, ...rows.map((row) => columnsOf(row[column]!))),
  );
  const line = (row: Row) => {
    const cells = row.map((cell, column) => ' '.repeat(widths[column]! - columnsOf(cell)) + cell);
    return `| ${cells.join(' | ')} |`;
  };
  const rule = `+${widths.map((width) => '-'.repeat(width + 2)).join('+')}+`;
  return [rule, line(head), rule, ...body.map(line), rule, line(foot), rule].join('\n');
}

/** A paragraph that starts with `bullet`, and hangs under it. */
export function wrapped(text: string, bullet: string): string {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const line = last(lines);
    if (line !== undefined && columnsOf(`${bullet}${line} ${word}`) <= LINE_LENGTH) {
      lines[lines.length - 1] = `${line} ${word}`;
    } else {
      lines.push(word);
    }
  }
  return bullet + lines.join(`\n${' '.repeat(bullet.length)}`);
}
