// Plays whole games for the kit. The engine may be faulty, so a watchdog stops a game that never ends.

import { last } from '../core/base/values.js';
import { type Engine, engineOf } from '../core/engine.js';
import type { Action, HostAction } from '../core/game/actions.js';
import { createRandom } from '../core/game/deal/random.js';
import type { GameState } from '../core/game/state.js';
import { setSize } from '../core/tiles/tile.js';
import type { Setup } from './arbitraries/setups.js';
import { lawBroken, type LawBrokenError } from './laws/law.js';
import { missedCallDue, plannedCenters } from './model.js';

export const PLAIN = engineOf(null);

/** The few values that determine a whole game, which fast-check can shrink. */
export interface GameSpec {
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
export interface Playthrough {
  readonly engine: Engine;
  readonly start: GameState;
  readonly actions: (Action | HostAction)[];
  before: GameState | null;
  state: GameState;
}

export function startPlaythrough(engine: Engine, start: GameState): Playthrough {
  return { engine, start, actions: [], before: null, state: start };
}

export function advance(run: Playthrough, action: Action | HostAction): void {
  const next = run.engine.reduce(run.state, action);
  run.before = run.state;
  run.state = next;
  run.actions.push(action);
}

export function brokenAt(run: Playthrough, law: string, cause: unknown): LawBrokenError {
  const results: unknown = run.state?.results;
  return lawBroken(law, cause, run.start, run.actions, Array.isArray(results) ? results : []);
}

/** Gives a function to call before each action, which throws once no sound game could go on. */
function watchdog(run: Playthrough): () => void {
  const { rules, names } = run.start;
  let [rounds, moves, passes] = [1, 0, 0];
  return () => {
    const latest = last(run.actions)?.type;
    passes = latest === 'pass' ? passes + 1 : 0;
    if (latest === 'next-round') [rounds, moves] = [rounds + 1, 0];
    // A tile is drawn, laid and followed by a missed call once at most. A lap of passes is a block,
    // once a variant's `turnOrder` has come round to it.
    if (passes > names.length + 1 || (passes === 0 && ++moves > 3 * setSize(rules.set))) {
      throw brokenAt(run, 'everyRoundEnds', new Error('No round can go on for this long.'));
    }
    if (latest === 'next-round' && rounds > plannedCenters(rules).length) {
      throw brokenAt(run, 'gameEndsOnTime', new Error('The game outlasts its last round.'));
    }
  };
}

/** Plays a spec to its end, and stops at each state. */
export function* playGameSpec(engine: Engine, spec: GameSpec): Generator<Playthrough> {
  const { setup, seed, style, stopAt } = spec;
  const startingTotals = spec.startingTotals?.slice(0, setup.players);
  const run = startPlaythrough(engine, engine.createGame({ ...setup, seed, startingTotals }));
  const random = style === 0 ? () => 0 : createRandom(style);
  const checkProgress = watchdog(run);

  const hostActionDue = (): HostAction | null => {
    if (run.state.step === stopAt) return { type: 'end-game' };
    // Half of all last tiles go unannounced.
    return missedCallDue(run.state) && random() < 0.5 ? { type: 'missed-call' } : null;
  };
  const anyLegalAction = () => {
    const listed = engine.legalActions(run.state);
    return listed[Math.floor(random() * listed.length)]!;
  };

  for (yield run; run.state.phase !== 'game-over'; yield run) {
    checkProgress();
    const hostAction = hostActionDue();
    try {
      advance(run, hostAction ?? anyLegalAction());
    } catch (cause) {
      throw brokenAt(run, hostAction ? 'hostActionsAreJudged' : 'acceptedExactlyWhenListed', cause);
    }
  }
}
