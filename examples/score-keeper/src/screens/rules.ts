// The form that corrects the rules of the game in hand, or shortens or extends it.

import { absentSeats, type Scorecard } from 'chickenfoot-dominoes';
import { html, type TemplateResult } from 'lit-html';
import { form } from '../controls';
import { saveChange } from '../doubts';
import type { TypedRules } from '../page';
import { goTo, update } from '../store';
import { text } from '../text/languages';
import { ruleFields, rulesFrom } from './rule-fields';

export function rulesScreen(card: Scorecard, typed: TypedRules): TemplateResult {
  const fields = html`
    <h1 tabindex="-1">${text().changeRules}</h1>
    <p>${text().rulesHelp}</p>
    ${ruleFields(typed, card.names.length - absentSeats(card).length, (newRules) => update({ newRules }))}
  `;
  const submit = () => saveChange(card, { type: 'rules', rules: rulesFrom(typed) });
  return form(fields, { submit, cancel: () => goTo() });
}
