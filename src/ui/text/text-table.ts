// Text for a fixed-width font.

const LINE_LENGTH = 80;
const MIN_COLUMN = 5;

// East Asian scripts, full-width forms and emoji take two columns of a terminal.
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\u{20000}-\u{3fffd}]|\p{Emoji_Presentation}/u;
// Marks, skin tones and whatever a joiner adds are drawn as part of the character before them.
const WITHOUT_WIDTH = /\u200d\p{Extended_Pictographic}|\p{Emoji_Modifier}|[\p{Mn}\p{Me}\p{Cf}]/gu;
// A flag, or a symbol that asks to be drawn as an emoji, is as wide as any other emoji.
const LIKE_EMOJI = /\p{Regional_Indicator}{2}|\p{Extended_Pictographic}\ufe0f/gu;

function columnsOf(text: string): number {
  const characters = [...text.replace(LIKE_EMOJI, '\u{1f3c1}').replace(WITHOUT_WIDTH, '')];
  return characters.length + characters.filter((character) => WIDE.test(character)).length;
}

type Row = readonly string[];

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
    const last = lines.at(-1);
    if (last !== undefined && `${bullet}${last} ${word}`.length <= LINE_LENGTH) {
      lines[lines.length - 1] = `${last} ${word}`;
    } else {
      lines.push(word);
    }
  }
  return bullet + lines.join(`\n${' '.repeat(bullet.length)}`);
}
