// The list of games, and of any scores that could not be read.

import { winners } from 'chickenfoot-dominoes';
import { html, type TemplateResult } from 'lit-html';
import { button } from '../controls';
import { ignoreSecondTap } from '../double-taps';
import type { Game, Page } from '../page';
import { type Fault, faultOf, gamesOf } from '../read-page';
import { download, exportSheet, printSheet } from '../sheets';
import { goTo, page, update } from '../store';
import { language, text } from '../text/languages';
import { standings } from './scores';

const isInHand = ({ card }: Game) => card === page.card;
const without = (game: Game, games: readonly Game[] = []) =>
  games.filter(({ card }) => card !== game.card);

function deleteButton(changes: Page): TemplateResult {
  return button(text().delete, () => {
    if (confirm(text().askDelete)) update(changes);
    ignoreSecondTap();
  });
}

function dateOf({ date }: Game): string {
  if (!date) return text().noDate;
  return new Date(date).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
}

/** The text may still show the scores, and a later version may read it. */
function unreadableItem(fault: Fault, stored: string, deleted: Page): TemplateResult {
  return html`<section>
    <h2>${text().faults[fault]}</h2>
    <textarea readonly rows="4" aria-label=${text().asStored} .value=${stored}></textarea>
    <div class="buttons">
      ${button(text().download, () => download('chicken-foot-scores.txt', 'text/plain', stored))}
      ${deleteButton(deleted)}
    </div>
  </section>`;
}

function gameItem(game: Game): TemplateResult {
  const { card, date } = game;
  const deleted = isInHand(game)
    ? { card: undefined, date: undefined }
    : { past: without(game, page.past) };
  const fault = faultOf(card);
  if (fault) return unreadableItem(fault, JSON.stringify(card), deleted);
  const notes = [isInHand(game) && text().inHand, winners(card).length === 0 && text().notFinished];
  return html`<section>
    <h2>${dateOf(game)}</h2>
    <small>${notes.filter(Boolean).join(' · ')}</small>
    ${standings(card)}
    <div class="buttons">
      ${button(text().open, () => goTo({ card, date, past: without(game, gamesOf(page)) }))}
      ${button(text().print, () => printSheet(game))}
      ${button(text().export, () => exportSheet(game))} ${deleteButton(deleted)}
    </div>
  </section>`;
}

export function gamesScreen(): TemplateResult {
  const { unreadable } = page;
  const newestFirst = gamesOf(page).sort((a, b) => (b.date ?? '').localeCompare(a.date ?? ''));
  return html`
    <nav>${button(text().back, closeGames)}</nav>
    <h1 tabindex="-1">${text().pastGames}</h1>
    ${newestFirst.length === 0 && !unreadable ? html`<p>${text().noGames}</p>` : ''}
    ${newestFirst.map(gameItem)}
    ${unreadable && unreadableItem('damaged', unreadable, { unreadable: undefined })}
  `;
}

/** A first game's form that is half filled in stays so. */
export function closeGames(): void {
  update({ showsGames: false });
}
