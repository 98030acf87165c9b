// Who sits where: coming, going, and setting the table up. Each function returns a new table, or
// throws the refusal.

import { ChickenFootError } from '../../../core/base/errors.js';
import { invalid, readList, readName } from '../../../core/base/input.js';
import { digest } from '../../../core/record/commitment.js';
import { maxPlayers, readRules, resolveRules } from '../../../core/rules/resolve.js';
import { centersOf, MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from '../../../core/rules/rules.js';
import { onlineLimits } from '../online-limits.js';
import type { RequestDetails } from '../protocol.js';
import { staleRequest, tableError } from '../table-errors.js';
import type { HostSettings } from './host-options.js';
import { type HostedTable, type Person, seatOfToken, withPerson, withRoom } from './room.js';

/** Far more than leave one table in an evening. It only keeps the list from growing without end. */
const MOST_REVOKED = 50;

function isSameName(a: string, b: string): boolean {
  return a.normalize('NFKC').toLowerCase() === b.normalize('NFKC').toLowerCase();
}

function newPerson(name: string, tokenHash: string): Person {
  return { name, tokenHash, awayAt: null, isAway: false, waitsForDeal: false, isReady: false };
}

/** A computer plays the rest of the round, so that no one can see a hand by taking its seat. */
function withFreeSeatTaken({ engine }: HostSettings, table: HostedTable, person: Person) {
  const { people } = table.room;
  const free = people.filter(({ tokenHash }) => tokenHash === null);
  const chosen = free.find(({ name }) => isSameName(name, person.name)) ?? free[0];
  if (!chosen || !table.state) throw tableError('game-started');
  const seat = people.indexOf(chosen);
  const names = table.state.names.map((name, at) => (at === seat ? person.name : name));
  // Loading it again spares every later use of the renamed state a replay.
  const state = engine.loadGame(engine.saveGame({ ...table.state, names }));
  return withPerson({ ...table, state }, seat, { ...person, waitsForDeal: true });
}

function withNewcomer(settings: HostSettings, table: HostedTable, given: string, hash: string) {
  const { people, computers } = table.room;
  const person = newPerson(readName(given.trim(), 'name', 'invalid-players'), hash);
  if (people.some(({ name, tokenHash }) => tokenHash !== null && isSameName(name, person.name))) {
    throw tableError('name-taken');
  }
  if (table.state) return withFreeSeatTaken(settings, table, person);
  if (people.length + computers.length >= MAX_PLAYERS) throw tableError('table-full');
  return withRoom(table, { people: [...people, person] });
}

/** The table with a seat for this token. Asking again for a seat that it has changes nothing. */
function withSeatFor(
  settings: HostSettings,
  table: HostedTable,
  hash: string,
  name: string | null,
) {
  if (seatOfToken(table.room, hash) !== null) return table;
  if (name === null || table.room.revoked.includes(hash)) throw tableError('seat-lost');
  return withNewcomer(settings, table, name, hash);
}

/** Lets a connection in. If it asks for a seat and cannot have one, it watches, and is told why. */
export function afterHello(
  settings: HostSettings,
  before: HostedTable,
  connection: string,
  { token, name }: RequestDetails['hello'],
): { table: HostedTable; whyNoSeat: ChickenFootError | null } {
  let table = before;
  let tokenHash = null;
  let whyNoSeat = null;
  if (token !== null) {
    const hash = digest('chickenfoot-token-1', token);
    try {
      table = withSeatFor(settings, before, hash, name);
      tokenHash = hash;
    } catch (error) {
      if (!(error instanceof ChickenFootError)) throw error;
      whyNoSeat = error;
    }
  }
  const others = table.room.visitors.filter(({ id }) => id !== connection);
  const watchers = others.filter((visitor) => visitor.tokenHash === null);
  if (tokenHash === null && watchers.length >= onlineLimits.watchers) {
    throw tableError('too-many-connections');
  }
  const visitors = [...others, { id: connection, tokenHash }];
  return { table: withRoom(table, { visitors }), whyNoSeat };
}

/** The oldest connections with the same token as this one, if it has too many. */
export function tabsOverLimit({ room: { visitors } }: HostedTable, connection: string): string[] {
  const hash = visitors.find(({ id }) => id === connection)?.tokenHash;
  const tabs = hash ? visitors.filter(({ tokenHash }) => tokenHash === hash) : [];
  return tabs.slice(0, -onlineLimits.tabs).map(({ id }) => id);
}

/** Revokes a seat's token. Before the start the seat goes; after it, the seat is free to take. */
export function withSeatGivenUp(table: HostedTable, seat: number): HostedTable {
  const { people, visitors, revoked } = table.room;
  const hash = people[seat]!.tokenHash!;
  const emptied = table.state
    ? withPerson(table, seat, { tokenHash: null, isReady: false })
    : withRoom(table, { people: people.filter((_, at) => at !== seat) });
  return withRoom(emptied, {
    revoked: [...revoked, hash].slice(-MOST_REVOKED),
    visitors: visitors.map((one) => (one.tokenHash === hash ? { ...one, tokenHash: null } : one)),
  });
}

export function afterFreeSeat(table: HostedTable, { seat, name }: RequestDetails['free-seat']) {
  const person = table.room.people[seat];
  if (person && person.name !== name) throw staleRequest(table.state?.step ?? 0);
  if (person?.tokenHash === null) return table;
  if (!person?.isAway) throw tableError('seat-in-use');
  return withSeatGivenUp(table, seat);
}

/** Whether the hands fit the set depends on who comes, so that is checked in full at the start. */
function readTableRules(given: unknown): RulesInput {
  const rules = given as RulesInput;
  // No table could be dealt to, and this says why.
  if (maxPlayers(rules) === 0) resolveRules(rules, MIN_PLAYERS);
  const { length } = centersOf(readRules(rules, maxPlayers(rules)));
  if (length <= onlineLimits.rounds) return rules;
  const max = onlineLimits.rounds;
  throw new ChickenFootError('limit-exceeded', `An online game has at most ${max} rounds.`, {
    field: 'rules.rounds',
    facts: { type: 'too-long', max },
  });
}

function readSkill(skill: unknown, field: string): number {
  if (typeof skill === 'number' && skill >= 0 && skill <= 100) return skill;
  const facts = { type: 'out-of-range', min: 0, max: 100 } as const;
  throw invalid('invalid-argument', field, skill, 'a skill from 0 to 100', facts);
}

export function afterSetUp(table: HostedTable, given: RequestDetails['set-up']): HostedTable {
  if (table.state) throw tableError('already-started');
  const { rules = table.room.rules, computers = table.room.computers } = given;
  const skills = readList(computers, 'computers', [0, MAX_PLAYERS], readSkill);
  if (table.room.people.length + skills.length > MAX_PLAYERS) throw tableError('table-full');
  return withRoom(table, { rules: readTableRules(rules), computers: skills });
}
