// Keeps a view up to date from news alone, for a client or a real table that has no state.

import { ChickenFootError } from '../base/errors.js';
import { invalid, isRecord, readChoice, readRecord } from '../base/input.js';
import { checkShape, isCount, optional, type Shape } from '../base/shape.js';
import { deepFreeze } from '../base/values.js';
import { withGameEnded, withNextRound, withRoundScored } from '../game/effects.js';
import { refusalOfTiming } from '../game/legal.js';
import { scoreShownHands } from '../game/scoring/count-points.js';
import { actionsOnTurn, hasGoneOut, seatAfter } from '../game/turn.js';
import { frozenCopy, markOurs, owned } from '../game/validate/ownership.js';
import {
  readSetup,
  readStep,
  SETUP_KEYS,
  type SetupOptions,
  tableBeforeDeal,
} from '../game/validate/read-input.js';
import { PLACEMENT, ROUND_SCORE } from '../game/validate/read-state.js';
import { checkVariant, type Hooks, usesHooks } from '../game/variant.js';
import type { HookAnswers, News, SeenDeal } from './news.js';
import { afterSeenMove, readSeenAction } from './seen-move.js';
import { checkDealNews, readSeenDeal, readShownHands } from './seen-round.js';
import { type PlayerView, readSeat, readView } from './view.js';

const CODE = 'invalid-action';
const TYPES = ['play', 'draw', 'pass', 'missed-call', 'shown', 'next-round', 'end-game'] as const;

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

const HOOK_ANSWERS: Shape<HookAnswers> = {
  turn: optional(isCount),
  forbidden: optional([PLACEMENT]),
  score: optional(ROUND_SCORE),
};

/** The answers that a host sent with the news of a variant, or `null` for any other news. */
function readAnswers(view: PlayerView, given: unknown): HookAnswers | null {
  if (view.variant === null || given === undefined) return null;
  const wanted = 'news as newsFor gave it';
  checkShape(given, HOOK_ANSWERS, 'action.answers', wanted, CODE);
  const { turn = 0, score } = given as HookAnswers;
  const seats = view.names.length;
  const isPerSeat = !score || (score.scores.length === seats && score.hands.length === seats);
  if (turn >= seats || !isPerSeat) throw invalid(CODE, 'action.answers', given, wanted);
  return frozenCopy(given as HookAnswers, 'action.answers');
}

/** Stand-in hooks that give the answers which the host's own hooks gave. */
function hooksFrom(name: string, { turn, forbidden = [] }: HookAnswers): Hooks {
  return {
    name,
    turnOrder: (seat, { handSizes }) => turn ?? seatAfter(seat, handSizes.length),
    nextSeat: (_, { next }) => turn ?? next,
    allows: (play) => !forbidden.some(({ tile, end }) => tile === play.tile && end === play.end),
  };
}

function checkInOrder(view: PlayerView, step: number | undefined): void {
  if (step === undefined || step === view.step) return;
  const why =
    step < view.step
      ? 'It has been heard already, or the game was taken back'
      : 'Some news before it is missing';
  throw new ChickenFootError(
    'stale-action',
    `This news is of step ${step}, and the view is at step ${view.step}. ${why}. Get a whole view.`,
    { field: 'action.step', facts: { type: 'stale-action', step: view.step } },
  );
}

function afterAction(hooks: Hooks, view: PlayerView, news: Record<string, unknown>): PlayerView {
  const action = readSeenAction(view, news);
  if (action.type === 'end-game') return withGameEnded(view);
  if (action.type !== 'next-round') return afterSeenMove(hooks, view, action, news);
  checkDealNews(news, view.seat);
  const { round, hand } = readSeenDeal(news, 'action', view, view.step + 1);
  return { ...withNextRound(view, round), hand };
}

function afterNews(engineHooks: Hooks, before: PlayerView, news: unknown): PlayerView {
  if (!isRecord(news)) throw invalid(CODE, 'action', news, "news such as { type: 'pass', seat }");
  const type = readChoice(news.type, 'action.type', TYPES, CODE);
  checkInOrder(before, readStep(news.step));
  const mistimed = refusalOfTiming(before, { type });
  if (mistimed) throw mistimed;
  const answers = readAnswers(before, news.answers);
  if (!answers) checkVariant(engineHooks, before.variant, 'view');
  const hooks = answers ? hooksFrom(before.variant!, answers) : engineHooks;

  let view = type === 'shown' ? before : afterAction(hooks, before, news);
  const key = type === 'shown' ? 'hands' : 'shown';
  if (type === 'shown' || (news.shown !== undefined && view.phase === 'playing')) {
    const left = readShownHands(view, news[key], `action.${key}`, !hooks?.scoreHand);
    view = withRoundScored(view, answers?.score ?? scoreShownHands(hooks, view, left));
  }
  return completed(hooks, view);
}

/** Rewords an error about `action` to name the caller's own argument: `news`, or `news[2]`. */
function renamed(error: ChickenFootError, name: string): ChickenFootError {
  const { code, field, facts, cause } = error;
  const named = error.message.replace(/\baction(?=\.[a-z]| is )/, name);
  const message = named.includes(name) || name === 'news' ? named : `${name}: ${named}`;
  return new ChickenFootError(code, message, {
    field: field?.replace(/^action/, name),
    facts,
    ...(cause !== undefined && { cause }),
  });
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
    let current = owned(readView(view));
    if (hooks) checkVariant(hooks, current.variant, 'view');
    const isList = Array.isArray(news);
    for (const [index, item] of (isList ? (news as unknown[]) : [news]).entries()) {
      try {
        current = afterNews(hooks, current, item);
      } catch (error) {
        if (!(error instanceof ChickenFootError)) throw error;
        throw renamed(error, isList ? `news[${index}]` : 'news');
      }
    }
    return current;
  },
);
