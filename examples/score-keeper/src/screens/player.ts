// The form for one player: who joins, leaves, comes back or has their name corrected.

import {
  absentSeats,
  amendCard,
  type CardChange,
  nextCenter,
  type Scorecard,
  totals,
} from 'chickenfoot-dominoes';
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { button, form, valueOf } from '../controls';
import { saveCard, saveChange } from '../doubts';
import type { PlayerEntry } from '../page';
import { goTo, update } from '../store';
import { text } from '../text/languages';
import { checkNameIsFree, wholeNumber } from '../typing';

const FEWEST_PLAYERS = 2;

/** An empty box leaves the total to the library. */
const totalOf = ({ total }: PlayerEntry) => (total.trim() ? wholeNumber(total) : undefined);

/** The card with the typed name on it, in a new seat or the player's own. */
function withName(card: Scorecard, player: PlayerEntry, options = {}): Scorecard {
  const { seat } = player;
  const name = player.name.trim();
  // Release 0.2.0 let two players have one name, and either may keep it.
  if (seat !== undefined && name === card.names[seat]) return card;
  checkNameIsFree(
    name,
    card.names.filter((_, other) => other !== seat),
  );
  return seat === undefined
    ? amendCard(card, { type: 'join', name, total: totalOf(player) }, options)
    : amendCard(card, { type: 'rename', seat, name });
}

function totalField(player: PlayerEntry, label: string, usual: number): TemplateResult {
  const onInput = (event: Event) => update({ player: { ...player, total: valueOf(event) } });
  return html`<label>
    <b>${label}</b>
    <input
      id="total"
      inputmode="numeric"
      placeholder=${usual}
      .value=${live(player.total)}
      @input=${onInput}
    />
  </label>`;
}

function joining(card: Scorecard, player: PlayerEntry): TemplateResult {
  const usual = totals(amendCard(card, { type: 'join', name: '?' })).at(-1)!;
  return html`${totalField(player, text().joinTotal, usual)}
    <p>${text().joinHelp}</p>`;
}

function leavingOrReturning(card: Scorecard, player: PlayerEntry, seat: number): TemplateResult {
  const amend = (change: CardChange) => saveChange(withName(card, player), change);
  const absent = absentSeats(card);
  if (absent.includes(seat)) {
    const usual = totals(amendCard(card, { type: 'return', seat }))[seat]!;
    return html`${totalField(player, text().returnTotal, usual)}
    ${button(text().comeBack, () => amend({ type: 'return', seat, total: totalOf(player) }))}`;
  }
  if (card.names.length - absent.length <= FEWEST_PLAYERS) return html`<p>${text().lastTwo}</p>`;
  return html`${button(text().leave, () => amend({ type: 'leave', seat }))}
    <p>${text().leaveHelp}</p>`;
}

export function playerScreen(card: Scorecard, player: PlayerEntry): TemplateResult {
  const { seat } = player;
  const isJoining = seat === undefined;
  const isOver = nextCenter(card) === null;
  const onName = (event: Event) => update({ player: { ...player, name: valueOf(event) } });
  const fields = html`
    <h1 tabindex="-1"><bdi>${isJoining ? text().addPlayer : card.names[seat]}</bdi></h1>
    <label>
      <b>${text().name}</b>
      <input
        id="name"
        autocapitalize="words"
        spellcheck="false"
        .value=${live(player.name)}
        @input=${onName}
      />
    </label>
    ${isJoining ? joining(card, player) : ''}
    ${isJoining || isOver ? '' : leavingOrReturning(card, player, seat)}
  `;
  return form(fields, {
    submit: () => saveCard((options) => withName(card, player, options)),
    submitLabel: isJoining ? text().join : text().save,
    cancel: () => goTo(),
  });
}
