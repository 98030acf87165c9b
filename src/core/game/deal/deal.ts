// A seed deals the same tiles in every release, so nothing here may change who gets what.

import { invalid } from '../../base/input.js';
import { deepFreeze, last } from '../../base/values.js';
import { checkDealFits } from '../../rules/resolve.js';
import { centersOf, type Rules } from '../../rules/rules.js';
import {
  carries,
  halvesOf,
  heaviestFirst,
  type Tile,
  tileOf,
  tileSet,
  tilesExcept,
} from '../../tiles/tile.js';
import type { Placement } from '../board.js';
import { type PublicDeal, roundAsDealt } from '../effects.js';
import { seatsWithLowest } from '../scoring/count-points.js';
import type { FixedDeal, GameState, Round } from '../state.js';
import { seatAfter } from '../turn.js';
import { shuffle, streamOf } from './random.js';

/** The table before the first move. */
type Deal = Omit<PublicDeal, 'handSizes'> & Pick<Round, 'hands' | 'boneyard'>;

/** The centers that the next round may have, highest first, given those already played. */
export function possibleCenters(rules: Rules, played: readonly { center?: number }[]): number[] {
  const centers = centersOf(rules);
  if (rules.center !== 'highest-held') return [centers[played.length]!];
  const left = new Array<number>(rules.set + 1).fill(0);
  for (const center of centers) left[center]!++;
  for (const { center } of played) left[center!]!--;
  return [...left.keys()].filter((center) => left[center]! > 0).reverse();
}

/** Deals the round after the game's last result. `step` is the game's step once it is dealt. */
export function dealRound(game: Undealt, step: number): Round {
  const index = game.results.length;
  const centers = possibleCenters(game.rules, game.results);
  // Only an edited state has no center left. Without this, the search for one would never end.
  if (centers[0] === undefined) {
    throw invalid('invalid-state', 'state.results', game.results, 'a game with a round left');
  }
  const random = streamOf(game.seed, 'deal', index);
  const shuffledExcept = (taken: Tile[]) => shuffle(tilesExcept(game.rules.set, taken), random);
  const fixed = game.deals[index];
  const deal = fixed
    ? layOutFixed(game, fixed, fixed.center ?? centers[0], shuffledExcept)
    : dealShuffled(game, centers, shuffledExcept);
  const { hands, boneyard } = deal;
  const handSizes = hands.map((hand) => hand.length);
  const round = roundAsDealt({ ...deal, handSizes }, index, step, game.rules);
  return deepFreeze({ ...round, hands, boneyard });
}

function layOutFixed(
  game: Undealt,
  fixed: FixedDeal,
  center: number,
  shuffledExcept: (taken: Tile[]) => Tile[],
): Deal {
  const { hands, boneyard, lead } = fixed;
  // `readDeals` has given each bare tile its end.
  const board = fixed.board as readonly Placement[] | undefined;
  const down = [tileOf(center, center), ...(board ?? []).map(({ tile }) => tile)];
  return {
    center,
    lead: lead ?? chooseLead(game, hands, center),
    laidBy: null,
    board,
    hands,
    boneyard: boneyard ?? shuffledExcept([...down, ...hands.flat()]),
  };
}

function dealShuffled(
  game: Undealt,
  centers: readonly number[],
  shuffledExcept: (taken: Tile[]) => Tile[],
): Deal {
  const { rules, names } = game;
  checkDealFits(rules, names.length);
  const doubles = centers.map((center) => tileOf(center, center));
  const isSetAside = rules.center === 'set-aside';
  const boneyard = shuffledExcept(isSetAside ? doubles : []);
  const hands = names.map(() => boneyard.splice(0, rules.handSize));
  // Only 'most-matching' looks at the center, and it never comes with a choice of centers.
  const lead = chooseLead(game, hands, centers[0]!);
  if (isSetAside) return { center: centers[0]!, lead, laidBy: null, hands, boneyard };

  const highestHeld = () => doubles.find((tile) => hands.some((hand) => hand.includes(tile)));
  const isMidLap = (seat: number) =>
    rules.centerSearch === 'together' && seat !== lead && boneyard.length > 0;
  for (let seat = lead; !highestHeld() || isMidLap(seat); seat = seatAfter(seat, hands.length)) {
    hands[seat]!.push(boneyard.shift()!);
  }
  const double = highestHeld()!;
  const laidBy = hands.findIndex((hand) => hand.includes(double));
  hands[laidBy] = hands[laidBy]!.filter((tile) => tile !== double);
  return { center: halvesOf(double)[0], lead, laidBy, hands, boneyard };
}

// ---- Who leads ----

/** All that a deal depends on. */
export type Undealt = Pick<GameState, 'rules' | 'names' | 'seed' | 'deals' | 'results'>;

type Played = Pick<GameState, 'rules' | 'names' | 'results'>;

/** The seat with the heaviest of these tiles, one drawn by each. */
export function highestDraw(drawn: readonly Tile[]): number {
  return drawn.indexOf([...drawn].sort(heaviestFirst)[0]!);
}

/** Breaks a tie for the lead: the first tied seat, counting from the one that `'rotate'` gives. */
function firstOf(tied: readonly number[], { names, results }: Played): number {
  const previous = last(results);
  const inRotation = previous ? seatAfter(previous.lead, names.length) : 0;
  return tied.find((seat) => seat >= inRotation) ?? tied[0]!;
}

function leadRule({ rules, results }: Played) {
  return results.length > 0 ? rules.nextLead : rules.firstLead;
}

/** The lead of the next round, or `null` if it depends on tiles that are drawn or dealt. */
export function leadWithoutTiles(game: Played): number | null {
  const rule = leadRule(game);
  if (rule === 'highest-draw' || rule === 'most-matching') return null;
  const candidates = rule === 'last-winner' ? last(game.results)!.winners : [...game.names.keys()];
  return firstOf(candidates, game);
}

/** @param hands - The hands as first dealt. */
export function chooseLead(
  game: Undealt,
  hands: readonly (readonly Tile[])[],
  center: number,
): number {
  const known = leadWithoutTiles(game);
  if (known !== null) return known;
  if (leadRule(game) === 'most-matching') {
    const matches = hands.map((hand) => hand.filter((tile) => carries(tile, center)).length);
    return firstOf(seatsWithLowest(matches.map((count) => -count)), game);
  }
  const { seed, rules, results } = game;
  const random =
    results.length > 0 ? streamOf(seed, 'lead', results.length) : streamOf(seed, 'lead');
  return highestDraw(shuffle(tileSet(rules.set), random).slice(0, hands.length));
}
