// Going back in a game, by playing its record again.

import { ChickenFootError } from '../base/errors.js';
import { invalid, readRecord, readWhole } from '../base/input.js';
import { deepFreeze, last } from '../base/values.js';
import type { Action, GameEvent, HostAction } from '../game/actions.js';
import { dealRound } from '../game/deal/deal.js';
import { eventsSince } from '../game/queries.js';
import { createGame, endRoundIfOver, reduce } from '../game/reduce.js';
import type { GameState, PublicState } from '../game/state.js';
import { isOursFromStart, markOurs, owned } from '../game/validate/ownership.js';
import { readPublicState, readState } from '../game/validate/read-state.js';
import { changesScores, type Hooks, usesHooks, withHooks } from '../game/variant.js';

export function checkNotSampled(state: GameState): GameState {
  if (!state.sampled) return state;
  throw new ChickenFootError(
    'sampled-state',
    'This state is a guess from sampleState, so its past cannot be replayed. Use the real state.',
  );
}

/** The action that caused an event. Each action logs exactly one event that gives an answer here. */
export function actionBehind(event: GameEvent): Action | HostAction | null {
  switch (event.type) {
    case 'played':
      return { type: 'play', seat: event.seat, tile: event.tile, end: event.end };
    case 'drew':
      return { type: 'draw', seat: event.seat };
    case 'passed':
      return { type: 'pass', seat: event.seat };
    case 'missed-call':
      return { type: 'missed-call' };
    case 'dealt':
      return { type: 'next-round' };
    case 'game-ended':
      return { type: 'end-game' };
    default:
      return null;
  }
}

/** Every action after a step, rebuilt from the log of events. */
export function actionsOf(table: PublicState, sinceStep = 0): (Action | HostAction)[] {
  return eventsSince(table, sinceStep).flatMap((event) => actionBehind(event) ?? []);
}

/** Each finished round's scores, as a save or a state recorded them. */
export type RecordedScores = readonly (readonly number[] | undefined)[];

export function hasScoresOf(state: GameState, recorded: RecordedScores): boolean {
  if (last(state.round.events)!.type !== 'scored') return true;
  return matches(recorded[state.round.index], last(state.results)!.scores);
}

/** What a variant's hooks were not told in games of save format 3, and in those of 1 and 2. */
const UNTOLD = [
  { totals: null, seat: null },
  { totals: null, seat: null, round: null, center: null },
];

/**
 * Takes one step of a replay. A round keeps its recorded scores if the variant gives them when it is
 * told as little as it was at the time.
 */
export function replayStep(
  hooks: Hooks,
  recorded: RecordedScores,
  step: (hooks: Hooks) => GameState,
): GameState {
  const state = step(hooks);
  if (!hooks || !changesScores(hooks) || hasScoresOf(state, recorded)) return state;
  const { scoreHand, scoreRound } = hooks;
  for (const untold of UNTOLD) {
    try {
      const earlier = step({
        ...hooks,
        scoreHand: scoreHand && ((hand, told) => scoreHand(hand, { ...told, ...untold })),
        scoreRound: scoreRound && ((scores, told) => scoreRound(scores, { ...told, ...untold })),
      });
      if (hasScoresOf(earlier, recorded)) return earlier;
    } catch {
      // A hook that cannot do without what it was not told did not give those scores.
    }
  }
  return state;
}

/** Plays parts of a game again, from its own record. */
function replayOf(hooks: Hooks, game: GameState) {
  const { names: players, rules, startingTotals, seed, deals } = game;
  const recorded = game.results.map(({ scores }) => scores);
  const take = (step: (hooks: Hooks) => GameState) => replayStep(hooks, recorded, step);
  const firstDeal = () =>
    take((told) => withHooks(told, createGame)({ players, rules, startingTotals, seed, deals }));
  const next = (before: GameState, action: Action | HostAction) =>
    take((told) => withHooks(told, reduce)(before, action));

  /** The state at the deal of the round that a step falls in. */
  function startOfRound(step: number): GameState {
    const dealtAt = [...game.history, game.round.events].map((events) => events[0]!.step);
    const index = dealtAt.filter((dealt) => dealt <= step).length - 1;
    if (index === 0) return firstDeal();
    const before = {
      ...firstDeal(),
      phase: 'playing' as const,
      step: dealtAt[index]!,
      history: game.history.slice(0, index),
      results: game.results.slice(0, index),
    };
    const dealt = deepFreeze({ ...before, round: dealRound(before, before.step) });
    return markOurs(take((told) => endRoundIfOver(told, dealt)));
  }
  return { firstDeal, next, startOfRound };
}

/** Whether `found` has all that `expected` has. A store may reorder keys, or add some of its own. */
function matches(found: unknown, expected: unknown): boolean {
  if (typeof expected !== 'object' || !expected) return found === expected;
  if (typeof found !== 'object' || !found) return false;
  if (Array.isArray(expected) && (found as unknown[]).length !== expected.length) return false;
  const parts = found as Record<string, unknown>;
  return Object.entries(expected).every(([key, part]) => matches(parts[key], part));
}

/** The parts of a state that a replay must match. An app may rename players and sort hands. */
function outcomeOf({ phase, step, round, history, results }: GameState) {
  const hands = round.hands.map((hand) => [...hand].sort());
  return { phase, step, round: { ...round, hands }, history, results };
}

export function editedState(field: string, cause?: unknown): ChickenFootError {
  const message =
    `${field} is not what this game's seed, deals and actions lead to, so its record is of ` +
    'another game. Use an unedited state. To set up a position, give createGame a fixed deal.';
  return new ChickenFootError('invalid-state', message, { field, cause });
}

/** Checks a state whose log is about to be used. One that came from outside is replayed first. */
export function readRecorded(hooks: Hooks, input: GameState): GameState {
  const state = checkNotSampled(readState(hooks, input));
  if (isOursFromStart(state)) return state;
  let expected;
  try {
    const { firstDeal, next } = replayOf(hooks, state);
    expected = outcomeOf(actionsOf(state).reduce(next, firstDeal()));
  } catch (cause) {
    if (!(cause instanceof ChickenFootError) || cause.code === 'invalid-variant') throw cause;
    throw editedState('state', cause);
  }
  const found = outcomeOf(state);
  const parts = Object.keys(found) as (keyof typeof found)[];
  const edited = parts.find((part) => !matches(found[part], expected[part]));
  if (edited) throw editedState(`state.${edited}`);
  return state;
}

/**
 * The game as it was after `step` actions, from 0 to `state.step`. It replays that round.
 *
 * @function
 */
export const stateAt = /* @__PURE__ */ usesHooks(
  (hooks, state: GameState, step: number): GameState => {
    const game = owned(readRecorded(hooks, state));
    const { startOfRound, next } = replayOf(hooks, game);
    const start = startOfRound(readWhole(step, 'step', 0, game.step));
    return actionsOf(game, start.step)
      .slice(0, step - start.step)
      .reduce(next, start);
  },
);

/** The game after each action since a step, oldest first. Each is worked out when it is asked for. */
export function* statesSince(hooks: Hooks, state: GameState, step: number): Generator<GameState> {
  // A host that sends news after every action needs no replay.
  if (step < state.step - 1) {
    const { next } = replayOf(hooks, state);
    let before = withHooks(hooks, stateAt)(state, step);
    for (const action of actionsOf(state, step).slice(0, -1)) yield (before = next(before, action));
  }
  if (step < state.step) yield state;
}

// ---- Undo ----

/** How far back to go. */
export interface UndoOptions {
  /** Go back to just before this seat last laid a tile, and not by only one action. */
  readonly seat?: number | undefined;
}

/** What an undo would do. */
export interface UndoPreview {
  /** The step that the game would go back to. */
  readonly step: number;
  /**
   * Whether someone has seen tiles that would be hidden again: it takes back a draw, a deal, the end
   * of a round, or another seat's play. The seat that undoes is `options.seat`, or else a view's
   * own, or else the one that acted last.
   */
  readonly revealsTiles: boolean;
}

/** What {@link undo} would do, so that a host can warn or refuse; `null` if there is nothing to undo. */
export function previewUndo(
  stateOrView: PublicState,
  options: UndoOptions = {},
): UndoPreview | null {
  const table = readPublicState(stateOrView);
  const { seat } = readRecord(options, 'options', ['seat']);
  let step = table.step - 1;
  if (seat !== undefined) {
    readWhole(seat, 'seat', 0, table.names.length - 1);
    const plays = eventsSince(table).filter((one) => one.type === 'played' && one.seat === seat);
    if (plays.length === 0 && table.history.length < table.round.index) {
      throw invalid(
        'invalid-state',
        'state.history',
        table.history,
        'one with every earlier round',
      );
    }
    step = (last(plays)?.step ?? 0) - 1;
  }
  if (step < 0) return null;
  return previewOf(table, step, seat ?? ('seat' in table ? table.seat : null));
}

/** @param undoer - The seat that goes back to `step`, or `null` if it is the one that acted last. */
export function previewOf(table: PublicState, step: number, undoer: unknown): UndoPreview {
  const shows = (event: GameEvent) => {
    if (event.type === 'played') return undoer !== null && event.seat !== undoer;
    if (event.type === 'missed-call') return event.count > 0;
    return event.type === 'drew' || event.type === 'dealt' || event.type === 'scored';
  };
  return { step, revealsTiles: eventsSince(table, step).some(shows) };
}

/**
 * The game before its last action, or before a seat's last play. Going back can leave a player
 * knowing hidden tiles; {@link previewUndo} tells you beforehand.
 *
 * @function
 * @throws `nothing-to-undo`
 * @example
 * ```ts
 * import { createGame, legalActions, previewUndo, reduce, undo } from 'chickenfoot-dominoes';
 *
 * let state = createGame({ players: 2, seed: 1 });
 * state = reduce(state, legalActions(state)[0]);
 * if (previewUndo(state)?.revealsTiles === false) state = undo(state);
 * ```
 */
export const undo = /* @__PURE__ */ usesHooks(
  (hooks, state: GameState, options?: UndoOptions): GameState => {
    const preview = previewUndo(readState(hooks, state), options);
    if (preview) return withHooks(hooks, stateAt)(state, preview.step);
    const why =
      options?.seat === undefined
        ? 'No action has been taken'
        : `Seat ${options.seat} has laid no tile`;
    throw new ChickenFootError('nothing-to-undo', `${why} yet. Ask previewUndo first.`);
  },
);
