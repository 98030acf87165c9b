// News: one step of a game as one seat sees it.

import { invalid } from '../base/input.js';
import { checkShape, isCount, optional, type Shape } from '../base/shape.js';
import type {
  ActionBase,
  DrawAction,
  HostAction,
  NextRoundAction,
  PassAction,
  PlayAction,
} from '../game/actions.js';
import type { EndId, Placement } from '../game/board.js';
import type { Entry, HandInput } from '../game/scoring/real-hands.js';
import type { RoundScore } from '../game/state.js';
import { seatAfter } from '../game/turn.js';
import { frozenCopy } from '../game/validate/ownership.js';
import { PLACEMENT, ROUND_SCORE } from '../game/validate/read-state.js';
import type { Hooks } from '../game/variant.js';
import type { Tile } from '../tiles/tile.js';
import type { PlayerView } from './view.js';

/** How a round begins for one seat, just after the center is laid. */
export interface SeenDeal {
  /** The seat's own tiles, as `scoreHand` takes them. A spectator has none. */
  readonly hand: HandInput;
  /** The seat that plays first. It is needed unless `nextLead` and the last round tell. */
  readonly lead?: number | undefined;
  /** The number on the center. Needed under `center: 'highest-held'`; otherwise `rounds` gives it. */
  readonly center?: number | undefined;
  /**
   * How many tiles each seat holds. The default is `rules.handSize`, less one for the seat that laid
   * a dealt center. Give these if anyone drew in search of it.
   */
  readonly handSizes?: readonly number[] | undefined;
}

/**
 * One thing that a seat sees or hears. It is an action as `reduce` takes it, with these differences:
 *
 * - A play may leave out its `end`, if the tile fits only one number.
 * - The seat's own draw has its `tile`, and its own missed call its `tiles`.
 * - `'shown'` ends a round, with each seat's hand or its points.
 * - `'next-round'` has what the seat sees of the deal.
 *
 * `newsFor` adds fields of its own, to be passed on as they are.
 */
export type News =
  | (Omit<PlayAction, 'end'> & { readonly end?: EndId | undefined })
  | (DrawAction & { readonly tile?: Tile | null | undefined })
  | PassAction
  | (HostAction & { readonly tiles?: HandInput | null | undefined })
  | (ActionBase & { readonly type: 'shown'; readonly hands: readonly Entry[] })
  | (NextRoundAction & SeenDeal);

/** What a variant's hooks said in one step. With these, a client needs no engine. */
export interface HookAnswers {
  /** The seat that `turnOrder` or `nextSeat` gave the turn to. */
  readonly turn?: number;
  /** The plays that the options now give the viewer, and that `allows` refuses. */
  readonly forbidden?: readonly Placement[];
  /** What the round scored, if it ended. */
  readonly score?: RoundScore;
}

/** What only `newsFor` adds to news. */
export interface FromHost {
  /** The hands, if the round ended with this step. */
  readonly shown?: readonly (readonly Tile[])[];
  /** Of a deal: the seat whose hand it has, or `null` for a spectator's news. */
  readonly forSeat?: number | null;
  /** Of a deal: who laid the center. `lead` is then the seat with the lead, which may not play first. */
  readonly laidBy?: number;
  /** Of a deal: the tiles of a position. */
  readonly board?: readonly Placement[];
  /** Present in a variant. */
  readonly answers?: HookAnswers;
}

const HOOK_ANSWERS: Shape<HookAnswers> = {
  turn: optional(isCount),
  forbidden: optional([PLACEMENT]),
  score: optional(ROUND_SCORE),
};

/** The answers that a host sent with the news of a variant, or `null` for any other news. */
export function readAnswers(view: PlayerView, given: unknown, field: string): HookAnswers | null {
  if (view.variant === null || given === undefined) return null;
  const wanted = 'news as newsFor gave it';
  checkShape(given, HOOK_ANSWERS, field, wanted, 'invalid-action');
  const { turn = 0, score } = given as HookAnswers;
  const seats = view.names.length;
  const isPerSeat = !score || (score.scores.length === seats && score.hands.length === seats);
  if (turn >= seats || !isPerSeat) throw invalid('invalid-action', field, given, wanted);
  return frozenCopy(given as HookAnswers, field);
}

/** Stand-in hooks that give the answers which the host's own hooks gave. */
export function hooksFrom(name: string, { turn, forbidden = [] }: HookAnswers): Hooks {
  return {
    name,
    turnOrder: (seat, { handSizes }) => turn ?? seatAfter(seat, handSizes.length),
    nextSeat: (_, { next }) => turn ?? next,
    allows: (play) => !forbidden.some(({ tile, end }) => tile === play.tile && end === play.end),
  };
}
