import { ChickenFootError } from '../base/errors.js';
import {
  checkLimit,
  invalid,
  isRecord,
  isWhole,
  limits,
  readChoice,
  readList,
  readRecord,
  readWhole,
} from '../base/input.js';
import { counted } from '../base/text.js';
import { deepFreeze } from '../base/values.js';
import { MAX_SET, setSize } from '../tiles/tile.js';
import { OPTION_NAMES, type OptionName, type OptionRow, OPTIONS } from './options.js';
import { MAX_PLAYERS, MIN_PLAYERS, type Rules, type RulesInput } from './rules.js';

const CODE = 'invalid-rules';

/**
 * Checks each option and fills in the rest. Without `players`, as when scoring a hand, a table of
 * hand sizes resolves to its first entry.
 */
export function readRules(input: unknown = {}, players?: number): Rules {
  const given = readRecord(input, 'rules', OPTION_NAMES, CODE);
  const read: Record<string, unknown> = {};
  for (const name of OPTION_NAMES) {
    const value = given[name] === undefined ? OPTIONS[name].standard : given[name];
    if (name === 'rounds') read[name] = readRounds(value, read.set as number);
    else if (name === 'handSize') read[name] = readHandSize(value, given.center, players);
    else read[name] = readOption(name, value);
  }
  const rules = read as unknown as Rules;
  checkConflicts(rules);
  return deepFreeze(rules);
}

function readOption(name: OptionName, value: unknown): unknown {
  const { values, range, special }: OptionRow = OPTIONS[name];
  const field = `rules.${name}`;
  if (values) return readChoice(value, field, values, CODE);
  return value === special ? value : readWhole(value, field, ...range!, CODE);
}

function readRounds(value: unknown, set: number): Rules['rounds'] {
  const field = 'rules.rounds';
  if (value === 'all' || isWhole(value, 1, set + 1)) return value;
  if (!Array.isArray(value)) {
    const wanted = `'all', a count from 1 to ${set + 1}, or a list of centers`;
    throw invalid(CODE, field, value, wanted, { type: 'out-of-range', min: 1, max: set + 1 });
  }
  checkLimit(value.length, field, 'rounds');
  const readCenter = (center: unknown, name: string) => readWhole(center, name, 0, set, CODE);
  return readList(value, field, [1, limits.rounds], readCenter, CODE);
}

function readHandSize(value: unknown, center: unknown, players?: number): number {
  const field = 'rules.handSize';
  // A size too large for the set is left to `checkDealFits`, which can name the way out.
  if (isWhole(value, 1, Infinity)) return value;
  if (!isRecord(value)) {
    const facts = { type: 'out-of-range', min: 1, max: null } as const;
    throw invalid(CODE, field, value, 'a whole number, 1 or more', facts);
  }
  const most = Math.floor(dealable(MAX_SET, center ?? OPTIONS.center.standard) / MIN_PLAYERS);
  const counts = Object.keys(value);
  for (const count of counts) {
    if (!/^([2-9]|1[0-2])$/.test(count)) {
      throw invalid(CODE, field, count, 'a table whose keys are 2 to 12 players');
    }
    readWhole(value[count], `${field}[${count}]`, 1, most, CODE);
  }
  const count = players ?? Number(counts[0] ?? MIN_PLAYERS);
  if (count in value) return value[count] as number;
  const facts = { type: 'no-hand-size', players: count } as const;
  throw invalid(CODE, `${field}[${count}]`, undefined, `a size for ${count} players`, facts);
}

function checkConflicts(rules: Rules): void {
  if (rules.center !== 'set-aside' && rules.handSize < 2) {
    const wanted = `2 or more with center: '${rules.center}'`;
    throw invalid(CODE, 'rules.handSize', 1, wanted, { type: 'hand-too-small' });
  }
  for (const option of ['firstLead', 'nextLead'] as const) {
    if (rules.center === 'highest-held' && rules[option] === 'most-matching') {
      const wanted = "another lead with center: 'highest-held', where the lead settles the center";
      throw invalid(CODE, `rules.${option}`, rules[option], wanted, { type: 'lead-needs-center' });
    }
  }
}

/** Tiles there are to deal. A center that is dealt counts toward the hands. */
function dealable(set: number, center: unknown): number {
  return setSize(set) - (center === 'set-aside' ? 1 : 0);
}

export function checkDealFits({ set, handSize, center }: Rules, players: number): void {
  const needed = players * handSize;
  const available = dealable(set, center);
  if (needed <= available) return;
  let larger = set;
  while (larger <= MAX_SET && dealable(larger, center) < needed) larger++;
  const fittingSet = larger > MAX_SET ? null : larger;
  const fittingHandSize = Math.floor(available / players);
  const sold = larger % 3 ? ` (${larger + 3 - (larger % 3)} is the one sold)` : '';
  throw new ChickenFootError(
    'deal-too-large',
    `${players} players with ${counted(handSize, 'tile')} each need ${needed} tiles, and a ` +
      `double-${set} set has ${available}${center === 'set-aside' ? ' after the center' : ''}. Use ` +
      (fittingSet ? `set: ${larger}${larger < MAX_SET ? ' or more' : ''}${sold}, or ` : '') +
      `handSize: ${fittingHandSize}.`,
    {
      field: 'rules.handSize',
      facts: { type: 'deal-too-large', players, handSize, set, fittingSet, fittingHandSize },
    },
  );
}

export function readPlayerCount(value: unknown): number {
  return readWhole(value, 'players', MIN_PLAYERS, MAX_PLAYERS, 'invalid-players');
}

/**
 * The rules that `createGame` would play under, or the error that it would throw. A settings form
 * can call it on every change, and mark the error's `field`.
 *
 * @throws `unknown-option`, `invalid-rules`, `invalid-players`, `deal-too-large`, `limit-exceeded`
 */
export function resolveRules(rules: RulesInput, players: number): Rules {
  const resolved = readRules(rules, readPlayerCount(players));
  checkDealFits(resolved, players);
  return resolved;
}

/** The most players that these rules can deal to, or 0 if they cannot even deal to two. */
export function maxPlayers(rules: RulesInput = {}): number {
  const table = isRecord(rules) && isRecord(rules.handSize) ? rules.handSize : undefined;
  if (table) readHandSize(table, rules.center);
  // One entry of a table may be too small for a dealt center while the others will do.
  const { set, handSize, center } = readRules(table ? { ...rules, handSize: 2 } : rules);
  const least = center === 'set-aside' ? 1 : 2;
  for (let players = MAX_PLAYERS; players >= MIN_PLAYERS; players--) {
    const size = table ? table[players] : handSize;
    if (size && size >= least && players * size <= dealable(set, center)) return players;
  }
  return 0;
}
