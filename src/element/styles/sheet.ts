import { THEME } from '../theme.js';
import base from './base.css';
import cloth from './cloth.css';
import dock from './dock.css';
import seats from './seats.css';
import sizes from './sizes.css';

const COLOURS = (['table', 'tile', 'back', 'foot', 'highlight'] as const)
  .map((part) => `--${part}:${THEME[part]}`)
  .join(';');

let sheet: CSSStyleSheet | undefined;

/** One sheet for every table on the page. Unlike a `<style>`, it needs no nonce under a content security policy. */
export function styleSheet(): CSSStyleSheet {
  if (sheet) return sheet;
  sheet = new CSSStyleSheet();
  sheet.replaceSync(`.root{${COLOURS}}${base}${seats}${cloth}${dock}${sizes}`);
  return sheet;
}
