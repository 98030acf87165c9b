// The form for a new game: names and rules.

import { createScorecard, presets, ruleOptions } from 'chickenfoot-dominoes';
import { describeError } from 'chickenfoot-dominoes/words';
import { button, form, h, wholeNumber } from './dom.js';
import { keep } from './store.js';

const PRESETS = { standard: 'Standard', threeSpoke: 'Three spokes', sixSpoke: 'Six spokes' };

/** The form's fields as typed, starting from the last game. */
export function setupFrom({ names = [], rules = presets.standard } = {}) {
  const typed = ruleOptions.map(({ name, special }) => [
    name,
    rules[name] === special?.value ? '' : `${rules[name]}`,
  ]);
  return { names: names.join('\n'), rules: Object.fromEntries(typed) };
}

const applies = ({ onlyWhen }, typed) => !onlyWhen || typed[onlyWhen.name] === onlyWhen.value;

function cardFrom(setup) {
  const rules = {};
  for (const option of ruleOptions.filter((one) => applies(one, setup.rules))) {
    const text = setup.rules[option.name] ?? `${option.default}`;
    if (option.kind === 'choice') rules[option.name] = text;
    else
      rules[option.name] =
        option.special && !text.trim() ? option.special.value : wholeNumber(text);
  }
  const players = setup.names.split('\n').map((name) => name.trim());
  return createScorecard({ players: players.filter(Boolean), rules });
}

function ruleField(option, setup, show) {
  const { name, label, description, choices, special } = option;
  const oninput = ({ target }) => {
    setup.rules[name] = target.value;
    (choices ? show : keep)({ setup });
  };
  const control = choices
    ? h(
        'select',
        { id: name, oninput },
        choices.map((one) => h('option', { value: one.value }, one.label)),
      )
    : h('input', { id: name, oninput, inputMode: 'numeric', placeholder: special?.label ?? '' });
  control.value = setup.rules[name] ?? option.default;
  return h('label', {}, h('b', {}, label), h('small', {}, description), control);
}

export function setupForm({ card, setup = setupFrom() }, show) {
  const names = h('textarea', {
    id: 'names',
    rows: 5,
    value: setup.names,
    oninput: () => keep({ setup: Object.assign(setup, { names: names.value }) }),
  });
  const presetButtons = Object.entries(PRESETS).map(([name, label]) => {
    const { rules } = setupFrom({ rules: presets[name] });
    const ariaPressed = ruleOptions.every(
      (option) => rules[option.name] === setup.rules[option.name],
    );
    return button(label, () => show({ setup: { ...setup, rules } }), { id: name, ariaPressed });
  });
  const ontoggle = ({ target }) => keep({ setup: Object.assign(setup, { isOpen: target.open }) });
  const fields = ruleOptions.filter((option) => applies(option, setup.rules));
  return form(
    { submit: () => show({ card: cardFrom(setup), setup: undefined }), explain: describeError },
    [
      h('h1', {}, 'New game'),
      h('label', {}, 'Players, one to a line', names),
      h('div', { className: 'row' }, presetButtons),
      h(
        'details',
        { open: setup.isOpen, ontoggle },
        h('summary', {}, 'House rules'),
        fields.map((option) => ruleField(option, setup, show)),
      ),
      card?.rounds.length > 0 && h('p', {}, 'Starting clears the scores of the last game.'),
    ],
    [
      card && button('Cancel', () => show({ setup: undefined })),
      h('button', { className: 'main' }, 'Start'),
    ],
  );
}
