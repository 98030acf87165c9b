// The news of a dealt game, as a host sends it to one seat.

import { readWhole } from '../base/input.js';
import { deepFreeze, last } from '../base/values.js';
import type { GameEvent } from '../game/actions.js';
import type { GameState } from '../game/state.js';
import { contextOnTurn, fittingPlays, isAllowed } from '../game/turn.js';
import { owned } from '../game/validate/ownership.js';
import { readState } from '../game/validate/read-state.js';
import { type Hooks, usesHooks } from '../game/variant.js';
import type { FromHost, HookAnswers, News } from '../view/news.js';
import { eventFor, readSeat } from '../view/view.js';
import { actionBehind, statesSince } from './replay.js';

/** What the seat sees of an action, besides the action itself. */
function detailsOf(event: GameEvent, { round }: GameState, seat: number | null) {
  if (event.type === 'drew') return event.tile && { tile: event.tile };
  if (event.type === 'missed-call') return event.tiles && { tiles: event.tiles };
  if (event.type !== 'dealt') return null;
  const { center, handSizes, laidBy, board } = event;
  return {
    forSeat: seat,
    hand: seat === null ? [] : round.hands[seat]!,
    lead: round.lead,
    center,
    handSizes,
    ...(laidBy !== null && { laidBy }),
    ...(board && { board }),
  };
}

function forbiddenPlays(hooks: Hooks, state: GameState, seat: number | null) {
  if (!hooks?.allows || state.phase !== 'playing' || seat !== state.round.turn) return [];
  const context = contextOnTurn(state, state.round.hands[seat]!);
  return fittingPlays(null, seat, context)
    .filter((play) => !isAllowed(hooks, play, context))
    .map(({ tile, end }) => ({ tile, end }));
}

/** Whether a hook has a say in who goes next after this event. */
function decidesTurn(hooks: Hooks, { type }: GameEvent): boolean {
  if (type === 'played') return Boolean(hooks?.turnOrder ?? hooks?.nextSeat);
  return type === 'passed' && Boolean(hooks?.turnOrder);
}

/** The news of the one action that led to a state. */
function newsOf(hooks: Hooks, state: GameState, seat: number | null): News & FromHost {
  const { round, step } = state;
  // Array methods are slow on frozen arrays, and quick on a copy.
  const events = [...round.events].filter((event) => event.step === step);
  const event = eventFor(events[0]!, seat);
  const result = last(events)!.type === 'scored' ? last(state.results) : undefined;
  const forbidden = forbiddenPlays(hooks, state, seat);
  const answers: HookAnswers = {
    ...(decidesTurn(hooks, event) && { turn: round.turn }),
    ...(forbidden.length > 0 && { forbidden }),
    ...(result && {
      score: {
        scores: result.scores,
        winners: result.winners,
        wentOut: result.wentOut,
        hands: result.hands,
      },
    }),
  };
  return {
    ...actionBehind(event),
    step: step - 1,
    ...detailsOf(event, state, seat),
    ...(result && { shown: result.hands.map((hand) => hand.tiles) }),
    ...(hooks && { answers }),
  } as News & FromHost;
}

/**
 * What a seat has seen and heard since a step, one item for each step: plain JSON, as safe to send
 * as its view, and far smaller. `observe` turns the seat's view of that step into its view of now,
 * in any variant and with no engine. After an undo, send a whole view instead.
 *
 * @function
 * @example
 * ```ts
 * import { createGame, legalActions, newsFor, observe, reduce, viewFor } from 'chickenfoot-dominoes';
 *
 * let state = createGame({ players: 2 });
 * let view = viewFor(state, 1); // sent once
 * state = reduce(state, legalActions(state)[0]);
 * view = observe(view, newsFor(state, 1, view.step));
 * console.log(view.step); // 1
 * ```
 */
export const newsFor = /* @__PURE__ */ usesHooks(
  (hooks, state: GameState, seat: number | null, sinceStep: number): News[] => {
    const game = owned(readState(hooks, state));
    const viewer = readSeat(seat, game.names.length);
    const states = statesSince(hooks, game, readWhole(sinceStep, 'sinceStep', 0, game.step));
    return Array.from(states, (after) => deepFreeze(newsOf(hooks, after, viewer)));
  },
);
