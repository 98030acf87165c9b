// The ways that Hard expects another seat to play: a handful of prototypes, as in a latent class
// logit model. A seat's past choices give odds on them, and each guess draws one for each seat.

import { Habit } from '../habits.js';
import { FITTED_STYLES } from './fitted-styles.js';

/** The habits that styles differ in. `habits.ts` says what each is. A point of cost is worth 10 to all. */
type Weights = Record<
  Exclude<keyof typeof Habit, 'point' | 'endsRun' | 'shutsOutRun' | 'goingOut'>,
  number
>;

export interface Style extends Readonly<Weights> {
  /** The chance that a stranger plays in this style. */
  readonly share: number;
  /** The share of its choices that are made at random. */
  readonly slipRate: number;
  /** In the rest, a play with this much less merit is 1/e as likely. It stands for all that the habits miss. */
  readonly temperature: number;
}

const MEDIUM: Style = {
  share: 0.2,
  slipRate: 0,
  temperature: 5,
  double: Habit.double,
  cover: Habit.cover,
  deadFoot: Habit.deadFoot,
  variety: Habit.variety,
  followUp: Habit.followUp,
  ownDouble: Habit.ownDouble,
  lacked: Habit.lacked,
  unseen: Habit.unseen,
  lastOfLiveDouble: Habit.lastOfLiveDouble,
  strandsOwnDouble: Habit.strandsOwnDouble,
};

const HEAVIEST_TILE: Style = {
  share: 0.05,
  slipRate: 0,
  temperature: 2,
  double: 0,
  cover: 0,
  deadFoot: 0,
  variety: 0,
  followUp: 0,
  ownDouble: 0,
  lacked: 0,
  unseen: 0,
  lastOfLiveDouble: 0,
  strandsOwnDouble: 0,
};

/** The first three shares are a judgement, and the fitted styles have the rest. */
export const STYLES: readonly Style[] = /* @__PURE__ */ (() => [
  MEDIUM,
  HEAVIEST_TILE,
  { ...HEAVIEST_TILE, share: 0.02, slipRate: 1 },
  ...FITTED_STYLES,
])();

/** A seat's style is an index in `STYLES`, or `tuned`. */
export const enum StyleIndex {
  /** By the tuned policy, which is how Hard expects to play itself. */
  tuned = -1,
  medium,
  heaviestTile,
  random,
}

/** The gaps in merit whose odds are cached. They reach some fifty points, and few gaps are wider. */
const enum Gaps {
  least = -512,
  count = 1024,
}

/** By style, and then by gap. It is 0 until it is first asked for. */
const CACHED_ODDS = /* @__PURE__ */ (() => new Float64Array(STYLES.length * Gaps.count))();

/**
 * How many times as likely a style is to make one play as another that has `gap` less merit. Merits
 * are whole numbers, so a cache can stand in for `Math.exp`, which is slow.
 */
export function oddsOfGap(style: number, gap: number): number {
  const place = gap - Gaps.least;
  const { temperature } = STYLES[style]!;
  if (place < 0 || place >= Gaps.count) return Math.exp(gap / temperature);
  return (CACHED_ODDS[style * Gaps.count + place] ||= Math.exp(gap / temperature));
}
