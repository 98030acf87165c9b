// Which buttons an online table has, for one snapshot. The element draws these and no others, and
// the simulation of a host presses them. Nothing here touches the DOM.

import { ChickenFootError } from '../../core/base/errors.js';
import { resolveRules } from '../../core/rules/resolve.js';
import type { OnlineSeat, OnlineSnapshot } from '../../table/online/index.js';
import { nameOf } from '../../words/say.js';
import type { Setting } from '../scene.js';

/** Each is named for the function of `OnlineSeat` that it calls. `'ready'` is `act({ type: 'next-round' })`. */
export interface Offer {
  readonly type:
    | ('sitDown' | 'leave' | 'setUp' | 'start' | 'ready' | 'playAgain' | 'comeBack' | 'say')
    | ('askFor' | 'letIn' | 'turnAway' | 'goOnWithout' | 'freeSeat');
  /** The seat that it is about, for those that take one. */
  readonly seat?: number;
}

export function isBetweenGames({ view }: OnlineSnapshot): boolean {
  return view === null || view.phase === 'game-over';
}

/** Why the next game cannot be dealt to those who are seated, or `null` if it can. */
export function whyNoDeal({ rules, players }: OnlineSnapshot): ChickenFootError | null {
  try {
    resolveRules(rules, players.length);
    return null;
  } catch (error) {
    if (error instanceof ChickenFootError) return error;
    throw error;
  }
}

function offersToWatcher({ players, access, isNext, askingFor }: OnlineSnapshot): Offer[] {
  if (access === 'watch') return [];
  if (isNext || askingFor !== null) return [{ type: 'leave' }];
  const offers: Offer[] = [{ type: 'sitDown' }];
  for (const [seat, { skill, isFree, hasAccount }] of players.entries()) {
    if (skill === null && !isFree && !hasAccount) offers.push({ type: 'askFor', seat });
  }
  return offers;
}

function offersToSeated(snapshot: OnlineSnapshot, ownSeat: number): Offer[] {
  const { players, view } = snapshot;
  const { isOwner, isReady, standInAskedBy } = players[ownSeat]!;
  const offers: Offer[] = [{ type: 'say' }, { type: 'leave' }];
  if (standInAskedBy !== null) offers.push({ type: 'comeBack' });
  if (!isReady && view?.phase === 'round-over') offers.push({ type: 'ready' });
  if (!isReady && view?.phase === 'game-over') offers.push({ type: 'playAgain' });
  if (isOwner && isBetweenGames(snapshot)) {
    offers.push({ type: 'setUp' });
    if (!whyNoDeal(snapshot)) offers.push({ type: 'start' });
  }
  for (const [seat, player] of players.entries()) {
    // Someone who still has their own seat can turn away whoever asks for it, but not let them in.
    if (player.isAskedFor) offers.push({ type: 'turnAway', seat });
    if (seat === ownSeat) continue;
    if (player.isAskedFor) offers.push({ type: 'letIn', seat });
    if (player.isHoldingUp) offers.push({ type: 'goOnWithout', seat });
    if (isOwner && player.isAway && !player.isFree) offers.push({ type: 'freeSeat', seat });
  }
  return offers;
}

/** All that the person can ask of the table, besides the view's `legalActions` and the call. */
export function offersOf(snapshot: OnlineSnapshot): Offer[] {
  const { connection, seat } = snapshot;
  // While a lost connection is tried again the buttons stay, and a press says why nothing happens.
  if (connection === 'connecting' || connection === 'closed') return [];
  return seat === null ? offersToWatcher(snapshot) : offersToSeated(snapshot, seat);
}

/** One person's visit to an online table, as its components are given it. */
export interface Visit extends Setting {
  readonly game: OnlineSeat;
  readonly snapshot: OnlineSnapshot;
  /** Each player's name, ready to go into a sentence. */
  readonly players: readonly string[];
  /** The people who are not yet ready for the next round, or in for the next game. */
  readonly awaited: readonly string[];
  has(this: void, type: Offer['type'], seat?: number): boolean;
}

export interface OnVisit {
  readonly visit: Visit;
}

/** @param setting - One whose snapshot is of the `kind` `'online'`. */
export function visitOf(setting: Setting): Visit {
  const snapshot = setting.snapshot as OnlineSnapshot;
  const offers = offersOf(snapshot);
  const names = snapshot.players.map(({ name }) => name);
  const players = names.map((_, seat) => setting.isolate(nameOf(names, seat, setting.say)));
  const awaited = players.filter((_, seat) => {
    const { skill, isFree, isReady, standInAskedBy } = snapshot.players[seat]!;
    return skill === null && !isFree && !isReady && standInAskedBy === null;
  });
  return {
    ...setting,
    game: setting.game as OnlineSeat,
    snapshot,
    players,
    awaited,
    has: (type, seat) => offers.some((offer) => offer.type === type && offer.seat === seat),
  };
}
