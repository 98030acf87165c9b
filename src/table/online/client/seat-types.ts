// What a seat at an online table takes, shows, and can be asked.

import type { Hint } from '../../../ai/advice/hint.js';
import type { Engine } from '../../../core/engine.js';
import type { RulesInput } from '../../../core/rules/rules.js';
import type { Playable, PlayableSnapshot, Preferences } from '../../session/playable.js';
import type { TablePlayer } from '../../session/playable.js';
import type { PlayerView } from '../../../core/view/view.js';
import type { TableSetup } from '../protocol.js';

/** Where a seat's token is kept: the part of `localStorage` that is needed. */
export interface TokenStorage {
  /** The value of a key, or `null`. */
  getItem(key: string): string | null;
  /** Keeps a value. */
  setItem(key: string, value: string): void;
  /** Forgets a value. */
  removeItem(key: string): void;
}

/** Who joins, and how. With no name and no token, the client only watches. */
export interface JoinOptions extends Preferences {
  /** The name to sit down with. It is ignored if the token has a seat already. */
  readonly name?: string | undefined;
  /** An earlier snapshot's `token`, to take that seat again. One in `storage` for this URL wins. */
  readonly token?: string | undefined;
  /** Where the token is kept. The default is `localStorage`, if there is one. `null` is nowhere. */
  readonly storage?: TokenStorage | null | undefined;
  /** The variant's engine. Only hints use it. */
  readonly engine?: Engine | undefined;
  /** Where hints come from. The default is `hintAsync`, which is loaded on first use. */
  readonly hint?:
    | ((view: PlayerView, options: { readonly signal: AbortSignal }) => Promise<readonly Hint[]>)
    | undefined;
  /** The WebSocket class, where there is no global one. On Node 20, pass that of `ws`. */
  readonly WebSocket?: (new (url: string) => unknown) | undefined;
}

/** An online table, as one client sees it. */
export interface OnlineSnapshot extends PlayableSnapshot {
  /** People in the order that they came, and then the computer players. */
  readonly players: readonly TablePlayer[];
  /** The link to the table. A `'lost'` one is tried again, and a `'closed'` one is not. */
  readonly connection: 'connecting' | 'open' | 'lost' | 'closed';
  /** This client's place in `players`, or `null` while it watches. */
  readonly seat: number | null;
  /** The secret that the seat belongs to, or `null` until it is seated. Never put it in a link. */
  readonly token: string | null;
  /** The rules that the owner has set. */
  readonly rules: RulesInput;
}

/**
 * A seat at an online table. Each request returns whether it was sent. If the host refuses it, the
 * refusal comes later, in the snapshot's `error`.
 */
export interface OnlineSeat extends Playable<OnlineSnapshot> {
  /** Announces the last tile. */
  readonly call: () => boolean;
  /** Once the game is over, starts another with the same seats and rules. */
  readonly playAgain: () => boolean;
  /** Changes the language, `skipForced`, or the pace of the moves that it skips. */
  readonly configure: (preferences: Preferences) => void;
  /** For the owner, before the start: sets the rules and the computer players. */
  readonly setUp: (setup: TableSetup) => boolean;
  /** For the owner: deals the first round. */
  readonly start: () => boolean;
  /** For the owner: frees the seat of someone who is away, so that the next to join can take it. */
  readonly freeSeat: (seat: number) => boolean;
  /** Gives the seat up for good, and goes on watching. `dispose` only disconnects, and keeps it. */
  readonly leave: () => boolean;
}
