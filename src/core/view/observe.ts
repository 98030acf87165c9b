// Keeps a view up to date from news alone, for a client or a real table that has no state.

import { invalid, isRecord, readChoice, readRecord } from '../base/input.js';
import { deepFreeze } from '../base/values.js';
import { ACTION_TYPES } from '../game/actions.js';
import { withGameEnded, withNextRound, withRoundScored } from '../game/effects.js';
import { errorOf, type Refusal, refusalOfMoment } from '../game/legal.js';
import { scoreShownHands } from '../game/scoring/count-points.js';
import { actionsOnTurn, hasGoneOut } from '../game/turn.js';
import { markOurs, owned } from '../game/validate/ownership.js';
import {
  readSetup,
  readStep,
  SETUP_KEYS,
  type SetupOptions,
  tableBeforeDeal,
} from '../game/validate/read-input.js';
import { checkVariant, type Hooks, usesHooks } from '../game/variant.js';
import { hooksFrom, type News, readAnswers, type SeenDeal } from './news.js';
import { afterSeenMove, readSeenAction } from './seen-move.js';
import { checkDealNews, readSeenDeal, readShownHands, refusalOfShowing } from './seen-round.js';
import { type PlayerView, readSeat, readView } from './view.js';

const CODE = 'invalid-action';

/** One seat at a real table, just after the center is laid. */
export interface ViewOptions extends SetupOptions, SeenDeal {
  /** Whose view it is, or `null` for a spectator's. */
  readonly seat: number | null;
  /** The seat that plays first. */
  readonly lead: number;
}

/** Adds the legal actions to a new view, and freezes it. */
function completed(hooks: Hooks, view: PlayerView): PlayerView {
  const { phase, round, seat, hand } = deepFreeze(view);
  const isOnTurn = phase === 'playing' && seat === round.turn && !hasGoneOut(round);
  const legalActions = isOnTurn ? actionsOnTurn(hooks, view, hand, round.boneyardSize) : [];
  return markOurs(deepFreeze({ ...view, legalActions }));
}

/**
 * The view of one seat at a real table, just after the center is laid. Move it on with
 * {@link observe}. The tracker, hints, the players and the pictures take it like any other view.
 *
 * @function
 * @example
 * ```ts
 * import { createView } from 'chickenfoot-dominoes';
 *
 * const hand = '9-4 9-1 8-8 7-3 6-2 5-0 3-3';
 * console.log(createView({ players: 3, seat: 0, hand, lead: 0 }).legalActions.length); // 8
 * ```
 */
export const createView = /* @__PURE__ */ usesHooks((hooks, options: ViewOptions): PlayerView => {
  const keys = [...SETUP_KEYS, 'seat', 'hand', 'lead', 'center', 'handSizes'];
  const given = readRecord(options, 'options', keys);
  const table = tableBeforeDeal(hooks, readSetup(hooks, given));
  const seat = readSeat(given.seat, table.names.length);
  const { round, hand } = readSeenDeal(given, 'options', { ...table, seat }, 0);
  return completed(hooks, { ...table, round, seat, hand, legalActions: [] });
});

/** One item of news, with what errors call it: `news`, or `news[2]`. */
interface Item {
  readonly news: Record<string, unknown>;
  readonly field: string;
}

function refusalOfOrder(view: PlayerView, step: number | undefined): Refusal | null {
  if (step === undefined || step === view.step) return null;
  const why =
    step < view.step
      ? 'It has been heard already, or the game was taken back'
      : 'Some news before it is missing';
  const message = `This news is of step ${step}, and the view is at step ${view.step}. ${why}. Get a whole view.`;
  return {
    code: 'stale-action',
    key: 'step',
    message,
    facts: { type: 'stale-action', step: view.step },
  };
}

/** Checks that this is news, and that it is the moment for it. */
function readItem(view: PlayerView, news: unknown, field: string): Item {
  if (!isRecord(news)) throw invalid(CODE, field, news, "news such as { type: 'pass', seat }");
  const type = readChoice(news.type, `${field}.type`, [...ACTION_TYPES, 'shown'], CODE);
  const refusal =
    refusalOfOrder(view, readStep(news.step, `${field}.step`)) ?? refusalOfMoment(view, { type });
  if (refusal) throw errorOf(refusal, field);
  return { news, field };
}

/** The hooks that decide this step: the host's, by the answers that it sent, or else the engine's. */
function variantFor(engineHooks: Hooks, view: PlayerView, { news, field }: Item) {
  const answers = readAnswers(view, news.answers, `${field}.answers`);
  if (answers) return { hooks: hooksFrom(view.variant!, answers), score: answers.score };
  checkVariant(engineHooks, view.variant, 'view');
  return { hooks: engineHooks, score: undefined };
}

function afterAction(hooks: Hooks, view: PlayerView, { news, field }: Item): PlayerView {
  const action = readSeenAction(view, news, field);
  if (action.type === 'end-game') return withGameEnded(view);
  if (action.type !== 'next-round') return afterSeenMove(hooks, view, action, news, field);
  checkDealNews(news, view.seat, field);
  const { round, hand } = readSeenDeal(news, field, view, view.step + 1);
  return { ...withNextRound(view, round), hand };
}

function afterItem(engineHooks: Hooks, before: PlayerView, item: Item): PlayerView {
  const { news, field } = item;
  const { hooks, score } = variantFor(engineHooks, before, item);

  /** Ends the round, with the hands that the news has under this key. */
  function afterShowing(view: PlayerView, key: 'hands' | 'shown'): PlayerView {
    const refusal = refusalOfShowing(view);
    if (refusal) throw errorOf(refusal, field);
    const left = readShownHands(view, news[key], `${field}.${key}`, !hooks?.scoreHand);
    return withRoundScored(view, score ?? scoreShownHands(hooks, view, left));
  }

  // At a real table, showing the hands is news of its own. A host sends them with the last action.
  if (news.type === 'shown') return completed(hooks, afterShowing(before, 'hands'));
  const view = afterAction(hooks, before, item);
  const endsRound = news.shown !== undefined && view.phase === 'playing';
  return completed(hooks, endsRound ? afterShowing(view, 'shown') : view);
}

/**
 * A view moved on by what its seat has seen and heard: at a real table, or from a server that calls
 * `newsFor`. The old view is never changed, so keep it to take a mistake back.
 *
 * A view cannot see that a round is blocked, nor score it. At a real table the round stays
 * `'playing'` until the news that the hands are `'shown'`.
 *
 * @function
 * @throws The cause, for news that cannot be true; `stale-action` for news that is repeated or has a
 * gap; `wrong-variant` for a person's news of a variant, which needs its engine's `observe`.
 * @example
 * ```ts
 * import { createView, observe, tracker } from 'chickenfoot-dominoes';
 *
 * let view = createView({ players: 2, seat: 0, hand: '9-4 9-1 8-8 7-3 6-2 5-0 3-3', lead: 0 });
 * view = observe(view, [
 *   { type: 'play', seat: 0, tile: '9-4' },
 *   { type: 'draw', seat: 1 },
 *   { type: 'pass', seat: 1 },
 * ]);
 * console.log(tracker(view).lacks[1]); // [9]
 * ```
 */
export const observe = /* @__PURE__ */ usesHooks(
  (hooks, view: PlayerView, news: News | readonly News[]): PlayerView => {
    const start = owned(readView(view));
    if (hooks) checkVariant(hooks, start.variant, 'view');
    const hear = (before: PlayerView, one: unknown, field: string) =>
      afterItem(hooks, before, readItem(before, one, field));
    if (!Array.isArray(news)) return hear(start, news, 'news');
    // `from` reads a hole in the list as `undefined`, where `reduce` alone would skip it.
    return Array.from<unknown>(news).reduce<PlayerView>(
      (before, one, at) => hear(before, one, `news[${at}]`),
      start,
    );
  },
);
