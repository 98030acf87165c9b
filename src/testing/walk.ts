// Plays games with an engine that may be faulty, and so never trusts one to end.

import { type Engine, engineOf } from '../engine.js';
import type { Action, HostAction } from '../game/actions.js';
import { createRandom } from '../game/deal/random.js';
import type { GameState } from '../game/state.js';
import { invalid } from '../base/input.js';
import { last } from '../base/lists.js';
import { setSize } from '../tiles/tile.js';
import { lawBroken, type LawBrokenError } from './laws/law.js';
import { plannedCenters } from './model/model-game.js';
import { missedCallDue } from './model/model-turn.js';
import type { Setup } from './arbitraries/setups.js';

export const PLAIN = engineOf(null);

/** The functions that the laws call, which an engine has had since the first release. */
const NEEDED = [
  ...(['createGame', 'reduce', 'tryReduce', 'legalActions', 'whyRefused', 'openEnds'] as const),
  ...(['totals', 'winners', 'viewFor', 'tracker', 'scoreHand'] as const),
  ...(['saveGame', 'loadGame', 'undo'] as const),
];

export function readWholeEngine(engine: Engine | undefined): Engine {
  if (engine === undefined) return PLAIN;
  const lacking =
    engine?.name === undefined ? 'name' : NEEDED.find((key) => typeof engine[key] !== 'function');
  if (!lacking) return engine;
  throw invalid('invalid-variant', 'engine', engine, `one from createEngine: it lacks ${lacking}`);
}

/** A game in a form that can shrink. */
export interface Recipe {
  readonly setup: Setup;
  readonly seed: number;
  /** Seeds the choices. With 0, each is the first legal action. */
  readonly style: number;
  /** At least one for each seat. Any more are dropped. */
  readonly startingTotals?: readonly number[] | undefined;
  /** The step at which the host ends the game, if it lasts that long. */
  readonly stopAt?: number | undefined;
}

/** A game in progress, with our own record of it. */
export interface Walk {
  readonly engine: Engine;
  readonly start: GameState;
  readonly actions: (Action | HostAction)[];
  before: GameState | null;
  state: GameState;
}

export function walkFrom(engine: Engine, start: GameState): Walk {
  return { engine, start, actions: [], before: null, state: start };
}

export function advance(walk: Walk, action: Action | HostAction): void {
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
    const latest = last(walk.actions)?.type;
    passes = latest === 'pass' ? passes + 1 : 0;
    if (latest === 'next-round') [rounds, moves] = [rounds + 1, 0];
    // A tile is drawn, laid and followed by a missed call once at most. A lap of passes is a block.
    if (passes > names.length || (passes === 0 && ++moves > 3 * setSize(rules.set))) {
      throw brokenAt(walk, 'everyRoundEnds', new Error('No round can go on for this long.'));
    }
    if (latest === 'next-round' && rounds > plannedCenters(rules).length) {
      throw brokenAt(walk, 'gameEndsOnTime', new Error('The game outlasts its last round.'));
    }
  };
}

/** Plays a recipe to its end, and stops at each state. */
export function* playRecipe(engine: Engine, recipe: Recipe): Generator<Walk> {
  const { setup, seed, style, stopAt } = recipe;
  const startingTotals = recipe.startingTotals?.slice(0, setup.players);
  const walk = walkFrom(engine, engine.createGame({ ...setup, seed, startingTotals }));
  const random = style === 0 ? () => 0 : createRandom(style);
  const checkProgress = watchdog(walk);

  const hostActionDue = (): HostAction | null => {
    if (walk.state.step === stopAt) return { type: 'end-game' };
    // Half of all last tiles go unannounced.
    return missedCallDue(walk.state) && random() < 0.5 ? { type: 'missed-call' } : null;
  };
  const anyLegalAction = () => {
    const listed = engine.legalActions(walk.state);
    return listed[Math.floor(random() * listed.length)]!;
  };

  for (yield walk; walk.state.phase !== 'game-over'; yield walk) {
    checkProgress();
    const hostAction = hostActionDue();
    try {
      advance(walk, hostAction ?? anyLegalAction());
    } catch (cause) {
      throw brokenAt(
        walk,
        hostAction ? 'hostActionsAreJudged' : 'acceptedExactlyWhenListed',
        cause,
      );
    }
  }
}
