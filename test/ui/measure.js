// Measures a layout from its published numbers alone, with geometry that shares nothing with src/.

import { createGame, createRandom, legalActions, reduce } from 'chickenfoot-dominoes';

const TARGET_RADIUS = 0.4;
/** The widest gap that still counts as touching: about a pixel on a phone. */
export const TOUCH = 0.05;

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** A point of a tile, `along` its long side and `across` it from the middle. */
export function pointOn({ x, y, angle }, along, across = 0) {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return { x: x + along * cos - across * sin, y: y + along * sin + across * cos };
}

/** The corners of a tile, or of the part of it between two points on its long side. */
export function corners(tile, from = -1, to = 1) {
  return [
    pointOn(tile, from, -0.5),
    pointOn(tile, to, -0.5),
    pointOn(tile, to, 0.5),
    pointOn(tile, from, 0.5),
  ];
}

const edges = (shape) => shape.map((corner, index) => [corner, shape[(index + 1) % shape.length]]);
const side = ([a, b], point) => (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
const separates = (shape, other) =>
  edges(shape).some((edge) => other.every((point) => side(edge, point) <= 0));

function toEdge([a, b], point) {
  const share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / gap(a, b) ** 2;
  const t = Math.max(0, Math.min(1, share));
  return gap(point, { x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y) });
}

export function pointToShape(point, shape) {
  if (!separates(shape, [point])) return 0;
  return Math.min(...edges(shape).map((edge) => toEdge(edge, point)));
}

export function shapeToShape(a, b) {
  return Math.min(...a.map((one) => pointToShape(one, b)), ...b.map((one) => pointToShape(one, a)));
}

/** Every pair of things on the table that lie on each other. */
export function collisions({ tiles, ends }) {
  const found = [];
  const shapes = tiles.map((tile) => corners(tile));
  tiles.forEach((tile, i) => {
    for (let j = 0; j < i; j++) {
      if (gap(tile, tiles[j]) > 3) continue;
      const isApart = separates(shapes[i], shapes[j]) || separates(shapes[j], shapes[i]);
      if (!isApart) found.push([tile.tile, tiles[j].tile]);
    }
    for (const end of ends) {
      if (gap(tile, end) > 2) continue;
      if (pointToShape(end, shapes[i]) < TARGET_RADIUS) found.push([tile.tile, end.id]);
    }
  });
  ends.forEach((end, i) => {
    for (const other of ends.slice(0, i)) {
      if (gap(end, other) < 2 * TARGET_RADIUS) found.push([end.id, other.id]);
    }
  });
  return found;
}

export const parentOf = ({ tiles }, id) => tiles.find(({ tile }) => id.startsWith(`${tile}:`));

export function touchesParent(table, tile) {
  return shapeToShape(corners(tile), corners(parentOf(table, tile.on))) <= TOUCH;
}

export const isCrosswise = (tile, parent) => Math.abs(tile.angle - parent.angle) % 180 === 90;

/** The tiles of `before` that are somewhere else in `after`. */
export function movedTiles(before, after) {
  return before.tiles.filter(({ x, y, angle }, index) => {
    const now = after.tiles[index];
    return now.x !== x || now.y !== y || now.angle !== angle;
  });
}

/** Pixels to a tile's width when the table is fitted to a phone. */
export const phoneScale = ({ width, height }) => Math.min(360 / width, 520 / height);

/** One round played at random: the state after the deal, and after each tile that goes down. */
export function randomRound(options) {
  const random = createRandom(`moves ${options.seed}`);
  const states = [createGame(options)];
  for (let state = states[0]; state.phase === 'playing';) {
    const actions = legalActions(state);
    const action = actions[Math.floor(random() * actions.length)];
    state = reduce(state, action);
    if (action.type === 'play') states.push(state);
  }
  return states;
}

/** A game with any number of spokes and toes, on a set from double-6 to `highest`. */
export function randomSetup(seed, highest = 12) {
  const random = createRandom(`setup ${seed}`);
  const between = (min, max) => min + Math.floor(random() * (max - min + 1));
  const set = between(6, highest);
  const players = between(2, 6);
  const most = Math.floor((((set + 1) * (set + 2)) / 2 - 1) / players);
  const rules = {
    set,
    handSize: between(Math.min(5, most), most),
    spokes: between(2, 6),
    toes: [1, 2, 3, 3][between(0, 3)],
    draw: ['one', 'until-playable'][between(0, 1)],
  };
  const shape = ['square', 'portrait', 'landscape'][between(0, 2)];
  return { game: { players, rules, seed }, shape };
}
