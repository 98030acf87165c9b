// Guesses at where the hidden tiles are. No guess goes against a proof. Among the rest, a guess is the
// less likely, the more a seat would have regretted its moves with the hand that the guess gives it.
//
// Guesses form a Markov chain. Each comes from the last by a few trades between slots,
// and each trade is kept or taken back by the Metropolis rule.

import { invalid } from '../../../input.js';
import type { PlayerView } from '../../../view/view.js';
import type { Thinking } from '../../thinking.js';
import type { Play } from '../kernel/bits.js';
import { setBoneyardSize, shuffleIn } from '../kernel/deal.js';
import { At, NoPlay, type Position, Style } from '../kernel/layout.js';
import { kernelTile } from '../kernel/load.js';
import { handOf, setStyle, takeWork } from '../kernel/position.js';
import { below, nextFraction, seedRandom } from '../kernel/random.js';
import { Regret, regretOf } from '../kernel/regret.js';
import { emptyHand, giveUp, take } from '../kernel/tiles.js';
import { matchTiles } from './matching.js';
import type { LoadedRound, PastMove } from './replay.js';
import { BONEYARD, type Hidden, hiddenOf } from './slots.js';
import { stylesOf } from './styles.js';

/** A bound on the work of judging a guess at a large hand. An ordinary round has about half as many. */
const MOVES_REMEMBERED = 32;
/** The guesses that are thrown away, so that the chain forgets its start. A generous judgement. */
const WARM_UP_GUESSES = 30;
/** With huge hands, the trades for one guess stop at this much work: some ten times the usual. */
const MOST_WORK_A_GUESS = 8000;
/** Three seats can each hold a tile that only the next may take, which no swap would ever move. */
const TRADES_PER_ROTATION = 8;

/** A seat whose hand is guessed at. */
interface Opponent {
  readonly hand: number;
  /** Its slots run from the first up to, but not including, the last. */
  readonly firstSlot: number;
  readonly endSlot: number;
  /** The moves that tell anything, from the last back. */
  readonly past: readonly PastMove[];
  /** Its regret under the guess, and under the trade being tried. */
  regret: number;
  trialRegret: number;
}

/** A chain of guesses, and the position that it works in. */
export interface Guesser extends Hidden {
  /** The view's table. The hands are empty, except after {@link dealGuess}. */
  readonly position: Position;
  /** For each slot, the index in `tiles` of the tile that it holds. */
  readonly guess: number[];
  /** `tiles`, as the kernel writes them. */
  readonly kernelTiles: readonly Play[];
  /** How many slots are in hands. They come first. */
  readonly handSlots: number;
  /** By seat. */
  readonly opponents: readonly Opponent[];
}

/** Takes a seat's moves back one by one and adds up their regrets, stopping once past a limit. */
function regretOfSeat(guesser: Guesser, opponent: Opponent, limit: number): number {
  const { position, guess, kernelTiles, unseenCount } = guesser;
  const { hand, firstSlot, endSlot, past } = opponent;
  if (!past.length) return 0;
  for (let slot = firstSlot; slot < endSlot; slot++) {
    if (guess[slot]! < unseenCount) take(position, hand, kernelTiles[guess[slot]!]!);
  }
  position[At.work]! += endSlot - firstSlot + past.length;
  let lastDrawn = firstSlot;
  let total = 0;
  for (let index = 0; index < past.length && total <= limit; index++) {
    const { move, table, taken } = past[index]!;
    if (move >= 0) take(position, hand, move);
    for (let count = 0; count < taken; count++) {
      giveUp(position, hand, kernelTiles[guess[lastDrawn++]!]!);
    }
    if (move !== NoPlay.none) total += regretOf(position, hand, move, table);
  }
  emptyHand(position, hand);
  return total;
}

/** The Metropolis rule, for a trade that has just changed these seats' hands. */
function acceptsTrade(guesser: Guesser, changed: readonly Opponent[]): boolean {
  // Drawing the rise in regret that will pass first lets the adding up stop early.
  let slack = Math.floor(-Regret.clear * Math.log(nextFraction(guesser.position)));
  for (const opponent of changed) slack += opponent.regret;
  for (const opponent of changed) {
    opponent.trialRegret = regretOfSeat(guesser, opponent, slack);
    slack -= opponent.trialRegret;
    if (slack < 0) return false;
  }
  for (const opponent of changed) opponent.regret = opponent.trialRegret;
  return true;
}

/** Tries giving slot `a` the tile of `b`, `b` that of `c`, and `c` that of `a`. If `c` is `b`, it is a swap. */
function tryTrade(guesser: Guesser, a: number, b: number, c: number): void {
  const { slots, guess, opponents } = guesser;
  const first = slots[a]!;
  const second = slots[b]!;
  const third = slots[c]!;
  const tileA = guess[a]!;
  const tileB = guess[b]!;
  const tileC = guess[c]!;
  if (first.allows === second.allows || a === c) return;
  if (!first.allows[tileB] || !second.allows[tileC] || !third.allows[tileA]) return;
  guess[a] = tileB;
  guess[b] = tileC;
  guess[c] = tileA;
  const changed = [opponents[first.seat]!];
  if (second.seat !== BONEYARD && second.seat !== first.seat) changed.push(opponents[second.seat]!);
  if (third.seat !== BONEYARD && third.seat !== first.seat && third.seat !== second.seat) {
    changed.push(opponents[third.seat]!);
  }
  if (acceptsTrade(guesser, changed)) return;
  guess[a] = tileA;
  guess[b] = tileB;
  guess[c] = tileC;
}

/** Tries one trade for each slot in a hand. */
function trade(guesser: Guesser): void {
  const { position, slots, handSlots } = guesser;
  const workLimit = (position[At.work]! += slots.length) + MOST_WORK_A_GUESS;
  for (let left = handSlots; left > 0 && position[At.work]! < workLimit; left--) {
    const a = below(position, handSlots);
    const b = below(position, slots.length);
    tryTrade(
      guesser,
      a,
      b,
      below(position, TRADES_PER_ROTATION) ? b : below(position, slots.length),
    );
  }
}

/** Where the hidden tiles can be, and one way to place them all. */
function* firstGuess(view: PlayerView, position: Position, trustsSeats: boolean) {
  const hidden = yield* hiddenOf(view, trustsSeats);
  yield 0;
  const guess = matchTiles(hidden.slots, hidden.tiles.length, (limit) => below(position, limit));
  return guess && { ...hidden, guess };
}

export interface GuessingOptions {
  /** From 0 up to 1. */
  readonly seed: number;
  /** The most work to spend on forgetting the first guess. */
  readonly warmUp: number;
  /**
   * At a real table a seat may overlook a play, so that no deal bears out all its draws and passes.
   * Whether to guess all the same, with those as evidence and not as proof.
   */
  readonly forgives: boolean;
}

/** Reads the seats' styles into the position, and starts the chain. */
export function* startGuessing(
  view: PlayerView,
  { position, past }: LoadedRound,
  { seed, warmUp, forgives }: GuessingOptions,
): Thinking<Guesser> {
  seedRandom(position, seed);
  const first =
    (yield* firstGuess(view, position, true)) ??
    (forgives && (yield* firstGuess(view, position, false)));
  if (!first) {
    throw invalid(
      'invalid-state',
      'view',
      {},
      'one from viewFor: no deal fits its draws and passes',
    );
  }
  const { tiles, unseenCount, slots, guess } = first;
  let handSlots = 0;
  const opponents = (yield* stylesOf(view)).map((style, seat): Opponent => {
    setStyle(position, seat, style);
    const firstSlot = handSlots;
    while (slots[handSlots]?.seat === seat) handSlots++;
    // The moves of a seat that plays at random tell nothing.
    const isRead = seat !== view.seat && style !== Style.random;
    const own = past.filter((move) => isRead && move.seat === seat).slice(0, MOVES_REMEMBERED);
    return {
      hand: handOf(seat),
      firstSlot,
      endSlot: handSlots,
      past: own,
      regret: 0,
      trialRegret: 0,
    };
  });
  const kernelTiles = tiles.map((tile) => kernelTile(tile));
  const guesser = { tiles, unseenCount, slots, position, guess, kernelTiles, handSlots, opponents };
  for (const opponent of opponents) opponent.regret = regretOfSeat(guesser, opponent, Infinity);
  for (let count = 0, done = 0; count < WARM_UP_GUESSES && done < warmUp; count++) {
    trade(guesser);
    const latest = takeWork(position);
    done += latest;
    yield latest;
  }
  return guesser;
}

/** Makes the next guess, and fills the other seats' hands, which must be empty, and the boneyard. */
export function dealGuess(guesser: Guesser): void {
  trade(guesser);
  const { position, slots, guess, kernelTiles, handSlots, unseenCount } = guesser;
  for (let slot = 0; slot < slots.length; slot++) {
    const tile = kernelTiles[guess[slot]!]!;
    if (slot >= handSlots) shuffleIn(position, slot - handSlots, tile);
    else if (guess[slot]! < unseenCount) take(position, handOf(slots[slot]!.seat), tile);
  }
  setBoneyardSize(position, slots.length - handSlots);
}
