// A score sheet as a web page, which prints on one side of A4 or Letter up to 12 seats and 19 rounds.

import type { Say } from '../../words/say.js';
import { classes, element, escaped } from '../svg/markup.js';
import { directionOf, isolated, splitAtIsolates } from './direction.js';
import { columnsOf, type Sheet } from './sheet-content.js';

const STYLE = `
@page { margin: 15mm }
body { max-width: 52em; margin: 0 auto; padding: 1em; font: 11pt/1.35 system-ui, sans-serif; color: #000; background: #fff }
h1 { margin: 0; font-size: 1.5em }
ul { padding-inline-start: 1.2em; font-size: 0.85em }
li { overflow-wrap: anywhere; break-inside: avoid }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { height: 1.7em; padding: 0.2em 0.4em; border: 1px solid #666; text-align: center }
thead th { border-bottom: 2px solid #000 }
bdi { display: inline-block; max-width: 10em; overflow-wrap: break-word }
tr { break-inside: avoid }
td:nth-child(2) { white-space: nowrap }
.narrow { width: 3.5em }
.unnamed th { height: 3em }
.turned th { vertical-align: bottom }
.turned bdi { max-width: none; max-height: 14em; writing-mode: vertical-rl; transform: rotate(180deg); text-align: left; line-height: 1.1; vertical-align: bottom }
.turned.unnamed th { height: 7em }
.total > * { border-top: 2px solid #000; font-weight: bold }
tr:nth-last-child(-n + 3), p { break-before: avoid }
@media screen and (max-width: 30em) { body { padding: 0.6em; font-size: 9pt } th, td { padding: 0.2em } }
@media print {
body { max-width: none; padding: 0 1px; font-size: 10pt }
ul { columns: 2; column-gap: 2.5em; margin: 0.6em 0; font-size: 0.85em; line-height: 1.25 }
table { table-layout: fixed }
th, td { padding: 0.2em 0 }
.narrow { width: 4.4em }
.long th, .long td { height: 1.4em }
p { margin: 0.6em 0 0 }
th bdi { max-width: 96% }
.turned bdi { max-width: none }
}
`;

/**
 * How many letters fit across all the seats' columns in print. They share 149 mm of A4, and a bold
 * 10 pt letter of a wide font takes about 2.7 mm.
 */
const LETTERS_ACROSS = 55;

/** A name that is written in by hand needs about as much room as so many printed letters. */
const HANDWRITTEN = 8;

/** More rounds than this get lower rows, to stay on one page. */
const MOST_ROOMY_ROUNDS = 13;

/** Whether some name would break in mid-word across its column, and so they all run up the page. */
function needsVerticalNames(names: readonly string[]): boolean {
  const widths = names.flatMap((name) =>
    name ? name.split(/\s/).map((word) => columnsOf(word)) : HANDWRITTEN,
  );
  return Math.max(...widths) * names.length > LETTERS_ACROSS;
}

/** A name in a right-to-left script would otherwise reorder its neighbours. */
function inBdi(name: string): string {
  return element('bdi', {}, escaped(name));
}

/** The sentence is the language's, so each name is marked in it, and found again after. */
function noteOf({ key, names }: Sheet['notes'][number], say: Say): string {
  const sentence = say(key, { names: names.map(isolated) });
  const runs = splitAtIsolates(sentence);
  const note = runs.map(({ text, isIsolated }) => (isIsolated ? inBdi : escaped)(text)).join('');
  return key === 'sheet.winners' ? `<p><b>${note}</b></p>` : `<p>${note}</p>`;
}

function tableOf(sheet: Sheet, say: Say): string[] {
  const { names, rows } = sheet;
  const data = (cells: readonly string[]) =>
    cells.map((cell) => element('td', {}, escaped(cell))).join('');
  const wideHeading = (text: string) => element('th', { scope: 'row', colspan: 2 }, escaped(text));
  const head = [
    ...[say('sheet.round'), say('sheet.center')].map((heading) =>
      element('th', { scope: 'col', class: 'narrow' }, escaped(heading)),
    ),
    ...names.map((name) => element('th', { scope: 'col' }, inBdi(name))),
  ];
  const headClass = classes(needsVerticalNames(names) && 'turned', names.includes('') && 'unnamed');
  const body = [
    ...rows.map(({ heading, center, scores }) =>
      center === null
        ? `<tr>${wideHeading(heading)}${data(scores)}</tr>`
        : `<tr><th scope="row">${heading}</th>${data([center, ...scores])}</tr>`,
    ),
    `<tr class="total">${wideHeading(say('sheet.total'))}${data(sheet.totals)}</tr>`,
  ];
  return [
    '<table>',
    element('thead', { class: headClass || undefined }, `<tr>${head.join('')}</tr>`),
    element(
      'tbody',
      { class: rows.filter(({ center }) => center !== null).length > MOST_ROOMY_ROUNDS && 'long' },
      `\n${body.join('\n')}\n`,
    ),
    '</table>',
  ];
}

export function sheetAsPage(sheet: Sheet, say: Say): string {
  const title = escaped(say('sheet.title'));
  return [
    '<!doctype html>',
    `<html lang="${escaped(say('language'))}" dir="${directionOf(say('language'))}">`,
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${title}</title>`,
    `<style>${STYLE}</style>`,
    '</head>',
    '<body>',
    `<h1>${title}</h1>`,
    `<ul>${sheet.rules.map((rule) => element('li', {}, escaped(rule))).join('\n')}</ul>`,
    ...tableOf(sheet, say),
    ...(sheet.hasUncounted ? [`<p>${escaped(say('sheet.uncounted'))}</p>`] : []),
    ...sheet.notes.map((note) => noteOf(note, say)),
    '</body>',
    '</html>',
    '',
  ].join('\n');
}
