// What an action does to the state, and to the log.

import type { Action, HostAction } from '../../core/game/actions.js';
import type { GameState, Round } from '../../core/game/state.js';
import type { Hooks } from '../../core/game/variant.js';
import { last } from '../../core/base/lists.js';
import { isDouble } from '../../core/tiles/tile.js';
import { rebuildBoard } from '../model/model-board.js';
import { seatThatIsOut } from '../model/model-game.js';
import { hooksOf } from '../../core/game/variant.js';
import { missedCallDue, seatFollowing, turnAfter } from '../model/model-turn.js';
import { expectSame, fail } from './expect.js';
import type { Moment } from './law.js';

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
