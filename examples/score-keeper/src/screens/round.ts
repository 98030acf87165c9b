// The form for one round: for each player, tap the tiles that are left, or type them or their points.

import { absentSeats, recordRound, type Scorecard } from 'chickenfoot-dominoes';
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { button, checkbox, form, valueOf } from '../controls';
import { saveCard } from '../doubts';
import { ignoreSecondTap } from '../double-taps';
import type { RoundEntry } from '../page';
import { handIn, hasChanges, readEntry } from '../round-entry';
import { goTo, update } from '../store';
import { text, words } from '../text/languages';
import { tilePicker } from './tile-picker';

export const doubleOf = (number: number) => `${number}-${number}`;

function edit(entry: RoundEntry, changes: Partial<RoundEntry>): void {
  update({ entry: { ...entry, ...changes } });
}

function save(card: Scorecard, entry: RoundEntry): void {
  const { entries, options } = readEntry(card, entry);
  saveCard(({ anyway }) => recordRound(card, entries, { ...options, anyway }));
}

export function cancelRound(card: Scorecard, entry: RoundEntry): void {
  if (!hasChanges(card, entry) || confirm(text().askDiscard)) goTo();
}

function takeBack(card: Scorecard, round: number): void {
  if (!confirm(text().askTakeBack(round + 1))) return;
  saveCard(({ anyway }) => recordRound(card, null, { round, anyway }));
}

function seatFields(card: Scorecard, entry: RoundEntry, seat: number): TemplateResult {
  const name = card.names[seat]!;
  const isOut = entry.wentOut === seat;
  const isPicking = entry.picking === seat;
  const hand = handIn(card, entry, seat);

  const type = (content: string) => {
    const typed = entry.typed.map((old, other) => (other === seat ? content : old));
    edit(entry, { typed, wentOut: isOut ? undefined : entry.wentOut });
  };
  // What was typed is only hidden, so a mistaken tap loses nothing.
  const toggleOut = () => {
    edit(entry, { wentOut: isOut ? undefined : seat, picking: isPicking ? null : entry.picking });
    ignoreSecondTap();
  };
  const togglePicker = () => {
    edit(entry, { picking: isPicking ? null : seat });
    document.getElementById(`seat-${seat}`)?.scrollIntoView({ block: 'nearest' });
    ignoreSecondTap();
  };
  const picker = () => {
    const others = [...card.names.keys()].filter((other) => other !== seat);
    const inOtherHands = others.flatMap((other) => handIn(card, entry, other)?.tiles ?? []);
    return tilePicker({
      set: card.rules.set,
      held: hand?.tiles ?? [],
      taken: [doubleOf(entry.center), ...inOtherHands],
      change: (tiles) => type(tiles.join(' ')),
    });
  };

  return html`<div
    id="seat-${seat}"
    role="group"
    aria-label=${name}
    class=${isPicking ? 'picking' : ''}
  >
    <div class="seat">
      <p>
        <b><bdi>${name}</bdi></b
        ><output>${hand && text().pointCount(hand.total)}</output>
      </p>
      <div class="row">
        <input
          id="points-${seat}"
          aria-label=${text().pointsFor(name)}
          inputmode="numeric"
          placeholder=${isOut ? text().noTiles : text().points}
          .value=${live(isOut ? '' : entry.typed[seat]!)}
          @input=${(event: Event) => type(valueOf(event))}
        />
        <button type="button" id="pick-${seat}" aria-expanded=${isPicking} @click=${togglePicker}>
          ${text().tiles}
        </button>
        <button type="button" id="out-${seat}" aria-pressed=${isOut} @click=${toggleOut}>
          ${text().wentOut}
        </button>
      </div>
    </div>
    ${isPicking ? picker() : ''}
  </div>`;
}

function centerField({ rules }: Scorecard, entry: RoundEntry): TemplateResult {
  const choose = (event: Event) => edit(entry, { center: Number(valueOf(event)) });
  const centers = Array.from({ length: rules.set + 1 }, (_, at) => rules.set - at).map(
    (center) =>
      html`<option value=${center} .selected=${center === entry.center}>
        ${doubleOf(center)}
      </option>`,
  );
  return html`<label>
    <b>${words()['sheet.center']()}</b>
    <select id="center" @input=${choose}>
      ${centers}
    </select>
  </label>`;
}

export function roundScreen(card: Scorecard, entry: RoundEntry): TemplateResult {
  const { round, center, wentOutOnDouble } = entry;
  const absent = absentSeats(card, round);
  const seats = [...card.names.keys()].filter((seat) => !absent.includes(seat));
  const isBlocked = entry.wentOut === null;
  const asksOfDouble = !isBlocked && (card.rules.goOutOnDouble === 'penalty' || wentOutOnDouble);
  const toggleBlocked = () => edit(entry, { wentOut: isBlocked ? undefined : null });
  const toggleDouble = () => edit(entry, { wentOutOnDouble: !wentOutOnDouble });
  const fields = html`
    <h1 tabindex="-1">${text().round(round + 1, doubleOf(center))}</h1>
    <p>${text().howToEnter}</p>
    ${card.rules.center === 'highest-held' ? centerField(card, entry) : ''}
    ${seats.map((seat) => seatFields(card, entry, seat))}
    ${checkbox('blocked', text().blocked, isBlocked, toggleBlocked)}
    ${asksOfDouble ? checkbox('double', text().onDouble, wentOutOnDouble, toggleDouble) : ''}
    ${card.rounds[round] && button(text().takeBack, () => takeBack(card, round))}
  `;
  return form(fields, { submit: () => save(card, entry), cancel: () => cancelRound(card, entry) });
}
