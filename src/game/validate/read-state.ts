// States and views come back to us through JSON, postMessage and stores, perhaps from an earlier
// release. Each public function reads its argument through here.

import { invalid, isRecord, isWhole } from '../../base/input.js';
import { OPTION_NAMES, withImpliedOptions } from '../../rules/options.js';
import { readRules } from '../../rules/resolve.js';
import type { Rules } from '../../rules/rules.js';
import { checkShape, newerFormat, type Shape } from '../../base/shape.js';
import { isOurs, undrafted } from './ownership.js';
import { SECRETS, TABLE } from './state-shapes.js';
import { type GameState, STATE_FORMAT, type Table } from '../state.js';
import { checkVariant, type Hooks } from '../variant.js';

/**
 * A state or a view to read, with whatever an earlier release left implied filled in.
 *
 * @param extra - The shape of what it has to hold besides the public table.
 */
export function readTable<T extends Table>(
  input: T,
  field = 'state',
  wanted = 'a state or a view, whole',
  extra: Shape = {},
): T {
  if (isOurs(input)) return input;
  const table = undrafted(input);
  if (isOurs(table)) return table;
  if (isRecord(table) && isWhole(table.format, STATE_FORMAT + 1, Infinity)) {
    throw newerFormat(field, table.format);
  }
  checkShape(table, TABLE, field, wanted);
  checkShape(table, extra, field, wanted);
  const misfit = partThatMisfits(table);
  if (misfit) throw invalid('invalid-state', `${field}.${misfit}`, table[misfit], wanted);
  return {
    ...table,
    rules: readStoredRules(table, field, wanted),
    round: { ...table.round, hasPlayed: table.round.hasPlayed ?? false },
  };
}

/** The part, if any, that is well shaped but not for this number of seats, or is empty. */
function partThatMisfits({ names, round, results, startingTotals }: Table): keyof Table | null {
  const isPerSeat = (list: unknown) => Array.isArray(list) && list.length === names.length;
  const isSeat = (seat: number | null) => seat === null || seat < names.length;
  const { hands = names, handSizes = names } = round as { hands?: unknown; handSizes?: unknown };
  const { tiles, ends } = round.board;
  const isWholeRound =
    round.events[0]?.type === 'dealt' &&
    tiles.length > 0 &&
    ends.length > 0 &&
    [hands, handSizes].every(isPerSeat) &&
    [round.turn, round.lead, ...tiles.map(({ seat }) => seat)].every(isSeat);
  if (!isWholeRound) return 'round';
  if (!results.every((result) => isPerSeat(result.scores) && isPerSeat(result.hands))) {
    return 'results';
  }
  return isPerSeat(startingTotals ?? names) ? null : 'startingTotals';
}

/** Stored rules are resolved, so only an option that came later may be missing from them. */
export function readStoredRules(
  { rules: stored, names }: Pick<Table, 'rules' | 'names'>,
  field: string,
  wanted: string,
): Rules {
  const given = withImpliedOptions(stored);
  const rules = readRules(given, names.length);
  for (const name of OPTION_NAMES) {
    const isResolved = (value: unknown) => typeof value === typeof rules[name];
    checkShape(given[name], isResolved, `${field}.rules.${name}`, wanted);
  }
  return rules;
}

/** A state to read, of any variant. */
export function readAnyState(input: GameState): GameState {
  const wanted = 'a whole state, as createGame, reduce and loadGame return; a view will not do';
  const state = readTable(input, 'state', wanted, SECRETS);
  // What we made skips the check of its shape, and may be a view.
  if (!('seed' in state)) checkShape(state, SECRETS, 'state', wanted);
  return state;
}

/** A state to read, which has to be of this engine's variant. */
export function readState(hooks: Hooks, input: GameState): GameState {
  const state = readAnyState(input);
  checkVariant(hooks, state.variant, 'state');
  return state;
}
