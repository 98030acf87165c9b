import type { Rules } from '../rules/rules.js';
import type { Tile } from '../tiles/tile.js';
import type { GameEvent } from './actions.js';
import type { Board, Placement } from './board.js';

/** The version of the shape of states and views. Optional fields are added without changing it. */
export const STATE_FORMAT = 1;

/** `'game-over'` follows the last round at once, with no `'round-over'` before it. */
export type Phase = 'playing' | 'round-over' | 'game-over';

/** What everyone can see of the round being played, or of the one that has just ended. */
export interface PublicRound {
  /** Which round this is, from 0. */
  readonly index: number;
  /** The number on the center double. */
  readonly center: number;
  /** The seat with the lead. It plays first unless the center was dealt. */
  readonly lead: number;
  /** The seat to act. */
  readonly turn: number;
  /** Whether that seat has drawn in this turn. */
  readonly hasDrawn: boolean;
  /** Whether it has laid a tile in this turn, and goes on under `playAgain: 'always'`. */
  readonly hasPlayed: boolean;
  /** The tiles that are down. */
  readonly board: Board;
  /** What has happened in this round. */
  readonly events: readonly GameEvent[];
}

/** A round, hidden tiles included. */
export interface Round extends PublicRound {
  /** Each seat's tiles, in the order that they came. */
  readonly hands: readonly (readonly Tile[])[];
  /** The tiles left to draw. The first is drawn next. */
  readonly boneyard: readonly Tile[];
}

/** How a round ended, with every hand face up. */
export interface RoundResult extends RoundScore {
  /** The number on its center double. */
  readonly center: number;
  /** The seat that had the lead. */
  readonly lead: number;
}

/** The public table: what both a {@link GameState} and a `PlayerView` hold. */
export interface PublicState {
  /** The version of this shape. */
  readonly format: number;
  /** The name of the variant, or `null` under the options alone. */
  readonly variant: string | null;
  /** Whether the variant can refuse a tile that matches, so that a draw proves no lack. */
  readonly restricted: boolean;
  /** The variant's own rules in words, if it gives any. */
  readonly houseRules?: readonly string[];
  /** Every option, resolved. */
  readonly rules: Rules;
  /** Each seat's name, exactly as it was given. */
  readonly names: readonly string[];
  /** The points that each seat began with, if any seat had some. */
  readonly startingTotals?: readonly number[];
  /** Whether a round is being played. */
  readonly phase: Phase;
  /** How many actions have been taken. */
  readonly step: number;
  /** The round being played, or the one that has just ended. */
  readonly round: PublicRound;
  /** The events of each round before `round`. `eventsSince` reads across them. */
  readonly history: readonly (readonly GameEvent[])[];
  /** One entry for each finished round. */
  readonly results: readonly RoundResult[];
}

/** A round laid out by hand: the table just after the center is laid, or any later position. */
export interface FixedDeal {
  /** Each seat's tiles: any number but none, whatever `handSize` says. */
  readonly hands: readonly (readonly Tile[])[];
  /** All the remaining tiles, the first to be drawn first. Left out, they are shuffled. */
  readonly boneyard?: readonly Tile[] | undefined;
  /** The seat that plays first. Left out, `firstLead` or `nextLead` picks it. */
  readonly lead?: number | undefined;
  /** The number on the center. Needed under `center: 'highest-held'`; otherwise `rounds` gives it. */
  readonly center?: number | undefined;
  /** Tiles that are down besides the center, in order. A bare tile goes on the first end that it fits. */
  readonly board?: readonly (Tile | Placement)[] | undefined;
}

/**
 * A whole game, as plain frozen JSON. It holds every hand and the seed of every later deal, so show
 * players a view of it instead.
 */
export interface GameState extends PublicState {
  /** The round being played, or the one that has just ended. */
  readonly round: Round;
  /** What every shuffle comes from. */
  readonly seed: string;
  /** The fixed deals for the first rounds. */
  readonly deals: readonly FixedDeal[];
  /** Present on a state from `sampleState`, which can be played on but not saved or undone. */
  readonly sampled?: true;
}

/** Points that a hand costs beyond its pips. */
export interface Penalty {
  /** Which rule charges them. `'variant'` is the difference that a variant's hook made. */
  readonly kind: 'double-blank' | 'blank-half' | 'go-out-on-double' | 'variant';
  /** The tile in the hand that they are for, if they are for one. */
  readonly tile: Tile | null;
  /** How many. */
  readonly points: number;
}

/** A hand's score, itemised. */
export interface HandScore {
  /** The tiles in the hand. */
  readonly tiles: readonly Tile[];
  /** The sum of their pips. */
  readonly pips: number;
  /** Whatever else the hand costs. */
  readonly penalties: readonly Penalty[];
  /** The pips plus the penalties. */
  readonly total: number;
}

/** The scores of one round. */
export interface RoundScore {
  /** Each seat's points. */
  readonly scores: readonly number[];
  /** The seat that went out; after a block or a penalised finish, all with the lowest score. */
  readonly winners: readonly number[];
  /** The seat that laid its last tile, or `null` if the round was blocked. */
  readonly wentOut: number | null;
  /** Each seat's hand, itemised. */
  readonly hands: readonly HandScore[];
}
