import { ChickenFootError } from '../base/errors.js';
import { deepFreeze } from '../base/frozen.js';
import type { Action, HostAction } from '../game/actions.js';
import { createGame } from '../game/create.js';
import { dealRound } from '../game/deal/deal.js';
import type { GameEvent } from '../game/events.js';
import { eventsSince } from '../game/log.js';
import { isOursFromStart, markOurs, owned } from '../game/validate/ownership.js';
import { readState } from '../game/validate/read-state.js';
import { endRoundIfOver, reduce } from '../game/reduce.js';
import type { GameState, PublicState } from '../game/state.js';
import { changesScores, type Hooks, usesHooks, withHooks } from '../game/variant.js';
import { last } from '../base/lists.js';
import { readWhole } from '../base/input.js';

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
