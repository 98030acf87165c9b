// A move as one seat sees it. The rules are those of legal.ts and effects.ts. All that is added
// here is what follows from not seeing the other hands.

import { invalid } from '../base/input.js';
import { counted } from '../base/text.js';
import type { Action, HostAction } from '../game/actions.js';
import { playableEnds } from '../game/board.js';
import { closestEnd } from '../game/deal/fixed-deals.js';
import {
  type Effect,
  effectOfDraw,
  effectOfMissedCall,
  effectOfPass,
  effectOfPlay,
} from '../game/effects.js';
import { errorOf, type Refusal, refusalOf, type VisibleHands } from '../game/legal.js';
import { actionsOfHiddenHand, missedCallTiles, seatToCall } from '../game/turn.js';
import { fieldsOf, readAction } from '../game/validate/read-input.js';
import type { Hooks } from '../game/variant.js';
import { readHand, readTile } from '../tiles/parse.js';
import { halvesOf, type Tile } from '../tiles/tile.js';
import { visibleInView } from './choices.js';
import { checkWereUnseen } from './seen-round.js';
import type { PlayerView } from './view.js';

type Given = Record<string, unknown>;

/** Another seat may hold any tile that the viewer cannot see, and may have overlooked a play. */
function visibleToObserver(view: PlayerView): VisibleHands {
  const { round, rules, seat } = view;
  if (seat === round.turn) return visibleInView(view);
  return {
    handSizes: () => round.handSizes,
    mover: {
      handSize: round.handSizes[round.turn]!,
      holds: () => true,
      allows: () => true,
      legalActions: () => actionsOfHiddenHand(round, round.boneyardSize, rules),
    },
  };
}

/** Why a seat cannot be holding the tile that it is said to have played. */
function refusalOfHolder(view: PlayerView, seat: number, tile: Tile): Refusal | null {
  const isDown = view.round.board.tiles.some((placed) => placed.tile === tile);
  if (!isDown && (seat === view.seat || !view.hand.includes(tile))) return null;
  const where = isDown ? 'already down' : `in the hand of seat ${view.seat}, whose view this is`;
  const message = `Seat ${seat} cannot play ${tile}: it is ${where}.`;
  const facts = { type: isDown ? 'tile-is-down' : 'tile-is-yours', tile } as const;
  return { code: 'tile-not-held', key: 'tile', message, facts };
}

/** Ends that show the same number are alike, but a tile that fits two numbers leaves a real choice. */
function refusalOfNoEnd({ round }: PlayerView, tile: Tile): Refusal | null {
  const ends = halvesOf(tile).map((half) =>
    playableEnds(round.board).find((end) => end.value === half),
  );
  const [high, low] = ends;
  if (!high || !low || high === low) return null;
  const message =
    `${tile} fits both the ${high.value} at ${high.id} and the ${low.value} at ${low.id}. ` +
    'Give the end that it went on.';
  const facts = { type: 'which-end', tile, numbers: [high.value, low.value] } as const;
  return { code: 'invalid-action', key: 'end', message, facts };
}

/** The end that a play most likely went on: for the viewer's own, one that its variant allows. */
function likelyEnd(view: PlayerView, tile: Tile) {
  const legal = view.legalActions.find((one) => one.type === 'play' && one.tile === tile);
  return legal?.type === 'play' ? legal.end : closestEnd(tile, view.round.board).id;
}

/** The action behind some news, if it could be true. */
export function readSeenAction(view: PlayerView, news: Given, field: string): Action | HostAction {
  const lacksEnd = news.type === 'play' && news.end === undefined;
  const end = lacksEnd
    ? likelyEnd(view, readTile(news.tile, `${field}.tile`, view.rules.set))
    : news.end;
  const action = readAction({ ...news, end }, view, fieldsOf(field));
  const isPlayOnTurn = action.type === 'play' && action.seat === view.round.turn;
  const refusal =
    (isPlayOnTurn ? refusalOfHolder(view, action.seat, action.tile) : null) ??
    refusalOf(view, visibleToObserver(view), action) ??
    (isPlayOnTurn && lacksEnd ? refusalOfNoEnd(view, action.tile) : null);
  if (refusal) throw errorOf(refusal, field);
  return action;
}

/** The tiles that the viewer itself has just taken from the boneyard. */
function readTaken(view: PlayerView, given: unknown, field: string, expected: number): Tile[] {
  const tiles = readHand(given ?? [], field, view.rules.set);
  if (tiles.length !== expected) {
    const wanted = `the ${counted(expected, 'tile')} that this view's own seat took`;
    const facts = { type: 'tile-count', expected, found: tiles.length } as const;
    throw invalid('invalid-action', field, given, wanted, facts);
  }
  checkWereUnseen(tiles, field, view);
  return tiles;
}

/** @param change - How many tiles a seat's hand gains: -1 for a play. */
function withMove(
  view: PlayerView,
  { next, board, events }: Effect,
  seat: number,
  change: number,
  hand: readonly Tile[],
): PlayerView {
  const { round } = view;
  return {
    ...view,
    step: view.step + 1,
    round: {
      ...round,
      ...next,
      board,
      events: [...round.events, ...events],
      handSizes: sizesAfter(view, seat, change),
      boneyardSize: round.boneyardSize - Math.max(change, 0),
    },
    hand,
  };
}

function sizesAfter({ round }: PlayerView, seat: number, change: number): number[] {
  return round.handSizes.map((size, at) => (at === seat ? size + change : size));
}

/** The view after a move that `readSeenAction` has accepted, but for its `legalActions`. */
export function afterSeenMove(
  hooks: Hooks,
  view: PlayerView,
  action: Exclude<Action | HostAction, { type: 'next-round' | 'end-game' }>,
  news: Given,
  field: string,
): PlayerView {
  const { round, rules, hand } = view;
  switch (action.type) {
    case 'play': {
      const effect = effectOfPlay(hooks, view, action, sizesAfter(view, action.seat, -1));
      const left = hand.filter((tile) => tile !== action.tile);
      return withMove(view, effect, action.seat, -1, left);
    }
    case 'draw': {
      const drawn = action.seat === view.seat ? readTaken(view, news.tile, `${field}.tile`, 1) : [];
      const effect = effectOfDraw(view, drawn[0] ?? null);
      return withMove(view, effect, action.seat, 1, [...hand, ...drawn]);
    }
    case 'pass':
      return withMove(view, effectOfPass(hooks, view, round.handSizes), action.seat, 0, hand);
    case 'missed-call': {
      const seat = seatToCall(view, round.handSizes)!;
      const count = missedCallTiles(round.boneyardSize, rules);
      const taken =
        seat === view.seat ? readTaken(view, news.tiles, `${field}.tiles`, count) : null;
      const effect = effectOfMissedCall(view, seat, count, taken);
      return withMove(view, effect, seat, count, [...hand, ...(taken ?? [])]);
    }
  }
}
