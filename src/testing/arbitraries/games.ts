import { type Arbitrary, array, constant, nat, oneof, record } from 'fast-check';
import { invalid, readChoice, readRecord } from '../../core/base/input.js';
import { last } from '../../core/base/values.js';
import { type Engine, readEngine } from '../../core/engine.js';
import type { GameState } from '../../core/game/state.js';
import { MAX_PLAYERS } from '../../core/rules/rules.js';
import { type GameSpec, playGameSpec } from '../playthrough.js';
import { arbitrarySetup, SETUP_KEYS, type SetupConstraints } from './setups.js';

/** Which games to make. */
export interface GameConstraints extends SetupConstraints {
  /** The variant to play, from `createEngine`. */
  readonly engine?: Engine | undefined;
}

/**
 * A part of a round. In the first three, the round is still being played.
 *
 * - `'opening'`: the center is unfinished.
 * - `'mid-foot'`: a later double is unfinished.
 * - `'empty-boneyard'`: nothing is left to draw.
 * - `'round-over'`: a round has ended, and another is to come.
 */
export type Stage = 'opening' | 'mid-foot' | 'empty-boneyard' | 'round-over';

/** Which states to make. */
export interface StateConstraints extends GameConstraints {
  /** Left out, a state may be from anywhere in a game, its end included. */
  readonly stage?: Stage | undefined;
}

const STAGES: Record<Stage, (state: GameState) => boolean> = {
  opening: ({ phase, round: { board } }) =>
    phase === 'playing' && board.foot === board.tiles[0]!.tile,
  'mid-foot': ({ phase, round: { board } }) =>
    phase === 'playing' && board.foot !== null && board.foot !== board.tiles[0]!.tile,
  'empty-boneyard': ({ phase, round, rules }) =>
    phase === 'playing' && round.boneyard.length <= rules.reserve,
  'round-over': ({ phase }) => phase === 'round-over',
};

/** Games in a row that may miss a stage before it is taken to be out of reach. */
const MOST_MISSES = 1000;

export const GAME_KEYS = [...SETUP_KEYS, 'engine'];

/** A few rounds' worth of points, and a few rounds' worth of actions. */
const [MOST_STARTING_TOTAL, LATEST_STOP] = [300, 150];

/** Left out of most games. */
function sometimes<T>(value: Arbitrary<T>): Arbitrary<T | undefined> {
  return oneof({ withCrossShrink: true }, { weight: 3, arbitrary: constant(undefined) }, value);
}

export function arbitraryGameSpec({ players, rules }: SetupConstraints): Arbitrary<GameSpec> {
  const totals = array(nat(MOST_STARTING_TOTAL), {
    minLength: MAX_PLAYERS,
    maxLength: MAX_PLAYERS,
  });
  // A simpler setup has another deal, which may hide the failure. The seed shrinks after it, so that
  // each step of the seed gives the simpler setups another try.
  return record({
    setup: arbitrarySetup({ players, rules }),
    startingTotals: sometimes(totals),
    stopAt: sometimes(nat(LATEST_STOP)),
    style: nat(),
    seed: nat(),
  });
}

function statesOf(engine: Engine, spec: GameSpec): GameState[] {
  return Array.from(playGameSpec(engine, spec), (run) => run.state);
}

/**
 * A whole game, played at random, as its last state: `eventsSince`, `results` and `stateAt` give the
 * rest. It shrinks to two players and one round of `presets.standard`.
 *
 * @example
 * ```ts
 * import { winners } from 'chickenfoot-dominoes';
 * import { arbitraryGame } from 'chickenfoot-dominoes/testing';
 * import * as fc from 'fast-check';
 *
 * await fc.assert(fc.property(arbitraryGame(), (game) => winners(game).length > 0));
 * ```
 */
export function arbitraryGame(constraints: GameConstraints = {}): Arbitrary<GameState> {
  readRecord(constraints, 'constraints', GAME_KEYS);
  const engine = readEngine(constraints.engine);
  return arbitraryGameSpec(constraints).map((spec) => last(statesOf(engine, spec))!);
}

/**
 * A state that legal play reaches. It shrinks to an early state of a small, plain game.
 *
 * @throws `invalid-argument`, when a value is asked for, if 1,000 games in a row miss the stage.
 * @example
 * ```ts
 * import { openEnds, openFoot } from 'chickenfoot-dominoes';
 * import { arbitraryState } from 'chickenfoot-dominoes/testing';
 * import * as fc from 'fast-check';
 *
 * await fc.assert(
 *   fc.property(arbitraryState({ stage: 'mid-foot' }), (state) => {
 *     return openEnds(state).filter((end) => end.playable).length === openFoot(state)?.missing;
 *   }),
 * );
 * ```
 */
export function arbitraryState(constraints: StateConstraints = {}): Arbitrary<GameState> {
  const { stage } = readRecord(constraints, 'constraints', [...GAME_KEYS, 'stage']);
  const engine = readEngine(constraints.engine);
  const stages = Object.keys(STAGES) as Stage[];
  const isWanted = stage === undefined ? () => true : STAGES[readChoice(stage, 'stage', stages)];
  // fast-check's filter would go on for ever if the pinned options ruled the stage out.
  let misses = 0;
  return record({ spec: arbitraryGameSpec(constraints), place: nat() })
    .map(({ spec, place }) => {
      const wanted = statesOf(engine, spec).filter(isWanted);
      return wanted[place % wanted.length];
    })
    .filter((state): state is GameState => {
      misses = state ? 0 : misses + 1;
      if (misses < MOST_MISSES) return state !== undefined;
      misses = 0;
      const wanted = `another stage, or pin fewer options: ${MOST_MISSES} games in a row missed it`;
      throw invalid('invalid-argument', 'stage', stage, wanted);
    });
}
