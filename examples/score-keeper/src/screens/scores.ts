// The first screen: the standings, the rounds so far, and all that can be done to the game.

import {
  absentSeats,
  type CardChange,
  type CardRound,
  nextCenter,
  roundCount,
  type Scorecard,
  totals,
  winners,
} from 'chickenfoot-dominoes';
import { html, type TemplateResult } from 'lit-html';
import { button, problemLine } from '../controls';
import { ignoreSecondTap } from '../double-taps';
import { saveChange } from '../doubts';
import type { Game } from '../page';
import { entryFor } from '../round-entry';
import { exportSheet, printSheet } from '../sheets';
import { goTo } from '../store';
import { text } from '../text/languages';
import { setupFor } from './new-game';
import { doubleOf } from './round';
import { typedRules } from './rule-fields';
import { topBar } from './top-bar';

const MOST_PLAYERS = 12;

/** The lowest total first, and those who have left last. */
export function standings(card: Scorecard): TemplateResult {
  const [points, won, absent] = [totals(card), winners(card), absentSeats(card)];
  const hasLeft = (seat: number) => absent.includes(seat);
  const row = (seat: number) => {
    const note = won.includes(seat) ? ` ${text().wins}` : hasLeft(seat) && ` ${text().hasLeft}`;
    return html`<tr class=${hasLeft(seat) ? 'absent' : ''}>
      <th scope="row"><bdi>${card.names[seat]}</bdi>${note || ''}</th>
      <td>${points[seat]}</td>
    </tr>`;
  };
  const seats = [...card.names.keys()];
  seats.sort((a, b) => Number(hasLeft(a)) - Number(hasLeft(b)) || points[a]! - points[b]!);
  return html`<table>
    <tbody>
      ${seats.map(row)}
    </tbody>
  </table>`;
}

function roundButton(card: Scorecard, { center, scores, absent }: CardRound, index: number) {
  // A correction may have ended the game before this round.
  const before = { ...card, rounds: card.rounds.slice(0, index), isEnded: false };
  const note = nextCenter(before) === null ? text().afterEnd : '';
  const points = card.names.map((name, seat) =>
    absent?.includes(seat) ? '' : html`<span><bdi>${name}</bdi> ${scores[seat]}</span> `,
  );
  const label = html`<b>${text().round(index + 1, doubleOf(center))} ${note}</b> ${points}`;
  return button(label, () => goTo({ entry: entryFor(card, index, center) }), 'round');
}

function playerButtons(card: Scorecard, isOver: boolean): TemplateResult {
  const named = card.names.map((name, seat) =>
    button(html`<bdi>${name}</bdi>`, () => goTo({ player: { seat, name, total: '' } })),
  );
  const join = button(text().addPlayer, () => goTo({ player: { name: '', total: '' } }));
  const hasRoom = !isOver && card.names.length < MOST_PLAYERS;
  return html`<div class="buttons">${named}${hasRoom ? join : ''}</div>`;
}

/** The buttons that shorten the game, or the way to play on once it is over. */
function lengthButtons(card: Scorecard, center: number | null): TemplateResult {
  const amend = (change: CardChange, question?: string) => () => {
    if (question && !confirm(question)) return;
    saveChange(card, change);
    scrollTo(0, 0);
    ignoreSecondTap();
  };
  if (center === null) {
    if (!card.isEnded) return html`<p>${text().howToPlayOn}</p>`;
    return button(text().reopen, amend({ type: 'reopen' }));
  }
  const double = doubleOf(center);
  return html`
    ${roundCount(card) > 1 ? button(text().skip(double), amend({ type: 'skip' }, text().askSkip(double))) : ''}
    ${card.rounds.length > 0 ? button(text().end, amend({ type: 'end' }, text().askEnd)) : ''}
  `;
}

export function scoresScreen(game: Game): TemplateResult {
  const { card } = game;
  const { rounds, rules } = card;
  const center = nextCenter(card);
  const isOver = center === null;
  const next = [...rounds, null].indexOf(null);
  const scoreButton = (center: number) =>
    button(
      text().scoreRound(doubleOf(center)),
      () => goTo({ entry: entryFor(card, next, center) }),
      'main',
    );
  return html`
    ${topBar(button(text().newGame, () => goTo({ setup: setupFor(card) })))}
    <h1 tabindex="-1">${isOver ? text().gameOver : text().roundOf(next + 1, roundCount(card))}</h1>
    ${rules.targetScore === null ? '' : html`<p>${text().target(rules.targetScore)}</p>`}
    ${standings(card)} ${isOver ? '' : scoreButton(center)}
    ${rounds.length > 0 ? html`<h2>${text().tapRound}</h2>` : ''}
    ${rounds.map((round, index) => round && roundButton(card, round, index))}
    <h2>${text().tapPlayer}</h2>
    ${playerButtons(card, isOver)}
    <h2>${text().thisGame}</h2>
    <div class="buttons">
      ${lengthButtons(card, center)}
      ${button(text().changeRules, () => goTo({ newRules: typedRules(rules) }))}
      ${button(text().print, () => printSheet(game))}
      ${button(text().export, () => exportSheet(game))}
    </div>
    ${problemLine()}
  `;
}
