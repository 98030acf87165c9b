import { type Draft, Immer } from 'immer';
import { ChickenFootError } from '../errors.js';
import { deepFreeze } from '../frozen.js';
import { heaviestFirst, isDouble, type Tile } from '../tiles/tile.js';
import { type Action, type PlayAction, readAction } from './actions.js';
import { layTile } from './board.js';
import { dealRound } from './deal.js';
import type { GameEvent } from './events.js';
import { markOurs, owned, readState } from './intake.js';
import { isBlocked } from './legal.js';
import { refusalOf, turnOf } from './refusal.js';
import { scoreHands } from './scoring.js';
import { isGameOver } from './standings.js';
import type { GameState, Round } from './state.js';
import type { Hooks } from './variant.js';

// An instance of our own, so that the host's settings and ours never meet.
const immer = /* @__PURE__ */ new Immer({ autoFreeze: true });
const { freeze } = Object;

// Drafts are slow to read and to finish, so each step reads the old state, builds the parts that
// change already frozen, and has immer put them in place.
function withRound(state: GameState, changes: Partial<Round>, ...events: GameEvent[]): GameState {
  const { round } = state;
  const log = [...round.events];
  for (const event of events) log.push(freeze(event));
  // Spelt out, because spreading a frozen object is several times slower.
  const next: Round = freeze({
    index: round.index,
    center: round.center,
    lead: round.lead,
    turn: changes.turn ?? round.turn,
    hasDrawn: changes.hasDrawn ?? round.hasDrawn,
    board: changes.board ?? round.board,
    events: freeze(log),
    hands: changes.hands ?? round.hands,
    boneyard: changes.boneyard ?? round.boneyard,
  });
  return immer.produce(state, (draft) => {
    draft.step = events[0]!.step;
    draft.round = next as Draft<Round>;
  });
}

function withHand(round: Round, hand: readonly Tile[]): Round['hands'] {
  const hands = [...round.hands];
  hands[round.turn] = freeze(hand);
  return freeze(hands);
}

function nextTurn(round: Round): number {
  return (round.turn + 1) % round.hands.length;
}

function afterPlay(state: GameState, { seat, tile, end }: PlayAction, step: number): GameState {
  const { round, rules } = state;
  const { foot, tiles } = round.board;
  const board = layTile(round.board, tile, end, seat, rules);
  const events: GameEvent[] = [{ type: 'played', step, seat, tile, end }];
  if (board.foot === tile) events.push({ type: 'foot-opened', step, seat, tile });
  if (foot && !board.foot) {
    events.push({ type: 'foot-closed', step, seat, tile: foot, isCenter: foot === tiles[0]!.tile });
  }
  const hands = withHand(
    round,
    [...round.hands[seat]!].filter((held) => held !== tile),
  );
  return withRound(state, { turn: nextTurn(round), hasDrawn: false, board, hands }, ...events);
}

function afterDraw(state: GameState, seat: number, step: number): GameState {
  const boneyard = [...state.round.boneyard];
  const tile = boneyard.shift()!;
  const hands = withHand(state.round, [...state.round.hands[seat]!, tile]);
  const changes = { hasDrawn: true, hands, boneyard: freeze(boneyard) };
  return withRound(state, changes, { type: 'drew', step, seat, tile });
}

function afterPass(state: GameState, seat: number, step: number): GameState {
  const changes = { turn: nextTurn(state.round), hasDrawn: false };
  return withRound(state, changes, { type: 'passed', step, seat });
}

function afterDeal(state: GameState, step: number): GameState {
  return immer.produce(state, (draft) => {
    draft.step = step;
    draft.phase = 'playing';
    draft.round = dealRound(state, step) as Draft<Round>;
    draft.history = freeze([...state.history, state.round.events]) as Draft<GameState['history']>;
  });
}

function afterAction(state: GameState, action: Action): GameState {
  const step = state.step + 1;
  switch (action.type) {
    case 'play':
      return afterPlay(state, action, step);
    case 'draw':
      return afterDraw(state, action.seat, step);
    case 'pass':
      return afterPass(state, action.seat, step);
    case 'next-round':
      return afterDeal(state, step);
  }
}

/** The last thing done to every new state. A variant can block a round as soon as it is dealt. */
export function endRoundIfOver(hooks: Hooks, state: GameState): GameState {
  const { round, rules, step } = state;
  const last = round.board.tiles[round.board.tiles.length - 1]!;
  const wentOut = last.seat !== null && round.hands[last.seat]!.length === 0;
  if (!wentOut && !isBlocked(hooks, round, rules)) return markOurs(state);

  // Sorted, because the order of a hand would tell which of its tiles were drawn.
  const shown = round.hands.map((hand) => [...hand].sort(heaviestFirst));
  const score = scoreHands(hooks, shown, rules, wentOut && isDouble(last.tile));
  const result = deepFreeze({ center: round.center, lead: round.lead, ...score });
  const results = freeze([...state.results, result]);
  const logged = withRound(
    state,
    {},
    wentOut ? { type: 'went-out', step, seat: last.seat } : { type: 'blocked', step },
    { type: 'scored', step, round: round.index, scores: score.scores, winners: score.winners },
  );
  return markOurs(
    immer.produce(logged, (draft) => {
      draft.phase = isGameOver(results, rules, round.hands.length) ? 'game-over' : 'round-over';
      draft.results = results as Draft<GameState['results']>;
    }),
  );
}

export function reduceIn(hooks: Hooks, input: GameState, given: Action): GameState {
  const state = owned(readState(hooks, input));
  const action = readAction(given, state);
  const refusal = refusalOf(state, turnOf(hooks, state), action);
  if (refusal) throw refusal;
  return endRoundIfOver(hooks, afterAction(state, action));
}

/** What `tryReduce` returns: the next state, or why there is none. */
export type ReduceResult =
  | {
      /** The action was accepted. */
      readonly ok: true;
      /** The next state. */
      readonly state: GameState;
    }
  | {
      /** The action was refused. */
      readonly ok: false;
      /** Why. */
      readonly error: ChickenFootError;
    };

export function tryReduceIn(hooks: Hooks, state: GameState, action: Action): ReduceResult {
  try {
    return { ok: true, state: reduceIn(hooks, state, action) };
  } catch (error) {
    if (error instanceof ChickenFootError) return { ok: false, error };
    throw error;
  }
}

/**
 * The state after an action. The old state and the action are never changed or frozen, and the new
 * state shares with the old whatever the action left alone.
 *
 * @throws A {@link ChickenFootError} that says why the action is refused.
 * @example
 * ```ts
 * import { createGame, reduce } from 'chickenfoot-dominoes';
 *
 * const state = createGame({
 *   players: 2,
 *   deals: [{ hands: [['9-4', '2-2'], ['9-1', '8-6']], lead: 0 }],
 * });
 * const next = reduce(state, { type: 'play', seat: 0, tile: '9-4', end: '9-9:0' });
 * console.log(next.round.hands[0]); // ['2-2']
 * ```
 */
export function reduce(state: GameState, action: Action): GameState {
  return reduceIn(null, state, action);
}

/** {@link reduce}, with a refusal returned and not thrown: for actions that come from outside. */
export function tryReduce(state: GameState, action: Action): ReduceResult {
  return tryReduceIn(null, state, action);
}
