// Where the tiles are: on the board, and as they were dealt.

import { last, sum } from '../../core/base/values.js';
import { shuffle, streamOf } from '../../core/game/deal/random.js';
import { openEnds } from '../../core/game/queries.js';
import type { GameState } from '../../core/game/state.js';
import { carries, halvesOf, type Tile, tileSet } from '../../core/tiles/tile.js';
import { isPlayable, lowestSeats, plannedCenters, rebuildBoard, upTo, wordsFor } from '../model.js';
import { expectSame, fail, type Moment } from './law.js';

export function tilesAreConserved({ state: { round, rules } }: Moment): void {
  const missing = new Set<Tile>(tileSet(rules.set));
  const down = round.board.tiles.map(({ tile }) => tile);
  for (const place of [down, ...round.hands, round.boneyard]) {
    for (const tile of place) {
      if (!missing.delete(tile)) fail(`${tile} is in two places, or is not of this set.`);
    }
  }
  for (const tile of missing) fail(`${tile} is not on the board, in a hand or in the boneyard.`);
}

export function joinsMatch({ state }: Moment): void {
  const { center, board } = state.round;
  const { tile, on, inner, outer } = board.tiles[0]!;
  const expected = { tile: `${center}-${center}`, on: null, inner: center, outer: center };
  expectSame('round.board.tiles[0]', { tile, on, inner, outer }, expected);
  const rebuilt = rebuildBoard(state, (placed, { ends }) => {
    const end = ends.get(placed.on!);
    if (!end) fail(`${placed.tile} is on ${placed.on}, which was not open.`);
    if (!carries(placed.tile, end.value)) fail(`${placed.tile} is on an end of ${end.value}.`);
    const [high, low] = halvesOf(placed.tile);
    if (placed.inner !== end.value || placed.outer !== (end.value === high ? low : high)) {
      fail(`${placed.tile} is on an end of ${end.value}, and does not lie with that half inward.`);
    }
  });
  expectSame('round.board.ends', board.ends, [...rebuilt.ends.values()]);
}

export function feetFreezeTheBoard({ state, engine }: Moment): void {
  const board = rebuildBoard(state, ({ tile, on }, { ends, foot }) => {
    if (foot && ends.get(on!)?.tile !== foot) {
      fail(`${tile} went on ${on} while ${foot} was unfinished.`);
    }
  });
  expectSame('round.board.foot', state.round.board.foot, board.foot);
  for (const action of engine.legalActions(state)) {
    const end = action.type === 'play' && board.ends.get(action.end);
    if (end && !isPlayable(end, board)) {
      fail(`${wordsFor(action)} is listed while ${board.foot} is unfinished.`);
    }
  }
  const ends = [...board.ends.values()].map((end) => ({
    id: end.id,
    value: end.value,
    playable: state.phase === 'playing' && isPlayable(end, board),
  }));
  expectSame('openEnds(state)', openEnds(state), ends);
}

// ---- The deal ----

/** The centers that this round could have had. */
function centersLeft({ rules, results, round }: GameState): number[] {
  const planned = plannedCenters(rules);
  if (rules.center !== 'highest-held') return planned.slice(round.index, round.index + 1);
  for (const { center } of results.slice(0, round.index)) {
    planned.splice(planned.indexOf(center), 1);
  }
  return planned;
}

/** Checks a shuffled deal, and gives the hands as they were before any draw for the center. */
function checkShuffled(state: GameState): (readonly Tile[])[] {
  const { hands, boneyard, lead, center, board } = state.round;
  const { handSize } = state.rules;
  const { seat: laidBy, tile: double } = board.tiles[0]!;
  if ((laidBy === null) !== (state.rules.center === 'set-aside')) {
    fail(`The center was laid by ${laidBy}, under center: '${state.rules.center}'.`);
  }
  const sizes = hands.map((hand, seat) => hand.length + (seat === laidBy ? 1 : 0));
  const draws = laidBy === null ? 0 : Math.max(0, sum(sizes) - handSize * hands.length);
  const drawers = upTo(draws).map((draw) => (lead + draw) % hands.length);
  const due = hands.map((_, seat) => handSize + drawers.filter((one) => one === seat).length);
  expectSame('The list of hand sizes, with the center', sizes, due);
  // The draws that could have turned the center up: the last one, or all of the last lap.
  const isTogether = state.rules.centerSearch === 'together';
  const lapsBefore = Math.ceil(draws / hands.length) - 1;
  const finders = isTogether ? drawers.slice(lapsBefore * hands.length) : drawers.slice(-1);
  if (draws > 0 && !finders.includes(laidBy!)) {
    fail(`Seat ${laidBy} laid the center, and seat ${last(drawers)} was the last to draw for it.`);
  }
  if (isTogether && draws % hands.length > 0 && boneyard.length > 0) {
    fail('The lap of draws for the center was not finished.');
  }
  for (const number of centersLeft(state)) {
    const other = `${number}-${number}` as const;
    const place = Math.max(...hands.map((hand) => hand.indexOf(other)));
    const cameSooner = draws > 0 && (!isTogether || place < handSize + lapsBefore);
    if (place >= 0 && (cameSooner || number > center)) {
      fail(`${other} is held, and should have been the center before ${double}.`);
    }
  }
  return hands.map((hand, seat) => (seat === laidBy ? [...hand, double] : hand).slice(0, handSize));
}

/** The seat that wins the draw for the lead. It is not logged, so it is drawn again from the seed. */
function winnerOfDraw({ seed, rules, round, names }: GameState): number {
  const random = round.index === 0 ? streamOf(seed, 'lead') : streamOf(seed, 'lead', round.index);
  const drawn = shuffle(tileSet(rules.set), random).slice(0, names.length).map(halvesOf);
  // The most pips win, and between equal totals the higher half.
  const ranks = drawn.map(([high, low]) => (high + low) * (rules.set + 1) + high);
  return ranks.indexOf(Math.max(...ranks));
}

/** The seats that could lead. There is only one, unless the state is a guess with a seed of its own. */
function possibleLeads(state: GameState, asDealt: readonly (readonly Tile[])[]): number[] {
  const { rules, round, results } = state;
  const previous = results[round.index - 1];
  const inTurn = asDealt.map(
    (_, place) => ((previous ? previous.lead + 1 : 0) + place) % asDealt.length,
  );
  const firstOf = (tied: readonly number[]) => inTurn.filter((s) => tied.includes(s)).slice(0, 1);
  const rule = previous ? rules.nextLead : rules.firstLead;
  if (rule === 'highest-draw') return state.sampled ? inTurn : [winnerOfDraw(state)];
  if (rule === 'last-winner') return firstOf(previous!.winners);
  if (rule !== 'most-matching') return firstOf(inTurn);
  const counts = asDealt.map((hand) => hand.filter((tile) => carries(tile, round.center)).length);
  return firstOf(lowestSeats(counts.map((count) => -count)));
}

export function dealsFollowTheRules({ state }: Moment): void {
  const { round } = state;
  if (round.events[0]!.step !== state.step) return;
  if (!centersLeft(state).includes(round.center)) {
    fail(`${round.center} is not a center that round ${round.index + 1} can have.`);
  }
  expectSame('round.hasDrawn', round.hasDrawn, false);
  expectSame('round.hasPlayed', round.hasPlayed, false);
  const fixed = state.deals[round.index];
  const position = fixed?.board?.map((one) => (typeof one === 'string' ? one : one.tile)) ?? [];
  const down = round.board.tiles.slice(1).map(({ tile }) => tile);
  expectSame('The list of tiles down besides the center', down, position);
  if (fixed) expectSame('round', round, { ...round, ...fixed, board: round.board });
  const asDealt = fixed ? round.hands : checkShuffled(state);
  const leads = fixed?.lead === undefined ? possibleLeads(state, asDealt) : [fixed.lead];
  if (!leads.includes(round.lead)) fail(`Seat ${round.lead} leads, and seat ${leads[0]} should.`);
  const laidBy = round.board.tiles[0]!.seat;
  const seatsOn = state.rules.playAgain === 'never' ? 1 : 0;
  const first = laidBy === null ? round.lead : (laidBy + seatsOn) % round.hands.length;
  expectSame('round.turn', round.turn, first);
}
