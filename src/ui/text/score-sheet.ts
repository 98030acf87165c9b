import type { PublicState } from '../../core/game/state.js';
import { invalid, readChoice, readRecord } from '../../core/base/input.js';
import type { Scorecard } from '../../scorecard/scorecard.js';
import { readWords, type Say, type WordsOptions } from '../../words/say.js';
import { sheetAsCsv } from './sheet-csv.js';
import { sheetAsPage } from './sheet-page.js';
import { type Sheet, sheetOf } from './sheet-content.js';
import { textTable, wrapped } from './text-table.js';

/** Which score sheet to make. */
export interface ScoreSheetOptions extends WordsOptions {
  /**
   * `'text'`, the default, is for a fixed-width font. `'html'` is a whole page, ready to print.
   * `'csv'` is a file for a spreadsheet, byte order mark included, without the rules.
   */
  readonly format?: 'text' | 'html' | 'csv' | undefined;
  /**
   * What parts the cells of a `'csv'`. The default is a comma. Excel expects a semicolon wherever
   * decimals are written with a comma, as in Spain.
   */
  readonly separator?: ',' | ';' | '\t' | undefined;
  /**
   * Leaves every score out, for filling in by hand. The default is `false`. A scorecard whose
   * `players` is a number also leaves room for their names.
   */
  readonly blank?: boolean | undefined;
}

const ROOM_FOR_A_NAME = '          ';

function sheetAsText(sheet: Sheet, say: Say): string {
  const { names, rows, notes } = sheet;
  const table = textTable(
    [say('sheet.round'), say('sheet.center'), ...names.map((name) => name || ROOM_FOR_A_NAME)],
    rows.map(({ heading, center, scores }) => [heading, center ?? '', ...scores]),
    [say('sheet.total'), '', ...sheet.totals],
  );
  const sections = [
    say('sheet.title'),
    sheet.rules.map((rule) => wrapped(rule, '- ')).join('\n'),
    table,
    ...(sheet.hasUncounted ? [wrapped(say('sheet.uncounted'), '')] : []),
    ...notes.map((note) => say(note.key, note)),
  ];
  return `${sections.join('\n\n')}\n`;
}

/**
 * A score sheet with the agreed rules at the top, a variant's among them, a row for each round and
 * a column for each seat. Finished rounds are filled in.
 *
 * @example
 * ```ts
 * import { createScorecard, presets } from 'chickenfoot-dominoes';
 * import { scoreSheet } from 'chickenfoot-dominoes/ui';
 *
 * const card = createScorecard({ players: ['North', 'East', 'South'], rules: presets.sixSpoke });
 * console.log(scoreSheet(card, { format: 'text' }));
 * ```
 */
export function scoreSheet(game: PublicState | Scorecard, options: ScoreSheetOptions = {}): string {
  const given = readRecord(options, 'options', ['format', 'separator', 'blank', 'words']);
  const { format = 'text', separator = ',', blank = false } = given;
  const say = readWords(given.words);
  const sheet = sheetOf(game, readChoice(blank, 'blank', [true, false]), say);
  if (readChoice(format, 'format', ['text', 'html', 'csv']) === 'csv') {
    return sheetAsCsv(sheet, say, readChoice(separator, 'separator', [',', ';', '\t']));
  }
  if (given.separator !== undefined) {
    throw invalid('invalid-argument', 'format', format, "'csv', or give no separator");
  }
  return format === 'html' ? sheetAsPage(sheet, say) : sheetAsText(sheet, say);
}
