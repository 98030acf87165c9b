import { createGame, openEnds, viewFor } from 'chickenfoot-dominoes';
import { layout } from 'chickenfoot-dominoes/ui';
import { describe, expect, it } from 'vitest';
import { cases } from '../effort.js';
import { deal, hasFrozenPart, play, refusal, throughJson } from '../helpers.js';
import {
  collisions,
  corners,
  isCrosswise,
  movedTiles,
  parentOf,
  phoneScale,
  pointOn,
  pointToShape,
  randomRound,
  randomSetup,
  shapeToShape,
  TOUCH,
  touchesParent,
} from './measure.js';
import {
  hasConnector,
  percentOf,
  roundsOf,
  SCREENS,
  tileWidth,
  TYPICAL,
} from './typical-tables.js';

const turn = (from, to) => ((to - from + 540) % 360) - 180;
const isDouble = ({ inner, outer }) => inner === outer;
const bearing = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** 9-6, 9-1, 6-4 and then 4-4, with its toes still in hand. */
const footOfFours = (rules) =>
  play(
    deal(['9-6 6-4 4-3 4-2 8-8', '9-1 4-4 4-0 7-7'], { spokes: 2, ...rules }),
    '9-6 9-1 6-4 4-4',
  );

describe('the shape of the table', () => {
  it.each([2, 3, 4, 5, 6])('fans %i spokes clockwise round the center', (spokes) => {
    const { tiles, ends } = layout(createGame({ players: 2, rules: { spokes }, seed: 1 }));
    expect(tiles).toMatchObject([{ tile: '9-9', x: 0, y: 0, on: null, connector: null }]);
    const bearings = ends.map((end) => bearing(tiles[0], end));
    const steps = bearings.map((one, side) => (bearings[(side + 1) % spokes] - one + 360) % 360);
    expect(steps.reduce((sum, step) => sum + step)).toBeCloseTo(360);
    expect(Math.max(...steps)).toBeLessThan((1.5 * 360) / spokes);
  });

  it.each([
    [1, '4-3', [0]],
    [2, '4-3 4-0', [-45, 45]],
    [3, '4-3 4-0 4-2', [-45, 0, 45]],
  ])('lays a double crosswise, with %i toes on its far side', (toes, moves, turns) => {
    const [line, double, ...laid] = layout(play(footOfFours({ toes }), moves)).tiles.slice(3);
    expect(Math.abs(turn(line.angle, double.angle))).toBe(90);
    expect(laid.map((toe) => turn(line.angle, toe.angle))).toEqual(turns);
    for (const toe of laid)
      expect(Math.abs(turn(line.angle, bearing(double, toe)))).toBeLessThan(60);
  });

  it('puts each toe where its own drop target was, in whichever order they come', () => {
    const before = layout(footOfFours());
    const after = layout(play(footOfFours(), '4-3@4-4:2 4-0@4-4:0 4-2@4-4:1'));
    for (const toe of after.tiles.slice(-3)) {
      const target = before.ends.find(({ id }) => id === toe.on);
      expect(pointToShape(target, corners(toe, -1, 0))).toBe(0);
    }
  });

  it('has a target for each open end, and marks the sides of the unfinished double', () => {
    const state = footOfFours();
    const { ends } = layout(state);
    expect(ends).toMatchObject(openEnds(state));
    expect(ends.map((end) => end.onDouble)).toEqual([false, true, true, true]);
  });
});

describe('under the later options', () => {
  it('lays a position out as if its tiles had been played', () => {
    const deals = [{ hands: [['4-3'], ['4-0']], board: ['9-6', '9-1', '6-4', '4-4'] }];
    const position = layout(createGame({ players: 2, rules: { spokes: 2 }, deals }));
    const played = layout(footOfFours());
    expect(position).toEqual({ ...played, tiles: played.tiles.map((t) => ({ ...t, seat: null })) });
  });

  it('keeps the sides of a released foot as plain ends', () => {
    const hands = ['6-1 2-1 3-1 5-4 1-1 0-0', '6-0 3-2 4-1 5-1 1-0 2-2'];
    const start = deal(hands, { set: 6, spokes: 2, deadFoot: 'releases' });
    const table = layout(play(start, '6-1 6-0 1-2 2-3 3-1 1-4 4-5 5-1 1-1 1-0'));
    expect(table.ends.filter(({ id }) => id.startsWith('1-1:'))).toHaveLength(2);
    expect(table.ends.filter((end) => end.onDouble)).toEqual([]);
    expect(collisions(table)).toEqual([]);
  });
});

describe.each(TYPICAL)('rounds between Mediums, $name', (typical) => {
  const states = roundsOf(typical, 'test', cases(40, 100));
  const byShape = Object.keys(SCREENS).map((shape) => ({
    shape,
    tables: states.map((state) => layout(state, { shape })),
  }));

  it('seldom leave a tile standing off', () => {
    expect(
      percentOf(
        byShape.flatMap(({ tables }) => tables),
        hasConnector,
      ),
    ).toBeLessThan(5);
  });

  it('have tiles no more than a tenth smaller than release 0.1.0 gave', () => {
    for (const { shape, tables } of byShape) {
      expect(tileWidth(tables, shape)).toBeGreaterThan(0.9 * typical.released[shape]);
    }
  });
});

describe('random rounds, under any rules', () => {
  const games = Array.from({ length: 60 }, (_, seed) => {
    const { game, shape } = randomSetup(`test ${seed}`, seed < 46 ? 12 : 18);
    return { states: randomRound(game), shape };
  });
  const finished = games.map(({ states, shape }) => layout(states.at(-1), { shape }));
  /** The table after each tile of a round, which takes far longer than the last table alone. */
  const rounds = games
    .slice(0, cases(8, 60))
    .map(({ states, shape }) => states.map((state) => layout(state, { shape })));
  const joins = finished.flatMap((table) =>
    table.tiles.slice(1).map((tile) => ({ table, tile, parent: parentOf(table, tile.on) })),
  );
  const touching = joins.filter(({ tile }) => !tile.connector);

  it('never overlaps two tiles, a target and a tile, or two targets', () => {
    expect(rounds.flat().flatMap(collisions)).toEqual([]);
  });

  it('never moves a tile once it is down', () => {
    for (const tables of rounds) {
      expect(tables.flatMap((table) => movedTiles(table, tables.at(-1)))).toEqual([]);
    }
  });

  it('joins matching halves', () => {
    for (const { tile, parent } of touching) {
      const near = isDouble(tile) ? corners(tile) : corners(tile, -1, 0);
      const far = isDouble(parent) ? corners(parent) : corners(parent, 0, 1);
      expect(tile.inner).toBe(parent.outer);
      expect(shapeToShape(near, far)).toBeLessThanOrEqual(TOUCH);
    }
  });

  it('lays every toe straight or at 45 degrees, touching its double', () => {
    for (const { tile, parent } of joins.filter(({ parent }) => isDouble(parent) && parent.on)) {
      expect([45, 90, 135]).toContain(Math.abs(turn(parent.angle, tile.angle)));
      expect(tile.connector).toBeNull();
    }
  });

  it('lays doubles square across their line, but for the few at which it has to turn', () => {
    const doubles = joins.filter(({ tile }) => isDouble(tile));
    const square = doubles.filter(({ tile, parent }) => isCrosswise(tile, parent));
    expect(square.length / doubles.length).toBeGreaterThan(0.9);
  });

  it('runs a connector from its parent to each tile that stands off', () => {
    const apart = joins.filter(({ tile }) => tile.connector);
    expect(apart.length).toBeGreaterThan(5);
    for (const { tile, parent } of apart) {
      expect(pointToShape(tile.connector.from, corners(parent, 0, 1))).toBeLessThan(TOUCH);
      expect(pointToShape(tile.connector.to, corners(tile, -1, 0.01))).toBeLessThan(TOUCH);
    }
  });

  it('keeps each target beside its tile, or runs a connector to it', () => {
    const targets = rounds.flat().flatMap((table) => table.ends.map((end) => ({ table, end })));
    for (const { table, end } of targets) {
      const parent = parentOf(table, end.id);
      const shape = isDouble(parent) ? corners(parent) : corners(parent, 0, 1);
      expect(pointToShape(end.connector?.from ?? end, shape)).toBeLessThan(0.6);
    }
  });

  it('gives bounds that hold everything, with no margin', () => {
    for (const { tiles, ends, bounds } of finished) {
      const rims = ends.flatMap((end) =>
        [0, 90, 180, 270].map((angle) => pointOn({ ...end, angle }, 0.4)),
      );
      const points = [...tiles.flatMap((tile) => corners(tile)), ...rims];
      const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
      const margins = [
        Math.min(...xs) - bounds.x,
        Math.min(...ys) - bounds.y,
        bounds.x + bounds.width - Math.max(...xs),
        bounds.y + bounds.height - Math.max(...ys),
      ];
      expect(Math.min(...margins)).toBeGreaterThan(-1e-9);
      expect(Math.max(...margins)).toBeLessThan(0.011);
    }
  });
});

describe('a crowded table', () => {
  const crowded = Array.from({ length: cases(5, 12) }, (_, seed) => {
    const rules = { set: 18, handSize: 15, spokes: 6 };
    return layout(randomRound({ players: 12, rules, seed }).at(-1), { shape: 'portrait' });
  });

  it('finds room for most of a double-18 set', () => {
    expect(Math.max(...crowded.map(({ tiles }) => tiles.length))).toBeGreaterThan(150);
    expect(crowded.flatMap(collisions)).toEqual([]);
  });

  it('runs a connector to a target that is shut in', () => {
    const apart = crowded.flatMap(({ ends }) => ends.filter((end) => end.connector));
    expect(apart.length).toBeGreaterThan(0);
    for (const { x, y, connector } of apart) {
      expect(Math.hypot(connector.to.x - x, connector.to.y - y)).toBeCloseTo(0.4, 1);
    }
  });
});

describe('standard rounds with four players', () => {
  const states = Array.from({ length: cases(100, 600) }, (_, seed) =>
    randomRound({ players: 4, seed }).at(-1),
  );
  const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length / 2];
  const portraits = states.map((state) => layout(state, { shape: 'portrait' }));

  it('have 99% of their tiles touching', () => {
    const touching = portraits.flatMap((table) =>
      table.tiles.slice(1).map((tile) => touchesParent(table, tile)),
    );
    expect(touching.filter(Boolean).length / touching.length).toBeGreaterThanOrEqual(0.99);
  });

  it('fit a phone at 23 px to the tile', () => {
    expect(median(portraits.map(({ bounds }) => phoneScale(bounds)))).toBeGreaterThanOrEqual(23);
  });

  it.each([
    ['portrait', 0.6, 0.85],
    ['square', 0.9, 1.1],
    ['landscape', 1.3, 1.9],
  ])('take the shape %s', (shape, least, most) => {
    const tables = states.slice(0, cases(30, 60)).map((state) => layout(state, { shape }));
    const aspect = median(tables.map(({ bounds }) => bounds.width / bounds.height));
    expect(aspect).toBeGreaterThan(least);
    expect(aspect).toBeLessThan(most);
  });
});

describe('what layout takes', () => {
  const state = randomRound({ players: 3, seed: 'same' }).at(-1);

  it('draws one table from the state, from any view, and after a trip through JSON', () => {
    const expected = layout(state, { shape: 'square' });
    const sent = throughJson(viewFor(state, 1));
    for (const table of [state, viewFor(state, 0), viewFor(state, null), sent]) {
      expect(layout(table)).toEqual(expected);
    }
    expect(throughJson(expected)).toEqual(expected);
    expect(hasFrozenPart(sent)).toBe(false);
  });

  it.each([
    [{ shape: 'round' }, 'invalid-argument', "shape is 'round'. Use 'square', 'portrait' or"],
    [{ shap: 'square' }, 'unknown-option', "options has no 'shap'. Use shape."],
    [null, 'invalid-argument', 'options is null.'],
  ])('refuses the options %j', (options, code, message) => {
    const error = refusal(() => layout(state, options));
    expect(error.code).toBe(code);
    expect(error.message).toContain(message);
  });

  it.each([
    ['a tile on no end', ({ tiles }) => (tiles[5].on = '1-1:7'), 'tiles[5]'],
    ['a tile before its parent', ({ tiles }) => tiles.splice(1, 0, tiles.pop()), 'tiles[1]'],
    ['a center that is on an end', ({ tiles }) => (tiles[0].on = '1-1:0'), 'tiles[0]'],
    ['a tile twice', ({ tiles }) => (tiles[5] = tiles[4]), 'tiles[5]'],
    ['halves of another tile', ({ tiles }) => (tiles[5].outer = 99), 'tiles[5]'],
    ['an end that is on no tile', ({ ends }) => (ends[0].id = '"><x'), 'ends[0].id'],
    ['an end with another number', ({ ends }) => (ends[0].value = 99), 'ends[0]'],
  ])('refuses a board with %s', (_, damage, field) => {
    const view = throughJson(viewFor(state, 0));
    damage(view.round.board);
    expect(refusal(() => layout(view))).toMatchObject({
      code: 'invalid-state',
      field: `state.round.board.${field}`,
    });
  });

  it('refuses what is not a table', () => {
    expect(refusal(() => layout(state.round.board)).code).toBe('invalid-state');
  });
});
