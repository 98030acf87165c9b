// What a client and a host say to each other. Each message is one JSON object, except for the
// heartbeat. Either side ignores keys that it does not know, so a later release may add some.

import type { ChickenFootError } from '../../core/base/errors.js';
import type { DealOpening } from '../../core/record/commitment.js';
import type { RulesInput } from '../../core/rules/rules.js';
import type { TablePlayer, WaitingFor } from '../session/playable.js';
import type { News } from '../../core/view/news.js';
import type { PlayerView } from '../../core/view/view.js';

export const PROTOCOL_VERSION = 1;

// A browser cannot send a ping frame, so the heartbeat is these two texts.
export const PING = 'ping';
export const PONG = 'pong';

/** The WebSocket close codes that a host uses. A client connects again after any but these three. */
export const FINAL_CLOSE = { cannotOpen: 4400, noTable: 4404, tooManyTabs: 4409 } as const;
export const RETRY_CLOSE = { tooLong: 1009, tryAgain: 4500 } as const;

/** What the owner of a table chooses before the start. Whatever is left out stays as it is. */
export interface TableSetup {
  /** Any options, over `presets.standard`. They replace those that were set before. */
  readonly rules?: RulesInput | undefined;
  /** One skill, from 0 to 100, for each computer player. */
  readonly computers?: readonly number[] | undefined;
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
  };
  'set-up': { readonly rules?: unknown; readonly computers?: unknown };
  start: object;
  /** A play, a draw, a pass, or `'next-round'` for "I am ready". */
  act: Stamp & { readonly action: unknown };
  call: Stamp;
  'play-again': { readonly game: number };
  /** The name guards against seat numbers that have changed while the request was on its way. */
  'free-seat': { readonly seat: number; readonly name: string };
  leave: object;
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

/** What has changed, as one connection may see it. */
export interface Update {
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
  /** These two are sent in answer to `hello`, and when they change. */
  readonly players?: readonly TablePlayer[] | undefined;
  readonly rules?: RulesInput | undefined;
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
