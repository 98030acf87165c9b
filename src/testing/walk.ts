// Plays games with an engine that may be faulty, and so never trusts one to end.

import { type Engine, engineOf } from '../engine.js';
import type { Action } from '../game/actions.js';
import { createRandom } from '../game/random.js';
import type { GameState } from '../game/state.js';
import type { Hooks } from '../game/variant.js';
import { invalid } from '../input.js';
import { setSize } from '../tiles/tile.js';
import { lawBroken, type LawBrokenError } from './laws/law.js';
import { plannedCenters } from './laws/model.js';
import type { Setup } from './arbitraries/setups.js';

const PLAIN = engineOf(null);

export function readWholeEngine(engine: Engine | undefined): Engine {
  if (engine === undefined) return PLAIN;
  const lacking = (Object.keys(PLAIN) as (keyof Engine)[]).find((key) =>
    key === 'name' ? engine?.name === undefined : typeof engine[key] !== 'function',
  );
  if (!lacking) return engine;
  throw invalid('invalid-variant', 'engine', engine, `one from createEngine: it lacks ${lacking}`);
}

/** Enough of an engine's variant to tell whose a state or a save is. */
export function namesake({ name }: Engine): Hooks {
  return name === null ? null : { name };
}

/** A game in a form that can shrink. */
export interface Recipe {
  readonly setup: Setup;
  readonly seed: number;
  /** Seeds the choices. With 0, each is the first legal action. */
  readonly style: number;
}

/** A game in progress, with our own record of it. */
export interface Walk {
  readonly engine: Engine;
  readonly start: GameState;
  readonly actions: Action[];
  before: GameState | null;
  state: GameState;
}

export function walkFrom(engine: Engine, start: GameState): Walk {
  return { engine, start, actions: [], before: null, state: start };
}

export function advance(walk: Walk, action: Action): void {
  const next = walk.engine.reduce(walk.state, action);
  walk.before = walk.state;
  walk.state = next;
  walk.actions.push(action);
}

export function brokenAt(walk: Walk, law: string, cause: unknown): LawBrokenError {
  const results: unknown = walk.state?.results;
  return lawBroken(law, cause, walk.start, walk.actions, Array.isArray(results) ? results : []);
}

/** Gives a function to call before each action, which throws once no sound game could go on. */
function watchdog(walk: Walk): () => void {
  const { rules, names } = walk.start;
  let [rounds, moves, passes] = [1, 0, 0];
  return () => {
    const last = walk.actions.at(-1)?.type;
    passes = last === 'pass' ? passes + 1 : 0;
    if (last === 'next-round') [rounds, moves] = [rounds + 1, 0];
    // A tile is drawn once and laid once at most, and a lap of passes would be a block.
    if (passes > names.length || (passes === 0 && ++moves > 2 * setSize(rules.set))) {
      throw brokenAt(walk, 'everyRoundEnds', new Error('No round can go on for this long.'));
    }
    if (last === 'next-round' && rounds > plannedCenters(rules).length) {
      throw brokenAt(walk, 'gameEndsOnTime', new Error('The game outlasts its last round.'));
    }
  };
}

/** Plays a recipe to its end, and stops at each state. */
export function* playRecipe(engine: Engine, { setup, seed, style }: Recipe): Generator<Walk> {
  const walk = walkFrom(engine, engine.createGame({ ...setup, seed }));
  const random = style === 0 ? () => 0 : createRandom(style);
  const checkProgress = watchdog(walk);
  for (yield walk; walk.state.phase !== 'game-over'; yield walk) {
    checkProgress();
    try {
      const listed = engine.legalActions(walk.state);
      advance(walk, listed[Math.floor(random() * listed.length)]!);
    } catch (cause) {
      throw brokenAt(walk, 'acceptedExactlyWhenListed', cause);
    }
  }
}
