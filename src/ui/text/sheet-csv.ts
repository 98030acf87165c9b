// A score sheet's table as CSV (RFC 4180), for a spreadsheet.

import type { Say } from '../../words/say.js';
import { ABSENT, type Sheet, type SheetRow } from './sheet-content.js';

/** Without it, Excel does not read a file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/**
 * The start of a formula, even inside quotes. A spreadsheet that splits on another separator than
 * ours starts a cell in the middle of a name, so each separator counts as a start.
 */
const FORMULA = /(^|[,;\t])(?=[\s"]*[=+\-@＝＋－＠])/g;

function textCell(text: string): string {
  const safe = text.replace(FORMULA, "$1'");
  return /[",;\t]/.test(safe) ? `"${safe.replace(/"/g, '""')}"` : safe;
}

/** A spreadsheet reads `(12)` as minus 12, so a score that does not count gets square brackets. */
function scoreCell(score: string): string {
  return score === ABSENT ? '' : score.replace(/^\((.*)\)$/, '[$1]');
}

export function sheetAsCsv(sheet: Sheet, say: Say, separator: string): string {
  const head = [say('sheet.round'), say('sheet.center'), ...sheet.names].map(textCell);
  const total: SheetRow = { heading: say('sheet.total'), center: null, scores: sheet.totals };
  const body = [...sheet.rows, total].map(({ heading, center, scores }) => [
    textCell(heading),
    // Only its number, since a spreadsheet reads `9-9` as a date.
    center?.split('-')[0] ?? '',
    ...scores.map(scoreCell),
  ]);
  const notes = [
    ...(sheet.hasUncounted ? [say('sheet.uncounted')] : []),
    ...sheet.notes.map((note) => say(note.key, note)),
  ].map((note) => head.map((_, column) => (column === 0 ? textCell(note) : '')));
  const lines = [head, ...body, ...notes].map((cells) => `${cells.join(separator)}\r\n`);
  return BYTE_ORDER_MARK + lines.join('');
}
