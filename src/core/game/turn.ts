// The rules of a turn: what prevents a play, whether a seat may draw or pass, who
// goes next, whether a foot can be finished, when a round is blocked, and what a move proves.
//
// Everything else calls this module, with two exceptions: Hard's kernel has its own copy for speed,
// and the testing kit's model has one so as to be independent. Tests check that all three agree.

import { isWhole } from '../base/input.js';
import { last } from '../base/values.js';
import type { Rules } from '../rules/rules.js';
import { carries, halvesOf, isDouble, type Tile } from '../tiles/tile.js';
import type { Action, GameEvent, PlayAction } from './actions.js';
import {
  type Board,
  type BoardEnd,
  isFrozen,
  layTile,
  type Placement,
  playableEnds,
  unplayedWith,
} from './board.js';
import type { PublicRound, PublicState, Round } from './state.js';
import {
  askHook,
  type Hooks,
  type PlayContext,
  type TurnOrderContext,
  type Variant,
} from './variant.js';

// ---- Which tiles fit ----

/** Why the options keep a tile off an open end. */
export type Obstacle = 'frozen-end' | 'tile-does-not-match' | 'last-double';

/** Under `'forbidden'`, a double that is a seat's only tile counts as not fitting. */
function keepsLastDouble(handSize: number, rules: Rules): boolean {
  return handSize === 1 && rules.goOutOnDouble === 'forbidden';
}

/** It needs only the size of the hand, so a seat can judge another seat's play too. */
export function obstacleTo(
  tile: Tile,
  end: BoardEnd,
  handSize: number,
  board: Board,
  rules: Rules,
): Obstacle | null {
  if (isFrozen(end, board)) return 'frozen-end';
  if (!carries(tile, end.value)) return 'tile-does-not-match';
  return keepsLastDouble(handSize, rules) && isDouble(tile) ? 'last-double' : null;
}

/** Whether the variant lets through a play that the options permit. */
export function isAllowed(hooks: Hooks, play: PlayAction, context: PlayContext): boolean {
  const allows = hooks?.allows;
  if (!allows) return true;
  const { seat, tile, end } = play;
  const ask = () => allows({ type: 'play', seat, tile, end }, context);
  return askHook(hooks, 'allows', ask, (answer) => typeof answer === 'boolean', 'true or false');
}

/** Every way in which a hand fits the board, in the order of the hand and then of the ends. */
export function fittingPlays(hooks: Hooks, seat: number, context: PlayContext): PlayAction[] {
  const { hand, board, rules } = context;
  const ends = playableEnds(board);
  const plays: PlayAction[] = [];
  for (const tile of [...hand]) {
    const halves = halvesOf(tile);
    for (const end of ends) {
      // Most tiles match no end, and this test is much quicker than `obstacleTo`.
      if (end.value !== halves[0] && end.value !== halves[1]) continue;
      if (obstacleTo(tile, end, hand.length, board, rules)) continue;
      plays.push({ type: 'play', seat, tile, end: end.id });
    }
  }
  return hooks?.allows ? plays.filter((play) => isAllowed(hooks, play, context)) : plays;
}

/** The context that `allows` gets for the seat on turn. */
export function contextOnTurn({ round, rules }: PublicState, hand: readonly Tile[]): PlayContext {
  const latest = round.hasDrawn ? last(round.events) : undefined;
  return { hand, board: round.board, rules, drawn: latest?.type === 'drew' ? latest.tile : null };
}

// ---- Playing, drawing and passing ----

/** How far a turn has got. */
export interface TurnProgress {
  readonly hasDrawn: boolean;
  readonly hasPlayed: boolean;
}

/** All that decides between playing, drawing and passing. */
export interface Turn extends TurnProgress {
  /** Whether a tile of the hand fits. */
  readonly hasFit: boolean;
  /** Whether the boneyard has a tile to give. */
  readonly canDraw: boolean;
}

/** How many tiles of a boneyard can still be drawn. */
export function drawable(boneyardSize: number, { reserve }: Rules): number {
  return Math.max(0, boneyardSize - reserve);
}

export function turnOf(
  { hasDrawn, hasPlayed }: TurnProgress,
  hasFit: boolean,
  boneyardSize: number,
  rules: Rules,
): Turn {
  return { hasDrawn, hasPlayed, hasFit, canDraw: drawable(boneyardSize, rules) > 0 };
}

export function mayPlay({ hasDrawn }: TurnProgress, rules: Rules): boolean {
  return !(hasDrawn && rules.drawnTile === 'waits');
}

export function mayDraw({ hasDrawn, hasPlayed, hasFit, canDraw }: Turn, rules: Rules): boolean {
  if (!canDraw || hasPlayed) return false;
  if (hasDrawn) return !hasFit && rules.draw === 'until-playable';
  return !hasFit || rules.draw === 'by-choice';
}

export function mayPass(turn: Turn, rules: Rules): boolean {
  if (!turn.hasFit) return !mayDraw(turn, rules);
  return turn.hasDrawn && (rules.drawnTile === 'may-keep' || rules.drawnTile === 'waits');
}

/** Everything that the seat on turn may do, plays first. It is never empty. */
export function actionsOnTurn(
  hooks: Hooks,
  table: PublicState,
  hand: readonly Tile[],
  boneyardSize: number,
): Action[] {
  const { round, rules } = table;
  const seat = round.turn;
  const plays = fittingPlays(hooks, seat, contextOnTurn(table, hand));
  const turn = turnOf(round, plays.length > 0, boneyardSize, rules);
  const actions: Action[] = mayPlay(turn, rules) ? plays : [];
  if (mayDraw(turn, rules)) actions.push({ type: 'draw', seat });
  if (mayPass(turn, rules)) actions.push({ type: 'pass', seat });
  return actions;
}

/** For a seat whose hand is hidden: the draw and the pass, if some hand would make them legal. */
export function actionsOfHiddenHand(
  round: PublicRound,
  boneyardSize: number,
  rules: Rules,
): Action[] {
  const turns = [true, false].map((hasFit) => turnOf(round, hasFit, boneyardSize, rules));
  const actions: Action[] = [];
  if (turns.some((turn) => mayDraw(turn, rules))) actions.push({ type: 'draw', seat: round.turn });
  if (turns.some((turn) => mayPass(turn, rules))) actions.push({ type: 'pass', seat: round.turn });
  return actions;
}

/** For a seat on turn with no legal play: the rule, if any, that bars a tile which does match. */
export function ruleHoldingBack(
  { round, rules }: PublicState,
  hand: readonly Tile[],
): 'last-double' | 'drawn-tile-waits' | 'not-allowed' | null {
  const obstacles = playableEnds(round.board).flatMap((end) =>
    hand.map((tile) => obstacleTo(tile, end, hand.length, round.board, rules)),
  );
  if (obstacles.includes(null)) return mayPlay(round, rules) ? 'not-allowed' : 'drawn-tile-waits';
  return obstacles.includes('last-double') ? 'last-double' : null;
}

// ---- Feet ----

/** @param unplayed - The tiles with the foot's number that are not on the board. */
export function canFinishFoot(missing: number, unplayed: number): boolean {
  return unplayed >= missing;
}

/** The board after a legal play. Under `'releases'`, a foot that nothing can go on stops freezing it. */
export function boardAfter(
  before: Board,
  placement: Placement,
  seat: number | null,
  rules: Rules,
): Board {
  const board = layTile(before, placement, seat, rules);
  const isReleased =
    rules.deadFoot === 'releases' &&
    board.foot !== null &&
    unplayedWith(halvesOf(board.foot)[0], board, rules) === 0;
  return isReleased ? Object.freeze({ ...board, foot: null }) : board;
}

// ---- Who goes next ----

export function seatAfter(seat: number, seats: number): number {
  return (seat + 1) % seats;
}

/** Who plays first once a seat has laid a dealt center. */
export function seatAfterCenter(laidBy: number, seats: number, rules: Rules): number {
  return rules.playAgain === 'never' ? seatAfter(laidBy, seats) : laidBy;
}

/** Whether the seat that lays this tile keeps the turn, under `rules.playAgain`. */
export function playsAgain(tile: Tile, { playAgain }: Rules): boolean {
  return playAgain === 'always' || (playAgain === 'after-double' && isDouble(tile));
}

/** Whose turn it is, and how far it has got. */
export type TurnState = Pick<PublicRound, 'turn' | 'hasDrawn' | 'hasPlayed'>;

export function newTurn(seat: number): TurnState {
  return { turn: seat, hasDrawn: false, hasPlayed: false };
}

/** Asks a hook whose answer is a seat. */
function askForSeat(
  variant: Variant,
  hook: 'turnOrder' | 'nextSeat',
  ask: () => number,
  seats: number,
): number {
  const isSeat = (answer: unknown) => isWhole(answer, 0, seats - 1);
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return askHook(variant, hook, ask, isSeat, `a seat from 0 to ${seats - 1}`) + 0;
}

/** The seat that the turn passes on to: the next one, unless a variant has its own order. */
export function seatThatFollows(hooks: Hooks, seat: number, table: TurnOrderContext): number {
  const { handSizes, board, rules } = table;
  const turnOrder = hooks?.turnOrder;
  if (!turnOrder || handSizes[seat] === 0) return seatAfter(seat, handSizes.length);
  const context = { handSizes: Object.freeze([...handSizes]), board, rules };
  return askForSeat(hooks, 'turnOrder', () => turnOrder(seat, context), handSizes.length);
}

/** The turn after a play. `table` is as the play leaves it. */
export function turnAfterPlay(
  hooks: Hooks,
  { seat, tile, end }: PlayAction,
  table: TurnOrderContext,
): TurnState {
  const { handSizes, board, rules } = table;
  const next = playsAgain(tile, rules) ? seat : seatThatFollows(hooks, seat, table);
  const nextSeat = hooks?.nextSeat;
  if (nextSeat && handSizes[seat]! > 0) {
    const context = { next, handSizes: Object.freeze([...handSizes]), board, rules };
    const ask = () => nextSeat({ type: 'play', seat, tile, end }, context);
    const chosen = askForSeat(hooks, 'nextSeat', ask, handSizes.length);
    if (chosen !== next) return newTurn(chosen);
  }
  return { turn: next, hasDrawn: false, hasPlayed: rules.playAgain === 'always' };
}

// ---- The last tile, and the block ----

/** The seat that has just played down to one tile, if `rules.missedCall` makes it call. */
export function seatToCall(
  { round, rules }: PublicState,
  handSizes: readonly number[],
): number | null {
  if (!rules.missedCall) return null;
  const { step } = last(round.events)!;
  const play = round.events.find((event) => event.step === step && event.type === 'played');
  return play?.type === 'played' && handSizes[play.seat] === 1 ? play.seat : null;
}

/** How many tiles a missed call costs now. */
export function missedCallTiles(boneyardSize: number, rules: Rules): number {
  return Math.min(rules.missedCall, drawable(boneyardSize, rules));
}

/** Whether the last thing to happen was that a seat went out, so that the round is yet to be scored. */
export function hasGoneOut({ events }: PublicRound): boolean {
  return last(events)!.type === 'went-out';
}

/**
 * If a pass has just given the turn to a seat that has itself passed since the last play: the seats
 * that passed in that lap. Otherwise `null`.
 */
function lapOfPasses({ events, turn }: PublicRound): number[] | null {
  if (last(events)!.type !== 'passed') return null;
  const seats: number[] = [];
  for (const event of [...events].reverse()) {
    if (event.type === 'played') break;
    if (event.type !== 'passed') continue;
    seats.push(event.seat);
    if (event.seat === turn) return seats;
  }
  return null;
}

/** @param hands - Each seat's tiles. */
export function isBlocked(
  hooks: Hooks,
  round: PublicRound,
  hands: Round['hands'],
  boneyardSize: number,
  rules: Rules,
): boolean {
  if (drawable(boneyardSize, rules) > 0) return false;
  const isStuck = (hand: readonly Tile[], seat: number) =>
    fittingPlays(hooks, seat, { hand, board: round.board, rules, drawn: null }).length === 0;
  // A variant's order may leave out the only seats that could play, and would then circle for ever.
  const lap = hooks?.turnOrder && lapOfPasses(round);
  if (lap?.every((seat) => isStuck(hands[seat]!, seat))) return true;
  const isTurnStarting = !round.hasDrawn && !round.hasPlayed;
  return rules.block === 'one-stuck' && isTurnStarting
    ? isStuck(hands[round.turn]!, round.turn)
    : hands.every(isStuck);
}

// ---- What a move proves ----

/** What a draw or a pass proves about a hand, and the numbers on the playable ends. */
export interface Proof {
  /** It held no tile with two different halves that carried one of them. */
  readonly noMixedTile: boolean;
  /** It held the double of none of them. */
  readonly noDouble: boolean;
  /** It did hold a tile that fitted. */
  readonly hadFit: boolean;
}

/** How far a seat's turn had got, given the last play, draw or pass that anyone had made. */
export function progressAfter(
  latest: GameEvent | undefined,
  seat: number,
  rules: Rules,
): TurnProgress {
  const own = latest && 'seat' in latest && latest.seat === seat ? latest.type : null;
  return { hasDrawn: own === 'drew', hasPlayed: own === 'played' && rules.playAgain === 'always' };
}

/** A move proves that no tile fitted only if it would have been illegal with one that did. */
export function proofOf(
  move: 'draw' | 'pass',
  progress: TurnProgress,
  handSize: number,
  boneyardSize: number,
  { rules, restricted }: Pick<PublicState, 'rules' | 'restricted'>,
): Proof {
  const wasPossible = (hasFit: boolean) =>
    (move === 'draw' ? mayDraw : mayPass)(turnOf(progress, hasFit, boneyardSize, rules), rules);
  // A variant may refuse a tile that matches, and no one else can tell which.
  const hadNoMatch = !wasPossible(true) && !restricted;
  return {
    noMixedTile: hadNoMatch,
    noDouble: hadNoMatch && !keepsLastDouble(handSize, rules),
    hadFit: !wasPossible(false),
  };
}
