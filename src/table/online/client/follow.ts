// The client's copy of the table, and how each update moves it on.

import { ChickenFootError } from '../../../core/base/errors.js';
import { deepFreeze } from '../../../core/base/frozen.js';
import { owned } from '../../../core/game/validate/ownership.js';
import { verifyDeal } from '../../../core/record/commitment.js';
import type { RulesInput } from '../../../core/rules/rules.js';
import type { TablePlayer } from '../../session/playable.js';
import { observe } from '../../../core/view/observe.js';
import { type PlayerView, readView } from '../../../core/view/view.js';
import type { DealProof, Update } from '../protocol.js';

export interface TableCopy extends Pick<Update, 'game' | 'seat' | 'waitingFor' | 'call'> {
  readonly view: PlayerView | null;
  readonly players: readonly TablePlayer[];
  readonly rules: RulesInput;
  readonly deadline: number | null;
  /** The first commitment that was seen for the round being played. */
  readonly committed: DealProof | null;
  /** Whether a round of this game was not played from the deal that the host committed to. */
  readonly wasUnfair: boolean;
}

export const NO_TABLE: TableCopy = {
  game: 0,
  seat: null,
  waitingFor: null,
  call: null,
  view: null,
  players: [],
  rules: {},
  deadline: null,
  committed: null,
  wasUnfair: false,
};

/** The view after an update, or `'gap'` if it does not follow from the one that we have. */
function viewAfter({ game, view }: TableCopy, update: Update): PlayerView | null | 'gap' {
  if (update.view) return owned(readView(update.view));
  if (update.step === null) return null;
  if (!view || update.game !== game) return 'gap';
  try {
    const next = update.news ? observe(view, update.news) : view;
    return next.step === update.step ? next : 'gap';
  } catch (error) {
    if (error instanceof ChickenFootError) return 'gap';
    throw error;
  }
}

/** Keeps the commitment of the round being played, and checks it once that round is over. */
function checkDeals(before: TableCopy, view: PlayerView | null, { game, deals = [] }: Update) {
  const isSameGame = game === before.game;
  let committed = isSameGame ? before.committed : null;
  let wasUnfair = isSameGame && before.wasUnfair;
  if (!view) return { committed, wasUnfair };
  if (committed && committed.round < view.results.length) {
    const { round, commitment } = committed;
    const opening = deals.find((deal) => deal.round === round)?.opening;
    wasUnfair ||= !opening || !verifyDeal(view, commitment, opening);
    committed = null;
  }
  if (!committed && view.phase === 'playing') {
    committed = deals.find(({ round }) => round === view.round.index) ?? null;
    wasUnfair ||= committed === null;
  }
  return { committed, wasUnfair };
}

/** The copy after an update, or `null` if something was missed and a whole view is needed. */
export function afterUpdate(before: TableCopy, update: Update, now: number): TableCopy | null {
  const view = viewAfter(before, update);
  if (view === 'gap') return null;
  const { game, seat, waitingFor, call, timeLeftMs } = update;
  const { players = before.players, rules = before.rules } = update;
  const deadline = timeLeftMs === null ? null : now + timeLeftMs;
  const deals = checkDeals(before, view, update);
  return deepFreeze({ game, seat, waitingFor, call, view, players, rules, deadline, ...deals });
}
