import { expectSame, fail, type Moment, throughJson } from './law.js';

export function answersRepeat(moment: Moment): void {
  const { state, before, engine, action } = moment;
  expectSame('Asked again, legalActions', engine.legalActions(state), engine.legalActions(state));
  if (before && action) expectSame('Reduced again, state', engine.reduce(before, action), state);
}

/** The path to the first part that is not frozen JSON, or `null`. */
function flawIn(value: unknown): string | null {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return null;
  if (typeof value !== 'object') return Number.isFinite(value) && !Object.is(value, -0) ? null : '';
  const isList = Array.isArray(value);
  const isPlain = isList || Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {}) === null;
  if (!isPlain || !Object.isFrozen(value)) return '';
  for (const key of Reflect.ownKeys(value)) {
    if (isList && key === 'length') continue;
    if (typeof key === 'symbol' || !Object.prototype.propertyIsEnumerable.call(value, key))
      return '';
    const flaw = flawIn((value as Record<string, unknown>)[key]);
    if (flaw !== null) return (isList ? `[${key}]` : `.${key}`) + flaw;
  }
  return null;
}

export function statesAreFrozenJson(moment: Moment): void {
  const { state, before, engine, action } = moment;
  for (const [name, value] of Object.entries({ state, view: engine.viewFor(state, 0) })) {
    const flaw = flawIn(value);
    if (flaw !== null) fail(`${name}${flaw} is not plain, frozen JSON.`);
  }
  if (!before || !action) return;
  const [copy, given] = throughJson([before, action] as const);
  expectSame('Reduced from a JSON copy, state', engine.reduce(copy, given), state);
  expectSame("After reduce, the caller's state", copy, before);
  expectSame("After reduce, the caller's action", given, throughJson(action));
  if ([copy, copy.round, given].some(Object.isFrozen)) fail("reduce froze the caller's objects.");
}

export function savesLoad({ state, before, engine }: Moment): void {
  if (state.sampled) return;
  expectSame('Saved and loaded, state', engine.loadGame(engine.saveGame(state)), state);
  if (before) expectSame('After undo, state', engine.undo(state), before);
}
