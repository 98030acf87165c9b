import { createGame, fittingEnds, openEnds, viewFor } from 'chickenfoot-dominoes';
import { layout, renderSvg, renderTile } from 'chickenfoot-dominoes/ui';
import { spanish } from 'chickenfoot-dominoes/words';
import { describe, expect, it } from 'vitest';
import { deal, play, refusal } from '../helpers.js';
import { randomRound } from './measure.js';

/** Reads markup into a tree, and fails on any that is not well formed. */
function parse(markup) {
  const open = [{ children: [] }];
  const TOKEN = /<(\w+)((?: [\w-]+="[^"<]*")*)(\/?)>|<\/(\w+)>|([^<>]+)/y;
  while (TOKEN.lastIndex < markup.length) {
    const [, name, attributes, closed, closing, text] = TOKEN.exec(markup);
    if (text) open.at(-1).text = text;
    if (closing) expect(open.pop().name).toBe(closing);
    if (!name) continue;
    const pairs = [...attributes.matchAll(/ ([\w-]+)="([^"]*)"/g)].map((pair) => pair.slice(1));
    const node = { ...Object.fromEntries(pairs), name, children: [] };
    open.at(-1).children.push(node);
    if (!closed) open.push(node);
  }
  expect(open).toHaveLength(1);
  return open[0].children[0];
}

const all = (node) => [node, ...node.children.flatMap(all)];
const withClass = (node, name) => all(node).filter((one) => one.class?.split(' ').includes(name));

const frozen = play(
  deal(['9-6 6-4 4-3 8-8', '9-1 4-4 4-0 7-7'], { spokes: 2 }),
  '9-6 9-1 6-4 4-4 4-3',
);

describe('with numerals', () => {
  const numeralsIn = (svg) => [...svg.matchAll(/cf-numeral.*?rotate\((-?\d+)\).*?>(\d*)</g)];

  it('shows each half as a numeral that stands upright, and leaves a blank blank', () => {
    const svg = renderTile('12-0', { numerals: true, upright: true });
    expect(numeralsIn(svg).map(([, turn, text]) => `${turn} ${text}`)).toEqual(['-90 12', '-90 ']);
    expect(svg).not.toContain('<circle');
  });

  it('does so on the table too, and only when asked', () => {
    const state = createGame({ players: 2, seed: 1 });
    expect(numeralsIn(renderSvg(state, { numerals: true }))).toHaveLength(2);
    expect(numeralsIn(renderSvg(state))).toEqual([]);
    expect(refusal(() => renderSvg(state, { numerals: 'yes' })).field).toBe('numerals');
  });
});

describe('renderTile', () => {
  const numbers = Array.from({ length: 19 }, (_, number) => number);

  it.each(numbers)('draws %i as that many pips, apart and inside their half', (number) => {
    const [high, low] = withClass(parse(renderTile(`${number}-0`)), 'cf-pips');
    const pips = high.children.map(({ cx, cy, r }) => ({ x: +cx, y: +cy, r: +r }));
    expect([pips.length, low.children.length]).toEqual([number, 0]);
    pips.forEach(({ x, y, r }, index) => {
      expect(Math.max(Math.abs(x + 0.5), Math.abs(y)) + r).toBeLessThan(0.45);
      for (const other of pips.slice(0, index)) {
        expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThan(2 * r);
      }
    });
  });

  it('gives each number a colour of its own', () => {
    const colours = numbers.map((n) => withClass(parse(renderTile(`${n}-0`)), 'cf-pips')[0].fill);
    expect(new Set(colours).size).toBe(19);
  });

  it('marks and labels the tile, whichever way it was written', () => {
    expect(parse(renderTile('0|4'))).toMatchObject({
      'data-tile': '4-0',
      'aria-label': '4 and blank',
      role: 'img',
      width: '80',
      height: '40',
    });
  });

  it('stands a tile on end, at any size', () => {
    const svg = parse(renderTile('6-6', { upright: true, tileWidth: 25 }));
    expect(svg).toMatchObject({ width: '25', height: '50', 'aria-label': 'double 6' });
  });

  it('draws null face down', () => {
    const svg = parse(renderTile(null));
    expect(svg['data-tile']).toBeUndefined();
    expect(withClass(svg, 'cf-pips')).toEqual([]);
  });

  it.each([
    [undefined, {}, 'tile'],
    ['19-2', {}, 'tile'],
    ['6-6', { upright: 1 }, 'upright'],
    ['6-6', { tileWidth: NaN }, 'tileWidth'],
    ['6-6', { shape: 'square' }, 'options.shape'],
  ])('refuses %s with %j', (tile, options, field) => {
    expect(refusal(() => renderTile(tile, options)).field).toBe(field);
  });
});

describe('renderSvg', () => {
  it('draws each tile where layout puts it, with its inner half first', () => {
    const state = randomRound({ players: 4, seed: 'picture' }).at(-1);
    const drawn = withClass(parse(renderSvg(state, { shape: 'portrait' })), 'cf-tile').map((g) => [
      g['data-tile'],
      g.transform,
      ...withClass(g, 'cf-pips').map((half) => half.children.length),
    ]);
    expect(drawn).toEqual(
      layout(state, { shape: 'portrait' }).tiles.map(({ tile, x, y, angle, inner, outer }) => [
        tile,
        `translate(${x} ${y}) rotate(${angle})`,
        inner,
        outer,
      ]),
    );
  });

  it('numbers each open end, in red on the uncovered double', () => {
    const ends = withClass(parse(renderSvg(frozen, { theme: { foot: 'red' } })), 'cf-end');
    expect(ends.map((end) => end['data-end'])).toEqual(openEnds(frozen).map(({ id }) => id));
    expect(
      ends.map((end) => [end.class, end.children[1].text, end.children[0].fill === 'red']),
    ).toEqual([
      ['cf-end cf-frozen', '1', false],
      ['cf-end cf-foot', '4', true],
      ['cf-end cf-foot', '4', true],
      ['cf-end cf-frozen', '3', false],
    ]);
  });

  it('labels the table, its tiles and its ends for a screen reader', () => {
    const labels = all(parse(renderSvg(frozen))).flatMap((node) => node['aria-label'] ?? []);
    expect(labels).toEqual([
      'The table: 6 tiles, 4 open ends. 4-4 needs 2 more toes.',
      'double 9, the center',
      '9 and 6, on double 9',
      '9 and 1, on double 9',
      '6 and 4, on 9 and 6',
      'double 4, on 6 and 4',
      '4 and 3, on double 4',
      'Open 1 on 9 and 1, not playable',
      'Open 4 on double 4, side 2',
      'Open 4 on double 4, side 3',
      'Open 3 on 4 and 3, not playable',
    ]);
  });

  it.each([
    ['English', undefined, 'Open 0 on 9 and blank'],
    ['Spanish', spanish, 'Extremo 0 de 9 y blanca'],
  ])('names a blank end in %s by the 0 that it shows, for voice control', (_, words, label) => {
    const state = play(deal(['9-0 1-1', '9-1 2-2'], { spokes: 2 }), '9-0 9-1');
    const end = all(parse(renderSvg(state, { words }))).find((n) => n['data-end'] === '9-0:0');
    expect([end['aria-label'], end.children.at(-1).text]).toEqual([label, '0']);
  });

  it('makes buttons of the highlighted ends', () => {
    const highlight = fittingEnds(frozen, '4-0');
    const buttons = all(parse(renderSvg(frozen, { highlight }))).filter((n) => n.role === 'button');
    expect(buttons.map((end) => [end['data-end'], end.tabindex])).toEqual([
      ['4-4:1', '0'],
      ['4-4:2', '0'],
    ]);
  });

  it('draws every connector', () => {
    const rules = { set: 18, handSize: 15, spokes: 6 };
    const state = randomRound({ players: 12, rules, seed: 10 }).at(-1);
    const { tiles, ends } = layout(state);
    const count = [...tiles, ...ends].filter(({ connector }) => connector).length;
    expect(count).toBeGreaterThan(0);
    expect(withClass(parse(renderSvg(state)), 'cf-connector')).toHaveLength(count);
  });

  it('takes a theme, and repeats a short list of pip colours', () => {
    const theme = { table: 'none', tile: 'var(--bone, #111)', pips: ['white'], edge: undefined };
    const svg = parse(renderSvg(frozen, { theme }));
    const fills = (name) => [...new Set(withClass(svg, name).map(({ fill }) => fill))];
    expect(['cf-cloth', 'cf-face', 'cf-pips'].flatMap(fills)).toEqual([
      'none',
      'var(--bone, #111)',
      'white',
    ]);
  });

  it('is a file of its own, with no ids or styles to clash on a page', () => {
    const svg = parse(renderSvg(frozen, { tileWidth: 10 }));
    expect(svg.xmlns).toBe('http://www.w3.org/2000/svg');
    expect(+svg.width).toBeCloseTo(10 * svg.viewBox.split(' ')[2]);
    expect(all(svg).filter((node) => node.id || node.style || node.name === 'style')).toEqual([]);
  });

  it('shows no hand and no name, so a state and its views look alike', () => {
    const state = createGame({ players: ['<script>', 'Second'], seed: 1 });
    expect(renderSvg(state)).toBe(renderSvg(viewFor(state, null)));
    expect(renderSvg(state)).not.toMatch(/script|Second/);
  });

  it.each([
    [{ highlight: ['9-9:0'] }, 'highlight[0]'],
    [{ highlight: '4-4:1' }, 'highlight'],
    [{ theme: 'dark' }, 'theme'],
    [{ theme: { felt: 'green' } }, 'theme.felt'],
    [{ theme: { table: '"><script>' } }, 'theme.table'],
    [{ theme: { pips: [] } }, 'theme.pips'],
    [{ theme: { pips: ['red', 3] } }, 'theme.pips[1]'],
    [{ tileWidth: '40' }, 'tileWidth'],
    [{ shape: 'wide' }, 'shape'],
  ])('refuses %j', (options, field) => {
    expect(refusal(() => renderSvg(frozen, options)).field).toBe(field);
  });
});
