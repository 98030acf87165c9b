// The client's copy of the table, and how each update moves it on.

import { ChickenFootError } from '../../../core/base/errors.js';
import { deepFreeze } from '../../../core/base/values.js';
import type { GameEvent } from '../../../core/game/actions.js';
import { eventsSince } from '../../../core/game/queries.js';
import { owned } from '../../../core/game/validate/ownership.js';
import { observe } from '../../../core/view/observe.js';
import { type PlayerView, readView } from '../../../core/view/view.js';
import { onlineLimits } from '../limits.js';
import type { Chat, Room, Update } from '../protocol.js';
import type { OnlineSnapshot } from './options.js';

type Standing = 'game' | 'seat' | 'waitingFor' | 'call' | 'deadline' | 'view' | 'access';

export interface TableCopy
  extends Room, Pick<OnlineSnapshot, Standing | 'askingFor' | 'isNext' | 'playedForYou'> {
  readonly chat: Chat;
}

export const NO_TABLE: TableCopy = {
  game: 0,
  seat: null,
  waitingFor: null,
  call: null,
  deadline: null,
  view: null,
  access: 'name',
  askingFor: null,
  isNext: false,
  playedForYou: [],
  players: [],
  rules: {},
  turnMs: null,
  nextPlayers: [],
  results: [],
  notices: [],
  chat: { lines: [], count: 0 },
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

function chatAfter(before: Chat, news: Chat | undefined): Chat {
  if (!news) return before;
  const repeated = Math.max(0, before.count - (news.count - news.lines.length));
  const earlier = before.lines.slice(0, Math.max(0, before.lines.length - repeated));
  return { lines: [...earlier, ...news.lines].slice(-onlineLimits.chatLines), count: news.count };
}

function movesMadeFor(view: PlayerView | null, { playedFor, seat }: Update): readonly GameEvent[] {
  if (!view || !playedFor) return NO_TABLE.playedForYou;
  const isTheirMove = (event: GameEvent) =>
    (event.type === 'played' || event.type === 'drew' || event.type === 'passed') &&
    event.seat === (view.seat ?? seat) &&
    event.step <= playedFor.to;
  return eventsSince(view, playedFor.from).filter(isTheirMove);
}

/** The copy after an update, or `null` if something was missed and a whole view is needed. */
export function afterUpdate(before: TableCopy, update: Update, now: number): TableCopy | null {
  const view = viewAfter(before, update);
  if (view === 'gap') return null;
  return deepFreeze({
    view,
    game: update.game,
    seat: update.seat,
    waitingFor: update.waitingFor,
    call: update.call,
    deadline: update.timeLeftMs === null ? null : now + update.timeLeftMs,
    access: update.access ?? 'name',
    askingFor: update.askingFor ?? null,
    isNext: update.isNext ?? false,
    playedForYou: movesMadeFor(view, update),
    players: update.players ?? before.players,
    rules: update.rules ?? before.rules,
    turnMs: update.turnMs === undefined ? before.turnMs : update.turnMs,
    nextPlayers: update.nextPlayers ?? before.nextPlayers,
    results: update.results ?? before.results,
    notices: update.notices ?? before.notices,
    chat: chatAfter(before.chat, update.chat),
  });
}
