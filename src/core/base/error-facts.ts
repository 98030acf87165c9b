// This type is here, below `tiles/`, because the facts of an error name tiles.
/** A tile, written high half first, such as `'9-4'`, so that `===` compares tiles. */
export type Tile = `${number}-${number}`;

/** What is more likely a slip than meant, on a scorecard. Later releases may add types. */
export type DoubtFacts = {
  /** The player whom it is about, or `null` if there is no single one. */
  readonly seat: number | null;
} &
  /** A seat's `points` are more than the `most` that the tiles left are worth. With no seat, their sum is. */
  (
    | { readonly type: 'too-many-points'; readonly points: number; readonly most: number }
    /** These `seats` have 0 points, and too few tiles that cost nothing are left for that. */
    | { readonly type: 'too-many-zeros'; readonly seats: readonly number[] }
    /** A player would sit down with a `total` that is not from `min` to `max`. */
    | {
        readonly type: 'unlikely-total';
        readonly total: number;
        readonly min: number;
        readonly max: number;
      }
    /** The game would be over with no scores for this `round`, from 0. */
    | { readonly type: 'round-missing'; readonly round: number }
    /** These `rounds`, from 0, have points that were typed, which a change of scoring cannot reach. */
    | { readonly type: 'points-stay'; readonly rounds: readonly number[] }
    /** The player to be removed has `played` so many rounds. */
    | { readonly type: 'has-played'; readonly played: number }
  );

/** The mistakes that a player can make, as opposed to a programmer, and the facts of each. */
export interface ErrorDetails {
  /** The game has moved on to `step`. */
  'stale-action': { readonly step: number };
  /** The action does not belong in this `phase`. */
  'wrong-phase': { readonly phase: 'playing' | 'round-over' | 'game-over' };
  /** It is this seat's turn. */
  'out-of-turn': { readonly seat: number; readonly name: string };
  /** The hand has no such tile. */
  'tile-not-held': { readonly tile: Tile };
  /** The place is taken, or was never there. */
  'end-not-open': object;
  /** The double `foot` needs `missing` more tiles first. */
  'frozen-end': { readonly foot: Tile; readonly missing: number };
  /** The tile does not have the end's `number`. */
  'tile-does-not-match': { readonly tile: Tile; readonly number: number };
  /** The tile is a double, and may not be the last one. */
  'last-double': { readonly tile: Tile };
  /** The variant forbids the play. */
  'not-allowed': { readonly tile: Tile };
  /** Nothing is laid in a turn with a draw. */
  'drawn-tile-waits': object;
  /** This tile fits. */
  'must-play': { readonly tile: Tile };
  /** A draw is due. */
  'must-draw': object;
  /** No draw is left. */
  'must-pass': object;
  /** No one is open to the penalty for a missed call. */
  'no-missed-call': object;
  /** This seat is down to one tile, and its time to call is still running. */
  'call-pending': { readonly seat: number; readonly name: string };

  /** A whole number from `min` to `max` is needed. A `max` of `null` is no limit. */
  'out-of-range': { readonly min: number; readonly max: number | null };
  /** A list needs from `min` to `max` items, and has `found`. */
  'list-length': { readonly min: number; readonly max: number; readonly found: number };
  /** The text is longer than `max`. */
  'too-long': { readonly max: number };
  /** A name is empty, or has nothing that can be seen. */
  'no-name': object;
  /** The table of hand sizes has no entry for this many players. */
  'no-hand-size': { readonly players: number };
  /** A hand of one tile could be the center alone. */
  'hand-too-small': object;
  /** The lead cannot depend on a center that depends on the lead. */
  'lead-needs-center': object;
  /** The hands need too many tiles. `fittingSet`, if any set would do, or `fittingHandSize` cures it. */
  'deal-too-large': {
    readonly players: number;
    readonly handSize: number;
    readonly set: number;
    readonly fittingSet: number | null;
    readonly fittingHandSize: number;
  };

  /** The text is not a tile. */
  'not-a-tile': { readonly text: string };
  /** The tile is not in a double-`set` set. */
  'tile-not-in-set': { readonly tile: Tile; readonly set: number };
  /** A set has one of each tile. */
  'tile-twice': { readonly tile: Tile };

  /** Digits alone could be these `points`, or a `tile` typed without its dash. */
  'points-or-tile': { readonly points: number; readonly tile: string | null };
  /** A seat has neither a hand nor points. */
  'no-entry': object;
  /** The round's center is said to be in a hand. */
  'center-in-hand': { readonly tile: Tile };
  /** The center has to be one of these numbers. */
  'wrong-center': { readonly centers: readonly number[] };
  /** The seat that went out is said to have tiles or points. */
  'out-with-tiles': object;
  /** A seat has an empty hand, and is not the one that went out. */
  'not-out': object;
  /** No one went out on a double: the rules forbid it, or else the round was blocked. */
  'not-out-on-double': { readonly isForbidden: boolean };
  /** The player has left, or had yet to join. */
  'not-at-table': object;
  /** This `round` of a scorecard, from 0, could not have been played under the new rules. */
  'round-contradicts': { readonly round: number };
  /** The game cannot be reopened, as its rounds are played or its target is reached. */
  'over-by-rules': object;
  /** Ask the players, and call again with `anyway` if they mean it. `names` are by seat. */
  doubtful: { readonly doubts: readonly DoubtFacts[]; readonly names: readonly string[] };
  /** The tile is on the board. */
  'tile-is-down': { readonly tile: Tile };
  /** The tile is in the viewer's own hand. */
  'tile-is-yours': { readonly tile: Tile };
  /** The tile fits both these `numbers`, and the news does not say which it went on. */
  'which-end': { readonly tile: Tile; readonly numbers: readonly [number, number] };
  /** So many tiles are `found` where so many are `expected`. */
  'tile-count': { readonly expected: number; readonly found: number };
  /** The tiles that a seat holds come to at least `min` points, and at most `max`. */
  'impossible-points': { readonly min: number; readonly max: number };
  /** The rules alone do not tell who plays first. */
  'lead-needed': object;
  /** A seat has gone out, and the hands come next. */
  'hands-not-shown': object;

  /** The link is wrong, or its table has expired. */
  'no-table': object;
  /** Every seat of an online table is taken. */
  'table-full': object;
  /** Someone has come after the start, and no seat is free. */
  'game-started': object;
  /** Someone else has that name. */
  'name-taken': object;
  /** A token has no seat. */
  'seat-lost': object;
  /** Someone who has no hand has tried to play. */
  'only-watching': object;
  /** Only whoever is in charge of the table may do that. */
  'not-owner': object;
  /** The game is yet to start. */
  'not-started': object;
  /** The setup changes only between games. */
  'already-started': object;
  /** Another game cannot start before this one is over. */
  'game-not-over': object;
  /** A seat cannot be freed, as its person has not been away for long. */
  'seat-in-use': object;
  /** Someone asked to go on without a seat that has not kept the table waiting for long enough. */
  'not-holding-up': object;
  /** Someone else is already asking for that seat. */
  'already-asked': object;
  /** Nobody is asking for that seat now. */
  'not-asked': object;
  /** The people at the table did not let the asker in. */
  'turned-away': object;
  /** The seat belongs to an account, so nobody can ask for it. */
  'has-account': object;
  /** Nobody lets someone into their own seat: another seated person has to. */
  'own-seat': object;
  /** Someone who has a seat has asked for another. */
  'already-seated': object;
  /** Only someone who is signed in may take a seat. */
  'sign-in': object;
  /** The game offers no hints. */
  'no-hints': object;
  /** A chat message is longer than `max` characters. */
  'chat-too-long': { readonly max: number };
  /** The page cannot reach the table, and keeps trying. */
  'cannot-reach': object;
  /** Too many tables were made from one address. */
  'too-many-tables': object;
  /** A connection has sent more than `onlineLimits` allow. */
  'too-many-messages': object;
  /** A table has too many watchers, or a seat too many tabs. */
  'too-many-connections': object;
  /** The host could not store the table. */
  'store-failed': object;
  /** A request was not sent, as there is no connection. */
  'not-connected': object;
  /** The connection was lost before a request was answered. */
  'not-confirmed': object;
  /** A round was not played from the deal that was committed to. */
  'unfair-deal': object;
}

/**
 * What a refusal is about, as data: a `type` from {@link ErrorDetails}, and its details. Later
 * releases may add types.
 */
export type ErrorFacts = {
  [Type in keyof ErrorDetails]: { readonly type: Type } & ErrorDetails[Type];
}[keyof ErrorDetails] & {
  /** Whose entry is at fault, when there is one for each seat. */
  readonly player?: { readonly seat: number; readonly name: string };
};
