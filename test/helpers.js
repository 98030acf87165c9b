import {
  ChickenFootError,
  createGame,
  createRandom,
  halves,
  legalActions,
  openEnds,
  reduce,
  tileSet,
} from 'chickenfoot-dominoes';
import { expect } from 'vitest';

/** The package's own functions, where a helper can also take an engine. */
const plain = { createGame, legalActions, reduce };

export const tiles = (text) => text.split(' ').filter(Boolean);

/**
 * A game whose first round is laid out by hand, with seat 0 to play. `top` is drawn first, and the
 * rest of the set follows in order. A hand of `'*'` takes that rest, which leaves only `top`. `board`
 * has any tiles that are already down.
 */
export function deal(
  hands,
  { top = '', board = '', center, lead = 0, engine = plain, ...rules } = {},
) {
  const middle = center ?? rules.rounds?.[0] ?? rules.set ?? 9;
  const named = [`${middle}-${middle}`, ...hands.flatMap(tiles), ...tiles(top), ...tiles(board)];
  const rest = tileSet(rules.set ?? 9).filter((tile) => !named.includes(tile));
  const fixed = {
    hands: hands.map((hand) => (hand === '*' ? rest : tiles(hand))),
    boneyard: [...tiles(top), ...(hands.includes('*') ? [] : rest)],
    board: tiles(board),
    lead,
    center,
  };
  return engine.createGame({ players: hands.length, rules, seed: 'test', deals: [fixed] });
}

/**
 * Plays moves for whoever is on turn: `draw`, `pass`, `next`, or a tile. `6-4` goes on the first
 * playable 6, and `6-4@9-6:0` on that end.
 */
export function play(start, moves, engine = plain) {
  return tiles(moves).reduce((state, move) => engine.reduce(state, actionFor(state, move)), start);
}

export function actionFor(table, move) {
  const seat = table.round.turn;
  if (move === 'next') return { type: 'next-round' };
  if (move === 'draw' || move === 'pass') return { type: move, seat };
  const [tile, id] = move.split('@');
  const inner = Number.parseInt(tile);
  const end = id ?? openEnds(table).find((open) => open.playable && open.value === inner).id;
  return { type: 'play', seat, tile: halves(tile).join('-'), end };
}

/** Every state of a game played at random, from `start` to the end. */
export function playOut(start, seed = 0, engine = plain) {
  const random = createRandom(seed);
  const states = [start];
  for (let state = start; state.phase !== 'game-over'; states.push(state)) {
    const actions = engine.legalActions(state);
    state = engine.reduce(state, actions[Math.floor(random() * actions.length)]);
  }
  return states;
}

/** The `ChickenFootError` that a call throws. */
export function refusal(call) {
  let thrown;
  try {
    call();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(ChickenFootError);
  return thrown;
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

export function isDeeplyFrozen(value) {
  if (typeof value !== 'object' || value === null) return true;
  return Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen);
}

export function hasFrozenPart(value) {
  if (typeof value !== 'object' || value === null) return false;
  return Object.isFrozen(value) || Object.values(value).some(hasFrozenPart);
}
