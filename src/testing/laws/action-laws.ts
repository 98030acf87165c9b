// Which actions are accepted, and what they do.

import { ChickenFootError } from '../../core/base/errors.js';
import { last } from '../../core/base/values.js';
import type { Action, HostAction } from '../../core/game/actions.js';
import type { GameState, Round } from '../../core/game/state.js';
import { type Hooks, hooksOf } from '../../core/game/variant.js';
import { carries, isDouble, type Tile } from '../../core/tiles/tile.js';
import {
  actionsDue,
  missedCallDue,
  rebuildBoard,
  seatFollowing,
  seatThatIsOut,
  turnAfter,
  wordsFor,
} from '../model.js';
import { brief, expectSame, fail, type Moment } from './law.js';

// ---- Which are listed, and which are accepted ----

export function listedActionsAreRight({ state, engine }: Moment): void {
  const actions = engine.legalActions(state);
  const listed = new Set(actions.map(wordsFor));
  const due = new Set(actionsDue(hooksOf(engine), state).map(wordsFor));
  for (const words of due) if (!listed.has(words)) fail(`${words} is not listed.`);
  for (const words of listed) if (!due.has(words)) fail(`${words} is listed, and is not legal.`);
  if (actions.length > due.size) fail('An action is listed twice.');
  const misplaced = actions.slice(0, -1).find(({ type }) => type !== 'play');
  if (misplaced) fail(`${wordsFor(misplaced)} is listed before a play.`);
}

/**
 * An action or two of each kind that could be taken for legal. To try every tile on every end would
 * take far longer, so the step picks which.
 */
function nearMisses({ round, names, step }: GameState, listed: readonly Action[]): Action[] {
  const { turn: seat, hands, boneyard, board } = round;
  const pick = <T>(items: readonly T[]) => items[step % items.length];
  const other = (seat + 1 + (step % (names.length - 1))) % names.length;
  const playsOf = (tiles: readonly Tile[], by: number, isMatch: boolean) =>
    tiles.flatMap((tile) =>
      board.ends
        .filter((end) => carries(tile, end.value) === isMatch)
        .map((end): Action => ({ type: 'play', seat: by, tile, end: end.id })),
    );
  const legal = new Set(listed.map(wordsFor));
  const hand = hands[seat]!;
  const filled = board.tiles.filter((placed) => hand.some((tile) => carries(tile, placed.inner)));
  const { on, inner } = pick(filled) ?? { on: null, inner: 0 };
  const candidates: (Action | null | undefined)[] = [
    pick(playsOf(hand, seat, true).filter((play) => !legal.has(wordsFor(play)))),
    pick(playsOf(hand.slice(0, 2), seat, false)),
    pick(playsOf([...hands[other]!.slice(0, 3), ...boneyard.slice(0, 3)], seat, true)),
    pick(playsOf(hands[other]!.slice(0, 3), other, true)),
    on && { type: 'play', seat, tile: hand.find((tile) => carries(tile, inner))!, end: on },
    { type: 'draw', seat },
    { type: 'pass', seat },
    { type: step % 2 ? 'draw' : 'pass', seat: other },
    { type: 'next-round' },
  ];
  const misses = candidates.filter((one): one is Action => !!one && !legal.has(wordsFor(one)));
  return listed[0] ? [...misses, { ...listed[0], step: step + 1 }] : misses;
}

export function acceptedExactlyWhenListed({ state, engine }: Moment): void {
  const listed = engine.legalActions(state);
  for (const action of listed) {
    const result = engine.tryReduce(state, { ...action, step: state.step });
    const refusal = result.ok ? engine.whyRefused(state, action) : result.error;
    if (refusal) fail(`${wordsFor(action)} is listed, and is refused: ${refusal.message}`);
  }
  const misses = nearMisses(state, listed);
  for (const [index, action] of misses.entries()) {
    const code = refusalOf(() => engine.reduce(state, action));
    if (!code) fail(`${brief(action)} is not listed, and is accepted.`);
    if (index !== state.step % misses.length) continue;
    const result = engine.tryReduce(state, action);
    const codes = [result.ok ? null : result.error.code, engine.whyRefused(state, action)?.code];
    expectSame(`For ${brief(action)}, [tryReduce, whyRefused]`, codes, [code, code]);
  }
}

function refusalOf(call: () => unknown): string | null {
  try {
    call();
    return null;
  } catch (error) {
    if (error instanceof ChickenFootError) return error.code;
    throw error;
  }
}

export function hostActionsAreJudged({ state, engine }: Moment): void {
  const isDue = {
    'missed-call': missedCallDue(state) !== null,
    'end-game': state.phase !== 'game-over',
  };
  for (const type of ['missed-call', 'end-game'] as const) {
    const result = engine.tryReduce(state, { type });
    if (!result.ok && isDue[type]) fail(`The host's ${type} is refused: ${result.error.message}`);
    if (!result.ok) continue;
    if (!isDue[type]) fail(`The host's ${type} is accepted, and is not due.`);
    // A server passes on any action that carries its sender's seat.
    const fromSeat = { type, seat: state.round.turn };
    if (engine.tryReduce(state, fromSeat).ok) fail(`${brief(fromSeat)} is accepted from a seat.`);
  }
}

// ---- What each does to the state, and to the log ----

function penaltyOf(before: GameState) {
  return missedCallDue(before) ?? fail('A missed call was accepted when none was due.');
}

/** The parts of the round that an action changes, but for the log. Other laws check the board's ends. */
function changesOf(
  hooks: Hooks,
  before: GameState,
  action: Exclude<Action | HostAction, { type: 'next-round' }>,
  state: GameState,
): Partial<Round> {
  const { hands, boneyard, board, turn } = before.round;
  const handsWith = (seat: number, hand: Round['boneyard']) =>
    hands.map((other, holder) => (holder === seat ? hand : other));
  const taking = (seat: number, count: number) => ({
    hands: handsWith(seat, [...hands[seat]!, ...boneyard.slice(0, count)]),
    boneyard: boneyard.slice(count),
  });
  switch (action.type) {
    case 'end-game':
      return {};
    case 'missed-call': {
      const { seat, tiles } = penaltyOf(before);
      return taking(seat, tiles.length);
    }
    case 'draw':
      return { ...taking(action.seat, 1), hasDrawn: true };
    case 'pass':
      return { turn: seatFollowing(hooks, turn, state), hasDrawn: false, hasPlayed: false };
    case 'play': {
      const { seat, tile, end } = action;
      const laid = { ...last(state.round.board.tiles)!, seat, tile, on: end };
      const kept = hands[seat]!.filter((one) => one !== tile);
      return {
        hands: handsWith(seat, kept),
        board: { ...state.round.board, tiles: [...board.tiles, laid] },
        hasDrawn: false,
        ...turnAfter(hooks, action, state),
      };
    }
  }
}

export function actionsTakeEffect(moment: Moment): void {
  const { state, before, engine, action } = moment;
  if (!before || !action) return;
  const old = before.round;
  const isDeal = action.type === 'next-round';
  // Other laws say what the phase and a new result should be.
  const results = state.results.slice(0, before.results.length);
  expectSame(
    'state',
    { ...state, round: null, phase: null, results },
    {
      ...before,
      round: null,
      phase: null,
      step: before.step + 1,
      history: isDeal ? [...before.history, old.events] : before.history,
    },
  );
  if (isDeal) return expectSame('round.index', state.round.index, old.index + 1);
  const changes = changesOf(hooksOf(engine), before, action, state);
  expectSame('round', state.round, { ...old, ...changes, events: state.round.events });
}

function eventOfDeal({ round }: GameState): object {
  const { index, center, board, turn, hands } = round;
  const position = board.tiles.slice(1).map(({ tile, on }) => ({ tile, end: on }));
  return {
    ...{ type: 'dealt', round: index, center, laidBy: board.tiles[0]!.seat, first: turn },
    handSizes: hands.map((hand) => hand.length),
    ...(position.length > 0 && { board: position }),
  };
}

function eventsOfAction(
  before: GameState,
  action: Action | HostAction,
  state: GameState,
): object[] {
  switch (action.type) {
    case 'next-round':
      return [eventOfDeal(state)];
    case 'end-game':
      return [{ type: 'game-ended' }];
    case 'missed-call': {
      const { seat, tiles } = penaltyOf(before);
      return [{ type: 'missed-call', seat, count: tiles.length, tiles }];
    }
    case 'pass':
      return [{ type: 'passed', seat: action.seat }];
    case 'draw':
      return [{ type: 'drew', seat: action.seat, tile: before.round.boneyard[0] }];
    case 'play': {
      const { seat, tile, end } = action;
      const events: object[] = [{ type: 'played', seat, tile, end }];
      if (isDouble(tile)) events.push({ type: 'foot-opened', seat, tile });
      const foot = isDouble(tile) ? tile : rebuildBoard(before).foot;
      const now = rebuildBoard(state);
      if (foot === null || now.foot !== null) return events;
      const isCenter = foot === state.round.board.tiles[0]!.tile;
      const released = now.missing > 0 && { released: true };
      return [...events, { type: 'foot-closed', seat, tile: foot, isCenter, ...released }];
    }
  }
}

export function eventsTellWhatHappened(moment: Moment): void {
  const { state, before, action } = moment;
  const { round, step } = state;
  const isDeal = action ? action.type === 'next-round' : step === 0;
  if (!isDeal && !(before && action)) return;
  const events = isDeal ? [eventOfDeal(state)] : eventsOfAction(before!, action!, state);
  if (state.phase !== 'playing' && action?.type !== 'end-game') {
    const seat = seatThatIsOut(state);
    const { scores, winners } = last(state.results)!;
    events.push(seat === null ? { type: 'blocked' } : { type: 'went-out', seat });
    events.push({ type: 'scored', round: round.index, scores, winners });
  }
  const earlier = isDeal ? [] : before!.round.events;
  expectSame('round.events', round.events.slice(0, earlier.length), earlier);
  const expected = events.map((event) => ({ ...event, step }));
  expectSame('The list of new events', round.events.slice(earlier.length), expected);
}
