// What each request does to the table, and who may make it. Each function returns a new table, or
// throws the refusal.

import { ChickenFootError } from '../../../core/base/errors.js';
import { refusalOfTiming } from '../../../core/game/legal.js';
import type { GameState } from '../../../core/game/state.js';
import { readAction } from '../../../core/game/validate/read-input.js';
import { type Input, step } from '../../machine/step.js';
import { isBetweenGames, seatInCharge, withPlayer } from '../../machine/table.js';
import { staleRequest, tableError } from '../errors.js';
import { onlineLimits } from '../limits.js';
import type { Access, NamedSeat, Request, RequestDetails, Stamp } from '../protocol.js';
import {
  handOfKey,
  type HostedTable,
  isConnected,
  isFree,
  isQueued,
  type Key,
  keyOfAccount,
  keyOfToken,
  memberAt,
  seatAskedForBy,
  seatOfKey,
  visitorOf,
  withNotice,
} from './hosted-table.js';
import { nameForAccount, readChatLine, readPersonName } from './names.js';
import type { Connection } from './options.js';
import {
  namesTaken,
  withAskerLetIn,
  withAskerTurnedAway,
  withNewcomer,
  withoutAnyRequestOf,
  withPlaceGivenUp,
  withSeatAskedFor,
  withSeatFreed,
} from './seating.js';
import { withSetup } from './setup.js';

/** The connection that a request came on, and the time at which it is dealt with. */
export interface Sender extends Pick<Connection, 'id' | 'person'> {
  readonly now: number;
}

function accessOf({ person }: Sender): Access {
  if (person === undefined) return 'name';
  return person === null ? 'watch' : 'account';
}

function keyFor({ person }: Sender, token: string): Key {
  if (person === null) throw tableError('sign-in');
  return person ? keyOfAccount(person.id) : keyOfToken(token);
}

function withVisitor(table: HostedTable, sender: Sender, key: Key | null): HostedTable {
  const others = table.visitors.filter(({ id }) => id !== sender.id);
  const watchers = others.filter((visitor) => seatOfKey(table, visitor.key) === null);
  const isNewWatcher = !visitorOf(table, sender.id) && seatOfKey(table, key) === null;
  if (isNewWatcher && watchers.length >= onlineLimits.watchers) {
    throw tableError('too-many-connections');
  }
  return { ...table, visitors: [...others, { id: sender.id, key, access: accessOf(sender) }] };
}

/** The table with a place for a key. Asking again for a seat that it has changes nothing. */
function withPlaceFor(given: HostedTable, sender: Sender, key: Key, name: string, canWait = true) {
  const isSeatFree = given.players.some(isFree);
  if (seatOfKey(given, key) !== null || (isQueued(given, key) && !isSeatFree)) return given;
  const { person } = sender;
  if (!person && given.revoked.includes(key)) throw tableError('seat-lost');
  const table = withoutAnyRequestOf(given, key);
  const shown = person ? nameForAccount(person.name, namesTaken(table)) : readPersonName(name);
  return withNewcomer(table, { key, name: shown }, canWait);
}

/** The key that a hello stands for, if any, and the table with a place for it. */
function placeAtHello(table: HostedTable, sender: Sender, hello: RequestDetails['hello']) {
  const { token, name, canWait = false } = hello;
  const { person } = sender;
  if (!person && token === null) return { table, key: null };
  const key = keyFor(sender, token ?? '');
  if (seatAskedForBy(table, key) !== null) return { table, key };
  if (name === null) {
    if (seatOfKey(table, key) !== null || isQueued(table, key)) return { table, key };
    if (!person) throw tableError('seat-lost');
    // An account sits down unasked, unless it has left this table.
    if (table.revoked.includes(key)) return { table, key: null };
  }
  return { table: withPlaceFor(table, sender, key, name ?? '', canWait), key };
}

/** A person who connects is back, and is the answer to any abandoned request for their seat. */
function withPersonBack(table: HostedTable, seat: number): HostedTable {
  const { askedBy } = table.players[seat]!;
  const stillAsking = isConnected(table, askedBy) ? askedBy : null;
  return withPlayer(table, seat, { isExcused: false, askedBy: stillAsking });
}

/** Lets a connection in. If it asks for a seat and cannot have one, it watches, and is told why. */
export function afterHello(before: HostedTable, sender: Sender, hello: RequestDetails['hello']) {
  let place: { table: HostedTable; key: Key | null };
  try {
    place = placeAtHello(before, sender, hello);
  } catch (whyNoSeat) {
    if (!(whyNoSeat instanceof ChickenFootError)) throw whyNoSeat;
    return { table: withVisitor(before, sender, null), whyNoSeat };
  }
  const table = withVisitor(place.table, sender, place.key);
  const seat = seatOfKey(table, place.key);
  const isBack = seat !== null && !visitorOf(before, sender.id);
  return { table: isBack ? withPersonBack(table, seat) : table, whyNoSeat: null };
}

/** The oldest connections with the same key as this one, if it has too many. */
export function tabsOverLimit(table: HostedTable, connection: string): string[] {
  const key = visitorOf(table, connection)?.key;
  const tabs = key ? table.visitors.filter((visitor) => visitor.key === key) : [];
  return tabs.slice(0, -onlineLimits.tabs).map(({ id }) => id);
}

/** The game, if it is still at the moment that a request was made for. */
function gameAt({ game, state }: HostedTable, stamp: Stamp): GameState {
  if (!state) throw tableError('not-started');
  if (stamp.game !== game || stamp.step !== state.step) throw staleRequest(state.step);
  return state;
}

function inputForAct(table: HostedTable, seat: number, request: RequestDetails['act']): Input {
  const state = gameAt(table, request);
  const action = readAction(request.action, state);
  if (action.type === 'next-round') {
    const mistimed = refusalOfTiming(state, action);
    if (mistimed) throw mistimed;
    return { type: 'ready', seat };
  }
  // The host's own actions have no seat, so this keeps them out too.
  if (!('seat' in action) || action.seat !== seat) {
    const message = `This connection may only play, draw and pass for seat ${seat}.`;
    throw new ChickenFootError('not-your-seat', message, { field: 'action.seat' });
  }
  // Any other refusal could tell a newcomer what the hand holds.
  if (table.players[seat]!.waitsForDeal) throw tableError('only-watching');
  return { type: 'act', action };
}

function inputForPlayAgain(table: HostedTable, seat: number, game: number): Input {
  if (!table.state) throw tableError('not-started');
  // The next game has started, so this person has what they wanted.
  if (game < table.game) return { type: 'refresh' };
  if (!isBetweenGames(table)) throw tableError('game-not-over');
  return { type: 'ready', seat };
}

function withoutWaitingFor(given: HostedTable, named: NamedSeat, asker: number, now: number) {
  const { name, isExcused } = memberAt(given, named);
  if (isExcused) return given;
  const by = given.players[asker]!.name;
  // Whoever asks is evidently there.
  let table = withPlayer(given, asker, { isExcused: false });
  table = withPlayer(table, named.seat, { excusedBy: by });
  table = step(table, { type: 'go-on-without', seat: named.seat }, now).table;
  return withNotice(table, { type: 'went-on-without', name, by });
}

function withLineSaid(table: HostedTable, name: string, given: string): HostedTable {
  const lines = [...table.chat.lines, { name, text: readChatLine(given) }];
  const chat = { lines: lines.slice(-onlineLimits.chatLines), count: table.chat.count + 1 };
  return { ...table, chat };
}

/** The table, if this seat is in charge of it. An owner who was gone on without is back by asking. */
function asOwner(given: HostedTable, seat: number): HostedTable {
  const table = withPlayer(given, seat, { isExcused: false });
  if (seatInCharge(table) !== seat) throw tableError('not-owner');
  return table;
}

type SeatedRequest = Exclude<Request, { type: 'hello' | 'sit' | 'ask-for' | 'leave' }>;

function afterSeatedRequest(table: HostedTable, seat: number, request: SeatedRequest, now: number) {
  const { name, key } = table.players[seat]!;
  const after = (input: Input, before = table) => step(before, input, now).table;
  switch (request.type) {
    case 'act':
      return after(inputForAct(table, seat, request));
    case 'call':
      gameAt(table, request);
      return after({ type: 'call', seat: handOfKey(table, key) });
    case 'play-again':
      return after(inputForPlayAgain(table, seat, request.game));
    case 'go-on-without':
      return withoutWaitingFor(table, request, seat, now);
    case 'come-back':
      return after({ type: 'come-back', seat });
    case 'let-in':
      if (memberAt(table, request).key === key) throw tableError('own-seat');
      return withAskerLetIn(table, request.seat, name);
    case 'turn-away':
      return withAskerTurnedAway(table, request);
    case 'say':
      return withLineSaid(table, name, request.text);
    case 'set-up':
      return withSetup(asOwner(table, seat), request);
    case 'free-seat':
      return withSeatFreed(asOwner(table, seat), request, name);
    case 'start':
      // A second tap on Start is not a mistake.
      return after({ type: isBetweenGames(table) ? 'new-game' : 'refresh' }, asOwner(table, seat));
  }
}

/** The table after any request but `hello`. */
export function afterRequest(
  table: HostedTable,
  sender: Sender,
  request: Exclude<Request, { type: 'hello' }>,
): HostedTable {
  const visitor = visitorOf(table, sender.id);
  if (!visitor) throw tableError('only-watching');
  const seat = seatOfKey(table, visitor.key);
  if (request.type === 'sit' || request.type === 'ask-for') {
    const key = keyFor(sender, request.token);
    if (seat !== null && key !== visitor.key) throw tableError('already-seated');
    const placed =
      request.type === 'sit'
        ? withPlaceFor(table, sender, key, request.name)
        : withSeatAskedFor(table, request, key);
    return withVisitor(placed, sender, key);
  }
  if (request.type === 'leave' && visitor.key !== null) return withPlaceGivenUp(table, visitor.key);
  if (request.type === 'leave' || seat === null) throw tableError('only-watching');
  return afterSeatedRequest(table, seat, request, sender.now);
}
