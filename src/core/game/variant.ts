import { ChickenFootError } from '../base/errors.js';
import { invalid, isRecord } from '../base/input.js';
import { messageOf, shown } from '../base/text.js';
import type { Rules } from '../rules/rules.js';
import type { Tile } from '../tiles/tile.js';
import type { PlayAction } from './actions.js';
import type { Board } from './board.js';

/** What {@link Variant.allows} may look at: only what the seat itself can see. */
export interface PlayContext {
  /** The seat's tiles, the one to be played included. */
  readonly hand: readonly Tile[];
  /** The board before the play. */
  readonly board: Board;
  /** The options in force. */
  readonly rules: Rules;
  /**
   * The tile that the seat has just drawn in this turn, or `null`. It is always `null` when the
   * question is whether the round is blocked.
   */
  readonly drawn: Tile | null;
}

/** What {@link Variant.turnOrder} may look at: the public table, just after the play or the pass. */
export interface TurnOrderContext {
  /** How many tiles each seat holds. */
  readonly handSizes: readonly number[];
  /** The board, with any tile that has just been played. */
  readonly board: Board;
  /** The options in force. */
  readonly rules: Rules;
}

/** What {@link Variant.nextSeat} may look at: the public table, just after the play. */
export interface NextSeatContext extends TurnOrderContext {
  /** The seat that the options, and `turnOrder` if there is one, would give the turn to. */
  readonly next: number;
}

/**
 * What both scoring hooks may look at. All but `rules` are `null` outside a game, when the hook is
 * called through `engine.scoreHand` or `engine.scoreRound`.
 */
export interface ScoringContext {
  /** The options in force. */
  readonly rules: Rules;
  /** Which round is being scored, from 0. */
  readonly round: number | null;
  /** The number on its center. */
  readonly center: number | null;
  /** Each seat's total before this round. */
  readonly totals: readonly number[] | null;
}

/** What {@link Variant.scoreRound} may look at, besides the scores. */
export interface RoundContext extends ScoringContext {
  /** Each seat's tiles, or `null` for a seat whose points were typed in. */
  readonly hands: readonly (readonly Tile[] | null)[];
  /** The seat that laid its last tile, or `null` if the round was blocked. */
  readonly wentOut: number | null;
}

/** What {@link Variant.scoreHand} may look at, besides the hand. */
export interface ScoreContext extends ScoringContext {
  /** What the options alone would charge for the hand. */
  readonly points: number;
  /** Whose hand it is. It is `null` in `engine.scoreHand`. */
  readonly seat: number | null;
}

/** A house rule that no option covers. Its hooks must depend on their arguments alone. */
export interface Variant {
  /** Goes into states and saves, so that another engine refuses them. */
  readonly name: string;
  /**
   * Asked about each play that the options permit. One that it refuses counts as not fitting, so
   * draws, passes and blocks follow by themselves.
   */
  readonly allows?: ((play: PlayAction, context: PlayContext) => boolean) | undefined;
  /**
   * The points, a whole number, for a hand at the end of a round. It is also asked about the empty
   * hand of a seat that went out. Any `goOutPenalty` comes on top.
   */
  readonly scoreHand?: ((hand: readonly Tile[], context: ScoreContext) => number) | undefined;
  /**
   * The seat that follows `seat`, after a play or a pass alike. It replaces "the next seat" wherever
   * the options pass the turn on. It is not asked during the deal, nor when a seat goes out.
   */
  readonly turnOrder?: ((seat: number, context: TurnOrderContext) => number) | undefined;
  /**
   * The seat to act after a play. Any answer but `next` starts a new turn for that seat. It is not
   * asked when a seat goes out.
   */
  readonly nextSeat?: ((play: PlayAction, context: NextSeatContext) => number) | undefined;
  /**
   * Each seat's points for the round, given what each hand scored: for partners, pots and bonuses.
   * The round's winners are decided before it is asked.
   */
  readonly scoreRound?:
    ((scores: readonly number[], context: RoundContext) => readonly number[]) | undefined;
  /** The variant's rules in the players' words, to be printed with the rules in force. */
  readonly houseRules?: readonly string[] | undefined;
}

/** `null` is the game as the options alone describe it. */
export type Hooks = Variant | null;

export const HOOK_NAMES = ['allows', 'turnOrder', 'nextSeat', 'scoreHand', 'scoreRound'] as const;

/** Where an engine keeps its hooks. It is a registered symbol, so the ESM and CommonJS builds agree. */
export const HOOKS = /* @__PURE__ */ Symbol.for('chickenfoot-dominoes.hooks');

/** The hooks of an engine, or of a copy made by spreading one. Anything else is refused. */
export function hooksOf(engine: unknown): Hooks {
  if (isRecord(engine) && HOOKS in engine) return engine[HOOKS] as Hooks;
  throw invalid('invalid-variant', 'engine', engine, 'one from createEngine');
}

export function changesScores(hooks: Hooks): boolean {
  return Boolean(hooks?.scoreHand ?? hooks?.scoreRound);
}

export function changesPlay(hooks: Hooks): boolean {
  return Boolean(hooks?.allows ?? hooks?.turnOrder ?? hooks?.nextSeat);
}

/** The definition behind each function that {@link usesHooks} has made. */
const definitions = /* @__PURE__ */ new WeakMap<object, (hooks: Hooks) => unknown>();

/**
 * Defines a function whose first parameter is a variant's hooks, and returns it as the package exports
 * it: for the game with no variant. {@link withHooks} gives the same function for any other.
 */
export function usesHooks<Args extends unknown[], Result>(
  definition: (hooks: Hooks, ...args: Args) => Result,
): (...args: Args) => Result {
  const boundTo = (hooks: Hooks) => definition.bind(null, hooks);
  const plain = boundTo(null);
  definitions.set(plain, boundTo);
  return plain;
}

/** A function from {@link usesHooks}, for a variant. */
export function withHooks<Fn extends object>(hooks: Hooks, plain: Fn): Fn {
  return hooks ? (definitions.get(plain)!(hooks) as Fn) : plain;
}

export function checkVariant(hooks: Hooks, name: unknown, what: string): void {
  if (name === (hooks?.name ?? null)) return;
  throw new ChickenFootError(
    'wrong-variant',
    name === null
      ? `This ${what} has no variant. Use the package's own functions, not an engine's.`
      : `This ${what} is of the variant ${shown(name)}. Use the engine of that name.`,
    { field: 'variant' },
  );
}

/** Runs a hook, and blames the variant by name if it throws or gives the wrong kind of answer. */
export function askHook<T>(
  variant: Variant,
  hook: (typeof HOOK_NAMES)[number],
  call: () => T,
  isValid: (answer: unknown) => boolean,
  wanted: string,
): T {
  const who = () => `${hook} in the variant ${shown(variant.name)}`;
  let answer;
  try {
    answer = call();
  } catch (cause) {
    throw new ChickenFootError('invalid-variant', `${who()} threw: ${messageOf(cause)}`, { cause });
  }
  if (isValid(answer)) return answer;
  throw invalid('invalid-variant', `The answer of ${who()}`, answer, wanted);
}
