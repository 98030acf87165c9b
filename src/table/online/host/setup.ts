// Setting a table up for its next game.

import { ChickenFootError } from '../../../core/base/errors.js';
import { invalid, readList, readWhole } from '../../../core/base/input.js';
import { frozenCopy } from '../../../core/game/validate/ownership.js';
import { maxPlayers, readRules, resolveRules } from '../../../core/rules/resolve.js';
import { centersOf, MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from '../../../core/rules/rules.js';
import { isBetweenGames, LONGEST_TIMER_MS } from '../../machine/table.js';
import { tableError } from '../errors.js';
import { onlineLimits } from '../limits.js';
import type { RequestDetails } from '../protocol.js';
import { type HostedTable, type Member, newMember } from './hosted-table.js';
import { withSeats } from './seating.js';

/** Whether the hands fit the set depends on who comes, so that is checked in full at the start. */
function readTableRules(given: unknown): RulesInput {
  const rules = given as RulesInput;
  // No table could be dealt to, and this says why.
  if (maxPlayers(rules) === 0) resolveRules(rules, MIN_PLAYERS);
  const { length } = centersOf(readRules(rules, maxPlayers(rules)));
  if (length <= onlineLimits.rounds) return frozenCopy(rules, 'rules');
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

/** The computers that are there keep their seats, and any more sit down last. */
function withComputers(players: readonly Member[], given: unknown): Member[] {
  const skills = readList(given, 'computers', [0, MAX_PLAYERS], readSkill);
  const kept = players.flatMap((player) => {
    if (player.skill === null) return player;
    const skill = skills.shift();
    return skill === undefined ? [] : { ...player, skill };
  });
  if (kept.length + skills.length > MAX_PLAYERS) throw tableError('table-full');
  return [...kept, ...skills.map((skill) => newMember('', null, skill))];
}

function inOrder(players: readonly Member[], given: unknown): Member[] {
  const readSeat = (seat: unknown, field: string) => readWhole(seat, field, 0, players.length - 1);
  const order = readList(given, 'order', [0, players.length], readSeat);
  if (new Set(order).size < order.length) {
    throw invalid('invalid-argument', 'order', given, 'each seat at most once');
  }
  const rest = players.filter((_, seat) => !order.includes(seat));
  return [...order.map((seat) => players[seat]!), ...rest];
}

function readTurnMs(given: unknown): number | null {
  return given === null ? null : readWhole(given, 'turnMs', 1, LONGEST_TIMER_MS);
}

export function withSetup(table: HostedTable, given: RequestDetails['set-up']): HostedTable {
  if (!isBetweenGames(table)) throw tableError('already-started');
  const rules = given.rules === undefined ? table.rules : readTableRules(given.rules);
  const turnMs = given.turnMs === undefined ? table.turnMs : readTurnMs(given.turnMs);
  let { players } = table;
  if (given.computers !== undefined) players = withComputers(players, given.computers);
  if (given.order !== undefined) players = inOrder(players, given.order);
  return withSeats({ ...table, rules, turnMs }, players);
}
