import type { ErrorFacts } from './error-facts.js';

/**
 * Why something was refused. A code never changes its meaning, but later releases may add codes,
 * so give a `switch` over them a `default`.
 */
export type ErrorCode =
  // Setting up
  | 'invalid-argument' // an argument has the wrong type or is out of range
  | 'unknown-option' // an object has a key that means nothing here, most often a misspelt one
  | 'invalid-rules' // a rule has a value it cannot take, or two rules conflict
  | 'invalid-players' // not 2 to 12 players, or a name that is not text
  | 'invalid-seed' // a seed that is neither text nor a finite number
  | 'invalid-tile' // not a tile, not in the set, or where it cannot be
  | 'invalid-deal' // a fixed deal that could not be on a table
  | 'deal-too-large' // the hands need more tiles than the set has
  | 'limit-exceeded' // past one of `limits`
  | 'no-random-source' // no seed was given, and Web Crypto is missing
  // Playing
  | 'invalid-state' // a damaged or edited state, view or scorecard, or the wrong one
  | 'invalid-action' // not shaped like an action or like news
  | 'stale-action' // the `step` of an action or of news is not the game's
  | 'wrong-phase' // the round or the game is over, or is not over yet
  | 'out-of-turn' // it is another seat's turn
  | 'not-your-seat' // a view or a session was asked about a seat that is not its own
  | 'tile-not-held' // the seat does not hold the tile
  | 'end-not-open' // no open end has that id
  | 'frozen-end' // the center or a foot has to be finished first
  | 'tile-does-not-match' // neither half of the tile is the end's number
  | 'last-double' // `goOutOnDouble: 'forbidden'` keeps that double in the hand
  | 'not-allowed' // the variant's `allows` refuses the play
  | 'must-play' // a draw or a pass while a tile fits
  | 'must-draw' // a pass while a draw is due
  | 'must-pass' // a draw when none is left to make, or a play while a drawn tile waits
  | 'no-missed-call' // a missed call, when no seat has just played down to one tile
  // Variants
  | 'invalid-variant' // a variant is malformed, or its hook threw or gave a bad answer
  | 'wrong-variant' // a state, view, save or scorecard belongs to another engine
  // Records
  | 'invalid-save' // not a saved game or scorecard, or cut short
  | 'inconsistent-save' // a save whose actions or scores do not replay
  | 'newer-format' // a save, state, view or scorecard from a later release
  | 'doubtful' // an entry or a change on a scorecard that looks like a slip
  | 'nothing-to-undo' // no action or round to take back
  | 'sampled-state' // a state from `sampleState` has no real past to save or replay
  // Online tables
  | 'no-table' // the table was never made, or has expired
  | 'no-seat' // the table is full or has started, the token has no seat, or the seat is in use
  | 'not-owner' // only the table's owner may set it up, start it or free a seat
  | 'not-connected' // a request was not sent, or not answered, as the connection is lost
  | 'bad-message' // not a message of the protocol
  | 'store-failed' // the host could not store or read the table, so nothing changed
  | 'unfair-deal' // a round was not played from the deal that the host committed to
  // Computer players and tests
  | 'invalid-strategy' // not an object with a `name` and a `choose`
  | 'illegal-strategy-action' // a strategy chose an action that was refused
  | 'strategy-failed' // a strategy threw or timed out, or its worker died
  | 'law-broken'; // a check from `/testing` failed

const BRAND = /* @__PURE__ */ Symbol.for('chickenfoot-dominoes.error');

/**
 * The one error that this library throws. Branch on `code`. `message` is for the programmer, and
 * its wording may change; `describeError` has a sentence for the player.
 *
 * @example
 * ```ts
 * import { ChickenFootError, createGame } from 'chickenfoot-dominoes';
 *
 * try {
 *   createGame({ players: 8 });
 * } catch (error) {
 *   if (error instanceof ChickenFootError) console.log(error.code); // 'deal-too-large'
 * }
 * ```
 */
export class ChickenFootError extends Error {
  /** The name of the class, for logs. */
  override readonly name: string = 'ChickenFootError';
  /** Why it was refused. */
  readonly code: ErrorCode;
  /** The path of the input at fault, such as `rules.spokes` or `actions[12]`, if there is one. */
  readonly field: string | undefined;
  /** What the refusal is about, as data, where a player could have caused it. */
  readonly facts: ErrorFacts | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    details: { field?: string; cause?: unknown; facts?: ErrorFacts } = {},
  ) {
    super(message, details);
    this.code = code;
    this.field = details.field;
    this.facts = details.facts;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Keeps `instanceof` true in a program that loads both the ESM and the CommonJS build. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === ChickenFootError
      ? BRAND in Object(value)
      : Object.prototype.isPrototypeOf.call(this.prototype, value as object);
  }
}
