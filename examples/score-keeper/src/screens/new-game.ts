// The form for a new game: names and rules.

import { absentSeats, createScorecard, presets, type Scorecard } from 'chickenfoot-dominoes';
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { form, valueOf } from '../controls';
import type { Setup } from '../page';
import { gamesOf } from '../read-page';
import { goTo, page, update } from '../store';
import { text } from '../text/languages';
import { checkNameIsFree, namesIn } from '../typing';
import { ruleFields, rulesFrom, typedRules } from './rule-fields';
import { topBar } from './top-bar';

/** It starts from the last game's rules, and from those who were still at its table. */
export function setupFor(card?: Scorecard): Setup {
  const absent = card ? absentSeats(card) : [];
  const names = card?.names.filter((_, seat) => !absent.includes(seat)) ?? [];
  return { names: names.join('\n'), rules: typedRules(card?.rules ?? presets.standard) };
}

const hasScores = () => Boolean(page.card?.rounds.length);

function start(setup: Setup): void {
  const players = namesIn(setup.names);
  players.forEach((name, seat) => checkNameIsFree(name, players.slice(0, seat)));
  const card = createScorecard({ players, rules: rulesFrom(setup.rules) });
  goTo({ card, date: new Date().toISOString(), past: hasScores() ? gamesOf(page) : page.past });
}

export function newGameScreen(setup: Setup): TemplateResult {
  const onNames = (event: Event) => update({ setup: { ...setup, names: valueOf(event) } });
  const fields = html`
    ${page.card ? '' : topBar()}
    <h1 tabindex="-1">${text().newGame}</h1>
    <label>
      <b>${text().names}</b>
      <textarea
        id="names"
        rows="3"
        autocapitalize="words"
        spellcheck="false"
        .value=${live(setup.names)}
        @input=${onNames}
      ></textarea>
      <small>${text().playerCount(namesIn(setup.names).length)}</small>
    </label>
    ${ruleFields(setup.rules, namesIn(setup.names).length, (rules) => update({ setup: { ...setup, rules } }))}
    ${hasScores() ? html`<p>${text().lastGameIsKept}</p>` : ''}
  `;
  const cancel = page.card && (() => goTo());
  return form(fields, { submit: () => start(setup), submitLabel: text().start, cancel });
}
