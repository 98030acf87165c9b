// A score sheet's table as CSV (RFC 4180), for a spreadsheet.

import type { Say } from '../../words/say.js';
import { ABSENT, type Sheet, type SheetRow } from './sheet-content.js';

/** A spreadsheet takes text that starts with one of these for a formula, even inside quotes. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Some locales separate cells by semicolons, so those are quoted too. */
function textCell(text: string): string {
  const safe = FORMULA.test(text) ? `'${text}` : text;
  return /[",;]/.test(safe) ? `"${safe.replace(/"/g, '""')}"` : safe;
}

/** A spreadsheet reads `(12)` as minus 12, so a score that does not count gets square brackets. */
function scoreCell(score: string): string {
  return score === ABSENT ? '' : score.replace(/^\((.*)\)$/, '[$1]');
}

export function sheetAsCsv(sheet: Sheet, say: Say): string {
  const head = [say('sheet.round'), say('sheet.center'), ...sheet.names].map(textCell);
  const total: SheetRow = { heading: say('sheet.total'), center: null, scores: sheet.totals };
  const body = [...sheet.rows, total].map(({ heading, center, scores }) => [
    textCell(heading),
    // Only its number, since a spreadsheet reads `9-9` as a date.
    center?.split('-')[0] ?? '',
    ...scores.map(scoreCell),
  ]);
  return [head, ...body].map((cells) => `${cells.join(',')}\r\n`).join('');
}
