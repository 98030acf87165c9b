// States and views come back to us through JSON, postMessage and stores, perhaps from an earlier
// release. Each public function reads its argument through here.

import { invalid, isRecord, isWhole } from '../../base/input.js';
import { OPTION_NAMES, withImpliedOptions } from '../../rules/options.js';
import { readRules } from '../../rules/resolve.js';
import type { Rules } from '../../rules/rules.js';
import { checkShape, newerFormat, type Shape, testOf } from '../../base/shape.js';
import { isOurs, undrafted } from './ownership.js';
import { type Additions, STATE_ADDITIONS, PUBLIC_STATE } from './state-shapes.js';
import { type GameState, STATE_FORMAT, type PublicState } from '../state.js';
import { checkVariant, type Hooks } from '../variant.js';

/**
 * Checks a state or a view, and fills in the members that an earlier release did not store.
 *
 * @param additions - The shape of what it has to hold besides the public table.
 */
export function readPublicState<T extends PublicState>(
  input: T,
  field = 'state',
  wanted = 'a state or a view, whole',
  additions?: Shape<Additions<T>>,
): T {
  if (isOurs(input)) return input;
  const table = undrafted(input);
  if (isOurs(table)) return table;
  if (isRecord(table) && isWhole(table.format, STATE_FORMAT + 1, Infinity)) {
    throw newerFormat(field, table.format);
  }
  checkShape(table, PUBLIC_STATE, field, wanted);
  if (additions) checkShape(table, additions, field, wanted);
  const part = inconsistentPart(table);
  if (part) throw invalid('invalid-state', `${field}.${part}`, table[part], wanted);
  return {
    ...table,
    rules: readStoredRules(table, field, wanted),
    round: { ...table.round, hasPlayed: table.round.hasPlayed ?? false },
  };
}

/** The part, if any, that has the right types but is empty or is for another number of seats. */
function inconsistentPart({
  names,
  round,
  results,
  startingTotals,
}: PublicState): keyof PublicState | null {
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

/** Stored rules hold every option, except any that was added after they were stored. */
export function readStoredRules(
  { rules: stored, names }: Pick<PublicState, 'rules' | 'names'>,
  field: string,
  wanted: string,
): Rules {
  const given = withImpliedOptions(stored);
  const rules = readRules(given, names.length);
  for (const name of OPTION_NAMES) {
    const isResolved = testOf((value) => typeof value === typeof rules[name]);
    checkShape(given[name], isResolved, `${field}.rules.${name}`, wanted);
  }
  return rules;
}

/** Checks a state of any variant. */
export function readAnyState(input: GameState): GameState {
  const wanted = 'a whole state, as createGame, reduce and loadGame return; a view will not do';
  const state = readPublicState(input, 'state', wanted, STATE_ADDITIONS);
  // `readPublicState` does not check what the library made itself, which could be a view.
  if (!('seed' in state)) checkShape(state, STATE_ADDITIONS, 'state', wanted);
  return state;
}

/** Checks a state, and that it is of this engine's variant. */
export function readState(hooks: Hooks, input: GameState): GameState {
  const state = readAnyState(input);
  checkVariant(hooks, state.variant, 'state');
  return state;
}
