// Small components that several parts of the table use.

import { type ComponentChild, h, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { halvesOf, type Tile } from '../core/tiles/tile.js';
import { DEFAULT_THEME, type FullTheme } from '../ui/svg/theme.js';
import { back, face } from '../ui/svg/tile-svg.js';
import { splitAtIsolates } from '../ui/text/direction.js';
import type { Setting } from './scene.js';

const property = (part: Exclude<keyof FullTheme, 'pips'>) =>
  `var(--cf-${part}, ${DEFAULT_THEME[part]})`;

/** The pictures' colours, each as a CSS property that the page can set. */
export const THEME: FullTheme = {
  table: property('table'),
  tile: property('tile'),
  edge: property('edge'),
  back: property('back'),
  foot: property('foot'),
  highlight: property('highlight'),
  pips: DEFAULT_THEME.pips.map(
    (colour, number) => `var(--cf-pips-${number}, var(--cf-pips, ${colour}))`,
  ),
};

/** A tag as `ui/svg` writes it, and the text that follows. No element there is inside its own kind. */
const ELEMENT = /<(\w+)([^>]*?)(?:\/>|>(.*?)<\/\1>)/g;
const ATTRIBUTE = /([\w-]+)="([^"]*)"/g;

/** A drawing of `ui/svg` as nodes. The browser's own parser would need a Trusted Types policy. */
export function nodesOf(markup: string): ComponentChild {
  if (!markup.startsWith('<')) return markup;
  return [...markup.matchAll(ELEMENT)].map(([, tag, attributes, content = '']) => {
    const pairs = [...attributes!.matchAll(ATTRIBUTE)].map(([, name, value]) => [name!, value]);
    return h(tag!, Object.fromEntries(pairs) as object, nodesOf(content));
  });
}

/** A tile's face, or with no halves its back, which will be turned by `angle`. */
export function Face(props: { halves: readonly number[]; angle: number; numerals: boolean }) {
  const { angle, numerals } = props;
  const [first, second] = props.halves;
  const draw = () =>
    first === undefined ? back(THEME) : face(first, second!, angle, { theme: THEME, numerals });
  return useMemo(() => nodesOf(draw()), [first, second, angle, numerals]);
}

/** A tile that stands on end, or the back of one. */
export function TilePicture({ tile, setting }: { tile: Tile | null; setting: Setting }) {
  const { say, numerals } = setting;
  const halves = tile && halvesOf(tile);
  const label = halves ? say('picture.tile', { halves }) : say('picture.faceDown');
  return (
    <svg class="cf-tile" viewBox="-.5 -1 1 2" data-tile={tile} role="img" aria-label={label}>
      <g transform="rotate(90)">
        <Face halves={halves ?? []} angle={90} numerals={numerals} />
      </g>
    </svg>
  );
}

const TILE_NAME = /\b(\d\d?-\d\d?)\b/;

/** A browser would break a line at the hyphen of "9-4". `split` puts each match at an odd index. */
export function withTileNamesWhole(text: string) {
  return text
    .split(TILE_NAME)
    .map((piece, index) => (index % 2 ? <span class="tile-name">{piece}</span> : piece));
}

/**
 * A sentence, with each isolated name in a `<bdi>`. A browser's translator replaces text nodes, which
 * then miss every update. So it is let only into sentences, and each new one gets new nodes.
 */
export function Sentence({ text }: { text: string }) {
  const runs = () =>
    splitAtIsolates(text).map((run) =>
      run.isIsolated ? <bdi>{run.text}</bdi> : withTileNamesWhole(run.text),
    );
  return useMemo(() => h('span', { key: text, translate: true }, runs()), [text]);
}

/** Line drawings on a grid of 24 by 24. */
const ICONS = {
  numerals: 'M4 9l3-3v12M13 9a3.5 3.5 0 1 1 6 2.5L13 18h7',
  zoomOut: 'M5 12h14',
  zoomIn: 'M12 5v14M5 12h14',
  fit: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z',
  undo: 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4',
  conceal: 'M3 10c4 7 14 7 18 0M6 14l-2 3M12 15.5V19M18 14l2 3',
  sort: 'M6 4v16M12 9v11M18 14v6',
  chat: 'M4 5h16v11H10l-4 4v-4H4z',
  room: 'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-7 12-7 12 0M16 5c4 1 4 5 0 6M18 15q3 1 3 5',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export interface ButtonProps extends JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  readonly part: string;
  readonly label: string;
  readonly isMain?: boolean;
}

export function Button({ part, label, isMain, ...attributes }: ButtonProps) {
  return (
    <button class={isMain ? 'primary' : undefined} part={`button ${part}`} {...attributes}>
      <Sentence text={label} />
    </button>
  );
}

/** A small button with an icon over its label. */
export function Tool({ part, label, ...attributes }: ButtonProps & { part: IconName }) {
  return (
    <button class="tool" part={`button ${part}`} {...attributes}>
      <Icon name={part} />
      {label}
    </button>
  );
}
