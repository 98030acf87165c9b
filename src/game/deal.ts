// A seed deals the same tiles in every release, so nothing here may change who gets what.

import { deepFreeze } from '../frozen.js';
import { invalid } from '../input.js';
import { checkDealFits } from '../rules/resolve.js';
import { centersOf, type Rules } from '../rules/rules.js';
import { halvesOf, type Tile, tileOf, tilesExcept } from '../tiles/tile.js';
import { startBoard } from './board.js';
import { chooseLead, type Undealt } from './lead.js';
import { shuffle, streamOf } from './random.js';
import type { FixedDeal, Round } from './state.js';

/** The table just after the center is laid. */
interface Deal extends Pick<Round, 'center' | 'lead' | 'hands' | 'boneyard'> {
  readonly laidBy: number | null;
}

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
  // Only an edited state gets here, and the draws in search of its center would never end.
  if (centers[0] === undefined) {
    throw invalid('invalid-state', 'state.results', game.results, 'a game with a round left');
  }
  const random = streamOf(game.seed, 'deal', index);
  const shuffledExcept = (taken: Tile[]) => shuffle(tilesExcept(game.rules.set, taken), random);
  const fixed = game.deals[index];
  const { center, lead, laidBy, hands, boneyard } = fixed
    ? layOutFixed(game, fixed, fixed.center ?? centers[0], shuffledExcept)
    : dealShuffled(game, centers, shuffledExcept);
  const first = laidBy === null ? lead : (laidBy + 1) % hands.length;
  const handSizes = hands.map((hand) => hand.length);
  return deepFreeze({
    index,
    center,
    lead,
    turn: first,
    hasDrawn: false,
    board: startBoard(center, laidBy, game.rules),
    events: [{ type: 'dealt', step, round: index, center, laidBy, first, handSizes }],
    hands,
    boneyard,
  });
}

function layOutFixed(
  game: Undealt,
  { hands, boneyard, lead }: FixedDeal,
  center: number,
  shuffledExcept: (taken: Tile[]) => Tile[],
): Deal {
  return {
    center,
    lead: lead ?? chooseLead(game, hands, center),
    laidBy: null,
    hands,
    boneyard: boneyard ?? shuffledExcept([tileOf(center, center), ...hands.flat()]),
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

  let double = doubles.find((tile) => hands.some((hand) => hand.includes(tile)));
  for (let seat = lead; !double; seat = (seat + 1) % hands.length) {
    const drawn = boneyard.shift()!;
    hands[seat]!.push(drawn);
    if (doubles.includes(drawn)) double = drawn;
  }
  const laidBy = hands.findIndex((hand) => hand.includes(double));
  hands[laidBy] = hands[laidBy]!.filter((tile) => tile !== double);
  return { center: halvesOf(double)[0], lead, laidBy, hands, boneyard };
}
