import { THEME } from './css-theme.js';
import base from './base.css';
import board from './board.css';
import hand from './hand.css';
import screens from './screens.css';
import seats from './seats.css';
import session from './session.css';
import sizes from './sizes.css';

const COLOURS = (['table', 'tile', 'back', 'foot', 'highlight'] as const)
  .map((part) => `--${part}: ${THEME[part]};`)
  .join('');

const TEXT = [`.root { ${COLOURS} }`, base, seats, board, hand, session, screens, sizes].join('');

const sheets = new WeakMap<Document, CSSStyleSheet>();

/**
 * The sheet that every table in a window's document shares. Another document cannot adopt it. Unlike
 * a `<style>`, it needs no nonce under a content security policy.
 */
export function styleSheetFor({ document, CSSStyleSheet }: typeof window): CSSStyleSheet {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(TEXT);
    sheets.set(document, sheet);
  }
  return sheet;
}
