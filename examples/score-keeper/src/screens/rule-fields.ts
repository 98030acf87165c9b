// The library's rules form, which a new game and a change of rules share. The page stores its rules as text.

import { ruleOptions, type RulesInput } from 'chickenfoot-dominoes';
import 'chickenfoot-dominoes/element';
import type { ChickenFootRules } from 'chickenfoot-dominoes/element';
import { html, type TemplateResult } from 'lit-html';
import type { TypedRules } from '../page';
import { words } from '../text/languages';
import { wholeNumber } from '../typing';

/** An empty field stands for an option's special value, such as no target. A list ends in a comma. */
export function typedRules(rules: RulesInput): TypedRules {
  const fields = ruleOptions.map((option) => {
    const value = rules[option.name] ?? option.default;
    const isSpecial = option.kind === 'number' && value === option.special?.value;
    return [option.name, isSpecial ? '' : `${value}${Array.isArray(value) ? ',' : ''}`];
  });
  return Object.fromEntries(fields);
}

/** The library checks them. */
export function rulesFrom(typed: TypedRules): RulesInput {
  const values = ruleOptions.map((option) => {
    const field = typed[option.name];
    if (field === undefined || option.kind === 'choice') return [option.name, field];
    if (field.endsWith(',')) return [option.name, field.split(',').slice(0, -1).map(Number)];
    return [
      option.name,
      option.special && !field.trim() ? option.special.value : wholeNumber(field),
    ];
  });
  return Object.fromEntries(values);
}

export function ruleFields(
  typed: TypedRules,
  players: number,
  change: (typed: TypedRules) => void,
): TemplateResult {
  return html`<chickenfoot-rules
    .value=${rulesFrom(typed)}
    .players=${Math.min(12, Math.max(2, players))}
    .words=${words()}
    @change=${({ target }: Event) => change(typedRules((target as ChickenFootRules).value))}
  >
    <span slot="players" hidden></span>
  </chickenfoot-rules>`;
}
