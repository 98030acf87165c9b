// Ways to plant a fault in an engine.

import * as core from 'chickenfoot-dominoes';
import { engineOf } from '../../src/core/engine.js';

/** The engine that the kit hands its laws when it is given none. */
export const sound = engineOf(null);

function frozen(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

export function edited(value, edit) {
  const copy = JSON.parse(JSON.stringify(value));
  edit(copy);
  return frozen(copy);
}

/** An engine whose three ways of taking an action all follow this `reduce`. */
export function withReduce(reduce, others) {
  const tryReduce = (state, action) => {
    try {
      return { ok: true, state: reduce(state, action) };
    } catch (error) {
      return { ok: false, error };
    }
  };
  const whyRefused = (state, action) => tryReduce(state, action).error ?? null;
  return { ...sound, reduce, tryReduce, whyRefused, ...others };
}

/** Edits each new state that `when` picks. */
export const after = (when, edit) =>
  withReduce((state, action) => {
    const next = sound.reduce(state, action);
    return when(next, action) ? edited(next, (copy) => edit(copy, state)) : next;
  });

export const withView = (edit) => ({
  ...sound,
  viewFor: (state, seat) => edited(sound.viewFor(state, seat), (view) => edit(view, state)),
});

/** An engine that keeps an option in its states, and plays as if it had another value. */
export function ignoring(option, value = core.presets.standard[option]) {
  const withValue = (state, one) => edited(state, ({ rules }) => (rules[option] = one));
  const reduce = (state, action) =>
    withValue(sound.reduce(withValue(state, value), action), state.rules[option]);
  return withReduce(reduce, {
    legalActions: (state) => sound.legalActions(withValue(state, value)),
    createGame: ({ rules, ...rest }) =>
      withValue(sound.createGame({ ...rest, rules: { ...rules, [option]: value } }), rules[option]),
  });
}

/** An engine that claims one variant's hooks, and plays with some of them changed. */
export function disobeying(hooks, changes) {
  const played = core.createEngine({ name: 'mine', ...hooks, ...changes });
  // `entries` leaves out the symbol under which an engine keeps its hooks.
  const functions = Object.fromEntries(Object.entries(played));
  return { ...core.createEngine({ name: 'mine', ...hooks }), ...functions };
}
