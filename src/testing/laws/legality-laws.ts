// Which actions are listed, and which are accepted.

import { ChickenFootError } from '../../core/base/errors.js';
import type { Action } from '../../core/game/actions.js';
import type { GameState } from '../../core/game/state.js';
import { carries, type Tile } from '../../core/tiles/tile.js';
import { hooksOf } from '../../core/game/variant.js';
import { actionsDue, missedCallDue, wordsFor } from '../model/model-turn.js';
import { brief, expectSame, fail } from './expect.js';
import type { Moment } from './law.js';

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
