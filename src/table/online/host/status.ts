// What is public about a table: for its players' screens, and for the app that hosts it.

import { playsOwnHand, isBetweenGames, seatInCharge } from '../../machine/table.js';
import { seatsHoldingUp, seatsWaitedFor } from '../../machine/table.js';
import type { TablePlayer } from '../../seat/playable.js';
import type { GameResult } from '../protocol.js';
import { type HostedTable, isFree, personIdOf } from './hosted-table.js';
import { winsOf } from './upkeep.js';

/** How a table stands. It holds nothing that is hidden from any player, but for accounts' ids. */
export interface TableStatus {
  /** `'waiting'` is before the first game. After a game it is `'game-over'` until the next starts. */
  readonly phase: 'waiting' | 'playing' | 'round-over' | 'game-over';
  /** Who has each seat. `personId` is the `id` of their account, if they have one. */
  readonly players: readonly (TablePlayer & { readonly personId: string | null })[];
  /** The seats of the people who have to move, get ready or start a game before the table goes on. */
  readonly waitingFor: readonly number[];
  /** The finished games, oldest first. */
  readonly results: readonly GameResult[];
}

export function playersOf(table: HostedTable): TablePlayer[] {
  const owner = seatInCharge(table);
  const holdingUp = seatsHoldingUp(table);
  return table.players.map((player, seat) => ({
    name: player.name,
    isHere: player.isHere || player.skill !== null,
    skill: player.skill,
    isOwner: seat === owner,
    isAway: player.isAway,
    isHoldingUp: holdingUp.includes(seat),
    hasStandIn:
      player.isExcused ||
      (player.skill === null && !isBetweenGames(table) && !playsOwnHand(player)),
    standInAskedBy: player.isExcused ? player.excusedBy : null,
    isFree: isFree(player),
    isReady: player.isReady || player.skill !== null,
    isAskedFor: player.askedBy !== null,
    hasAccount: personIdOf(player.key) !== null,
    wins: winsOf(table.wins, player.name),
  }));
}

/** A status is passed round as JSON, so that it can be compared, and the app gets a copy of its own. */
export function statusTextOf(table: HostedTable): string {
  const personIdAt = (seat: number) => personIdOf(table.players[seat]!.key);
  return JSON.stringify({
    phase: table.state?.phase ?? 'waiting',
    players: playersOf(table).map((player, seat) => ({ ...player, personId: personIdAt(seat) })),
    waitingFor: seatsWaitedFor(table),
    results: table.results,
  } satisfies TableStatus);
}

export const statusIn = (text: string) => JSON.parse(text) as TableStatus;
