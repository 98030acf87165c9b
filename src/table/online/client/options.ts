// What a seat at an online table takes, what it shows, and what can be asked of it.

import { checkCallback, invalid, readName, readRecord } from '../../../core/base/input.js';
import type { GameEvent } from '../../../core/game/actions.js';
import type { RulesInput } from '../../../core/rules/rules.js';
import type {
  Playable,
  PlayableSnapshot,
  Preferences,
  SeatOptions,
  TablePlayer,
} from '../../seat/playable.js';
import { readPreferences, SEAT_KEYS } from '../../seat/seat.js';
import type { Access, ChatLine, GameResult, TableNotice, TableSetup } from '../protocol.js';

/** Where a seat's token is kept: the part of `localStorage` that is needed. */
export interface TokenStorage {
  /** The value of a key, or `null`. */
  getItem(key: string): string | null;
  /** Keeps a value. */
  setItem(key: string, value: string): void;
  /** Forgets a value. */
  removeItem(key: string): void;
}

/** Who joins, and how. With no name and no token, given or stored, it watches until `sitDown`. */
export interface JoinOptions extends SeatOptions {
  /** The name to sit down with. It is ignored if the token has a seat already. */
  readonly name?: string | undefined;
  /** An earlier snapshot's `token`, to take that seat again. It wins over one that is stored. */
  readonly token?: string | null | undefined;
  /** Where the token is kept. The default is `localStorage`, if there is one. `null` is nowhere. */
  readonly storage?: TokenStorage | null | undefined;
  /** The address of the page that others should open to join. The default is this page's own. */
  readonly link?: string | undefined;
  /** The WebSocket class, where there is no global one. On Node 20, pass that of `ws`. */
  readonly WebSocket?: (new (url: string) => unknown) | undefined;
}

/** An online table, as one client sees it. */
export interface OnlineSnapshot extends PlayableSnapshot {
  /** Tells it from a session's snapshot. */
  readonly kind: 'online';
  /**
   * Who has each seat. Between games these are the seats of the next game, while `view` is still of
   * the finished one.
   */
  readonly players: readonly TablePlayer[];
  /** The link to the table. A `'lost'` one is tried again, and a `'closed'` one is not. */
  readonly connection: 'connecting' | 'open' | 'lost' | 'closed';
  /** This client's place in `players`, or `null` while it watches. */
  readonly seat: number | null;
  /** How this client may take a seat. */
  readonly access: Access;
  /** The seat that it has asked for with `askFor`, until someone answers. */
  readonly askingFor: number | null;
  /** Whether it came during this game, and has a seat in the next. */
  readonly isNext: boolean;
  /** The names of all who do. */
  readonly nextPlayers: readonly string[];
  /** The secret that the seat belongs to. It is `null` with no seat, and for an account's seat. */
  readonly token: string | null;
  /** The address to invite others with, or `null` outside a page. It holds no token. */
  readonly link: string | null;
  /** An address that opens this seat, with its hand, on any device. It is for this person alone. */
  readonly ownLink: string | null;
  /** Whether the token is in storage. If not, it lasts only as long as the tab: offer `ownLink`. */
  readonly isRemembered: boolean;
  /** The rules that the owner has set. */
  readonly rules: RulesInput;
  /** The table's turn clock, or `null` if it has none. */
  readonly turnMs: number | null;
  /** The plays, draws and passes that a computer has made for this person since their own last. */
  readonly playedForYou: readonly GameEvent[];
  /** The last 10 things that were done to someone's seat, oldest first. */
  readonly notices: readonly TableNotice[];
  /** The last 50 finished games, oldest first. */
  readonly results: readonly GameResult[];
  /** The last 50 lines of chat, oldest first. */
  readonly chat: readonly ChatLine[];
}

/**
 * A seat at an online table. Each request returns whether it was sent. If the host refuses it, the
 * refusal comes later, in the snapshot's `error`. A move that is made while another is on its way is
 * dropped, so a double tap plays once.
 */
export interface OnlineSeat extends Playable<OnlineSnapshot> {
  /** Takes a seat. During a game, that is a free seat if there is one, or else one in the next game. */
  readonly sitDown: (name: string) => boolean;
  /** Gives the seat up for good, and goes on watching. `dispose` only disconnects, and keeps it. */
  readonly leave: () => boolean;
  /** Announces the last tile. */
  readonly call: () => boolean;
  /** Says "I am in for another game". It starts when everyone is in. */
  readonly playAgain: () => boolean;
  /** Has a computer stand in for a seat that `isHoldingUp` the table, until its person is back. */
  readonly goOnWithout: (seat: number) => boolean;
  /** Ends one's own stand-in. Connecting again, or making a move, does so too. */
  readonly comeBack: () => boolean;
  /** Says "That's me", from a device with no seat. It shows as `isAskedFor` on that player. */
  readonly askFor: (seat: number) => boolean;
  /** Gives another's seat to whoever is asking for it. They see tiles from the next deal. */
  readonly letIn: (seat: number) => boolean;
  /** Refuses whoever is asking for a seat. */
  readonly turnAway: (seat: number) => boolean;
  /** Sends a line of chat, of up to 200 characters. */
  readonly say: (text: string) => boolean;
  /** For the owner, before any game: sets the rules, the computers, the clock or the order of seats. */
  readonly setUp: (setup: TableSetup) => boolean;
  /** For the owner: starts a game with everyone who is seated. */
  readonly start: () => boolean;
  /** For the owner: frees the seat of someone who `isAway`. In a game, the next to sit down takes it. */
  readonly freeSeat: (seat: number) => boolean;
  /** Changes the language, `skipForced`, or the pace of the moves that it skips. */
  readonly configure: (preferences: Preferences) => void;
}

const CODE = 'invalid-argument';

/** Checks the options, and returns the address of the socket and the class to open it with. */
export function readJoinOptions(address: string | URL, options: JoinOptions) {
  const keys = ['name', 'token', 'storage', 'link', 'WebSocket', ...SEAT_KEYS];
  const { name, token, storage, link, hint } = readRecord(options, 'options', keys);
  const url = String(address).replace(/^http/i, 'ws');
  if (!/^wss?:\/\/[^/]/i.test(url)) {
    throw invalid(CODE, 'url', address, "a table's whole address, such as 'wss://host/tables/id'");
  }
  if (name !== undefined) readName(name, 'name', 'invalid-players');
  if (token !== undefined && token !== null && (typeof token !== 'string' || !token)) {
    throw invalid(CODE, 'token', token, "an earlier snapshot's token");
  }
  if (storage && typeof options.storage?.getItem !== 'function') {
    throw invalid(CODE, 'storage', storage, 'an object like localStorage');
  }
  if (link !== undefined && typeof link !== 'string') throw invalid(CODE, 'link', link, 'text');
  checkCallback(hint, 'hint');
  readPreferences(options);
  const { WebSocket = globalThis.WebSocket } = options;
  if (typeof WebSocket !== 'function') {
    throw invalid(CODE, 'WebSocket', WebSocket, 'a WebSocket class, such as that of ws');
  }
  return { url, WebSocket };
}
