import { DEFAULT_THEME, type FullTheme } from '../../ui/svg/theme.js';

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
