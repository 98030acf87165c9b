// What a client and a host say to each other. Each message is one JSON object, except for the
// heartbeat. Either side ignores keys that it does not know, so a later release may add some.

import type { ChickenFootError } from '../../core/base/errors.js';
import type { DealOpening } from '../../core/record/commitment.js';
import type { RulesInput } from '../../core/rules/rules.js';
import type { News } from '../../core/view/news.js';
import type { PlayerView } from '../../core/view/view.js';
import type { StepRange } from '../machine/table.js';
import type { TablePlayer, WaitingFor } from '../seat/playable.js';

export const PROTOCOL_VERSION = 1;

// A browser cannot send a ping frame, so the heartbeat is these two texts.
export const PING = 'ping';
export const PONG = 'pong';

/** The WebSocket close codes that a host uses. A client connects again after any but these three. */
export const FINAL_CLOSE = { cannotOpen: 4400, noTable: 4404, tooManyTabs: 4409 } as const;
export const RETRY_CLOSE = { tooLong: 1009, tryAgain: 4500 } as const;

/** What the owner of a table chooses, before any game. Whatever is left out stays as it is. */
export interface TableSetup {
  /** Any options, over `presets.standard`. They replace those that were set before. */
  readonly rules?: RulesInput | undefined;
  /** One skill, from 0 to 100, for each computer player. */
  readonly computers?: readonly number[] | undefined;
  /**
   * The time for a turn, after which a computer finishes it, and for getting ready for a round.
   * `null` is no clock.
   */
  readonly turnMs?: number | null | undefined;
  /** The numbers that the seats have now, in the order wanted. Any that are left out follow. */
  readonly order?: readonly number[] | undefined;
}

export const SETUP_KEYS = ['rules', 'computers', 'turnMs', 'order'];

/** A game that a table has finished. */
export interface GameResult {
  /** Who played, in seat order. */
  readonly names: readonly string[];
  /** Each seat's final score. */
  readonly totals: readonly number[];
  /** The seats that won. */
  readonly winners: readonly number[];
}

/** Something that a seated person has said. Both members are users' text, and never markup. */
export interface ChatLine {
  /** Who said it. */
  readonly name: string;
  /** What they said. */
  readonly text: string;
}

/** Something that was done to a person's seat, of which everyone is told. */
export interface TableNotice {
  /** Counts up from 1, so that a screen can tell which notices it has shown. */
  readonly number: number;
  /** The table went on without the person, let a device into their seat, or freed that seat. */
  readonly type: 'went-on-without' | 'let-in' | 'seat-freed';
  /** Whose seat it is. */
  readonly name: string;
  /** Who did it, or `null` if the table let someone in because nobody could answer. */
  readonly by: string | null;
}

/**
 * How a connection may take a seat: by giving a `'name'`, as the `'account'` that the server knows
 * it by, or not at all, since it may only `'watch'`.
 */
export type Access = 'name' | 'account' | 'watch';

/** A seat, with a name that guards against numbers that changed while a request was on its way. */
export interface NamedSeat {
  readonly seat: number;
  readonly name: string;
}

/** The moment at which a client chose. A request for any other moment is refused as stale. */
export interface Stamp {
  readonly game: number;
  readonly step: number;
}

/** What each type of request holds, besides its `type` and `id`. */
export interface RequestDetails {
  /** The first message on a connection. Sent again, it asks for a whole view. */
  hello: {
    readonly protocol: number;
    /** The secret that the client made for its seat. A watcher has none. */
    readonly token: string | null;
    /** The name to sit down with, if the token has no seat yet. */
    readonly name: string | null;
    /** Whether, if a game is under way and no seat is free, it wants a seat in the next. */
    readonly canWait?: boolean | undefined;
  };
  /** Takes a seat: now if there is one, and otherwise in the next game. */
  sit: { readonly token: string; readonly name: string };
  leave: object;
  /** "That's me." The token will be the seat's, if someone lets it in. */
  'ask-for': NamedSeat & { readonly token: string };
  'let-in': NamedSeat;
  'turn-away': NamedSeat;
  'go-on-without': NamedSeat;
  'come-back': object;
  'free-seat': NamedSeat;
  'set-up': { readonly [Key in keyof TableSetup]?: unknown };
  start: object;
  /** A play, a draw, a pass, or `'next-round'` for "I am ready". */
  act: Stamp & { readonly action: unknown };
  call: Stamp;
  /** "I am in for another game", after this one. */
  'play-again': { readonly game: number };
  say: { readonly text: string };
}

/** A request before the client has numbered it. */
export type RequestBody = {
  [Type in keyof RequestDetails]: { readonly type: Type } & RequestDetails[Type];
}[keyof RequestDetails];

/** A message from a client. The host answers it with an update or a refusal that has its `id`. */
export type Request = RequestBody & { readonly id: number };

/** A round's deal: committed to as the round starts, and opened once it is over. */
export interface DealProof {
  readonly round: number;
  readonly commitment: string;
  readonly opening?: DealOpening | undefined;
}

/** What all connections are told alike. Each member is sent after `hello`, and when it changes. */
export interface Room {
  readonly players: readonly TablePlayer[];
  readonly rules: RulesInput;
  readonly turnMs: number | null;
  readonly nextPlayers: readonly string[];
  readonly results: readonly GameResult[];
  readonly notices: readonly TableNotice[];
}

/** The latest lines of chat, and how many have been said in all, these included. */
export interface Chat {
  readonly lines: readonly ChatLine[];
  readonly count: number;
}

/** What has changed, as one connection may see it. */
export interface Update extends Partial<Room> {
  readonly type: 'update';
  /** The request that this answers, if any. */
  readonly id?: number | undefined;
  readonly game: number;
  /** The game's step, or `null` before the start. A client whose view is at another has a gap. */
  readonly step: number | null;
  /** The connection's own seat. */
  readonly seat: number | null;
  readonly waitingFor: WaitingFor | null;
  readonly call: 'possible' | 'made' | null;
  /** The time left for the call or the turn. It is not a date, since the two clocks may differ. */
  readonly timeLeftMs: number | null;
  /** Left out for `'name'`. */
  readonly access?: Access | undefined;
  /** The seat that the connection has asked for, while that has no answer. */
  readonly askingFor?: number | undefined;
  /** Whether it has no seat yet, and will have one in the next game. */
  readonly isNext?: boolean | undefined;
  /** The steps in which a computer has moved for it since its own last move. */
  readonly playedFor?: StepRange | undefined;
  /** All that is kept after `hello`, and otherwise the new lines. */
  readonly chat?: Chat | undefined;
  /** Sent in answer to `hello`, for a new game, and when a seat changes hands. */
  readonly view?: PlayerView | undefined;
  /** Sent for every other step. */
  readonly news?: readonly News[] | undefined;
  readonly deals?: readonly DealProof[] | undefined;
}

/** A request was refused. It has no `message` or `cause`, since those may name hidden tiles. */
export interface Refusal extends Pick<ChickenFootError, 'code' | 'field' | 'facts'> {
  readonly type: 'refused';
  readonly id?: number | undefined;
}
