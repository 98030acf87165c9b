// How the laws reach a variant's hooks, whose answers they accept as correct.

import type { Engine } from '../../core/engine.js';
import type { GameState } from '../../core/game/state.js';
import { type Hooks, hooksOf } from '../../core/game/variant.js';

/** Enough of an engine's variant to tell whether a state or a save belongs to it. */
export function variantNameOf({ name }: Engine): Hooks {
  return name === null ? null : { name };
}

/**
 * An engine's hooks, to be asked about one state. An engine that was written out member by member,
 * and not spread, has lost them. Its own functions then answer for `allows` and `scoreHand`.
 */
export function hooksAt(engine: Engine, state: GameState): Hooks {
  const hooks = hooksOf(engine);
  if (hooks || engine.name === null) return hooks;
  return {
    name: engine.name,
    allows({ seat, tile, end }) {
      const round = { ...state.round, turn: seat, hasDrawn: false };
      return engine
        .legalActions({ ...state, phase: 'playing', round })
        .some((one) => one.type === 'play' && one.tile === tile && one.end === end);
    },
    scoreHand: (hand, { rules }) => engine.scoreHand(hand, rules).total,
  };
}
