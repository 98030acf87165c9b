// What follows by itself from any change, or from the passing of time: who is here and who is away,
// who owns the table, requests that nobody can answer, and the end of a game.

import { totals, winners } from '../../../scorecard/standings.js';
import { dueAt, step } from '../../machine/step.js';
import { seatsWhere, withPlayer } from '../../machine/table.js';
import { onlineLimits } from '../limits.js';
import { expiryOf, type HostedTable, isConnected, isFree, type Member } from './hosted-table.js';
import { newMember } from './hosted-table.js';
import { isSameName } from './names.js';
import { withAskerLetIn, withPersonAdded, withSeats } from './seating.js';

/** Safari deletes a site's storage after this long, so whoever is unseen for it may have no token. */
const WEEK_MS = 7 * 86_400_000;

/** The count of wins forgets the names that have gone longest without one. */
const MOST_WINNERS = 100;

/** @param seenAt - When those whose connections have gone were last known to be there. */
function withPresence(given: HostedTable, now: number, seenAt = now): HostedTable {
  let table = given;
  for (const [seat, player] of given.players.entries()) {
    if (!player.isPerson) continue;
    const isHere = isConnected(table, player.key);
    const awayAt = now + table.settings.awayMs;
    const absence = isHere ? null : (player.absence ?? { seenAt, awayAt });
    const isAway = absence !== null && absence.awayAt <= now;
    table = withPlayer(table, seat, { isHere, absence, isAway });
  }
  return table;
}

/**
 * The table after its server has been down. Nobody is connected, and that is not everyone walking
 * away, so the time that they have kept the table waiting starts again.
 */
export function afterRestart(table: HostedTable, open: ReadonlySet<string>, now: number) {
  const visitors = table.visitors.filter(({ id }) => open.has(id));
  if (visitors.length === table.visitors.length) return table;
  return withPresence({ ...table, visitors, wait: null }, now, table.visitedAt);
}

function withOwner(table: HostedTable): HostedTable {
  const [first] = seatsWhere(table, ({ isPerson }) => isPerson);
  const needsOwner = first !== undefined && !table.players.some(({ isOwner }) => isOwner);
  return needsOwner ? withPlayer(table, first, { isOwner: true }) : table;
}

/** When the table will itself let in whoever is asking for a seat, or `null` if it will not. */
function grantTimeOf(table: HostedTable, seat: number): number | null {
  const { askedBy, absence } = table.players[seat]!;
  if (!absence || !isConnected(table, askedBy)) return null;
  const others = table.players.filter((one, at) => one.isPerson && at !== seat);
  if (others.some(({ isHere }) => isHere)) return null;
  return Math.max(absence.awayAt, ...others.map((one) => one.absence!.seenAt + WEEK_MS));
}

function withRequestGranted(table: HostedTable, now: number): HostedTable {
  const seats = [...table.players.keys()];
  const seat = seats.find((at) => (grantTimeOf(table, at) ?? Infinity) <= now);
  // Once one person is in, they can answer the others.
  return seat === undefined ? table : withPresence(withAskerLetIn(table, seat, null), now);
}

function withWin(wins: HostedTable['wins'], name: string): HostedTable['wins'] {
  const others = wins.filter((one) => !isSameName(one.name, name));
  return [...others, { name, count: winsOf(wins, name) + 1 }].slice(-MOST_WINNERS);
}

export function winsOf(wins: HostedTable['wins'], name: string): number {
  return wins.find((one) => isSameName(one.name, name))?.count ?? 0;
}

/** Enters a game that has just ended, and makes the table a waiting room again. */
function withGameEntered(table: HostedTable): HostedTable {
  const { state, game } = table;
  if (state?.phase !== 'game-over' || table.gamesFinished > game) return table;
  const result = { names: state.names, totals: totals(state), winners: winners(state) };
  const stayers = table.players
    .map((player, lastSeat): Member => ({ ...player, lastSeat }))
    .filter((player) => !isFree(player));
  // Giving a name for the next game was their "I am in".
  const newcomers = table.queue.map(({ name, key }) => ({
    ...newMember(name, key),
    isReady: true,
  }));
  const entered = {
    ...table,
    queue: [],
    gamesFinished: game + 1,
    results: [...table.results, result].slice(-onlineLimits.results),
    wins: result.winners.map((seat) => state.names[seat]!).reduce(withWin, table.wins),
  };
  return withSeats(entered, newcomers.reduce(withPersonAdded, stayers));
}

/** The table with all of that brought up to date. Doing it twice is doing it once. */
export function settled(given: HostedTable, now: number): HostedTable {
  let table = withGameEntered(given);
  table = withOwner(table);
  table = withPresence(table, now);
  table = withRequestGranted(table, now);
  table = step(table, { type: 'refresh' }, now).table;
  // A round can be over as it is dealt, and the game with it.
  return withGameEntered(table) === table ? table : settled(table, now);
}

/** The next time at which a settled table changes by itself. */
export function nextChangeAt(table: HostedTable): number {
  const { task, overdueAt } = dueAt(table);
  const times = [task?.time];
  // The rest only matters to someone who is looking, and is worked out whenever someone comes.
  if (table.visitors.length > 0) {
    times.push(overdueAt ?? undefined);
    for (const [seat, { absence, isAway }] of table.players.entries()) {
      times.push(isAway ? undefined : absence?.awayAt, grantTimeOf(table, seat) ?? undefined);
    }
  }
  return Math.min(expiryOf(table), ...times.filter((time) => time !== undefined));
}
