import type { Hint } from '../../ai/advice/hint.js';
import { readEngine } from '../../core/engine.js';
import { readStrategy } from '../../ai/strategy.js';
import { checkCallback, invalid, readList, readRecord } from '../../core/base/input.js';
import { type Engine, engineOf } from '../../core/engine.js';
import type { GameState } from '../../core/game/state.js';
import { readAnyState } from '../../core/game/validate/read-state.js';
import type { PlayerView } from '../../core/view/view.js';
import { readTime } from './pacing.js';
import type { Player, Preferences } from './playable.js';
import { readPreferences } from './preferences.js';

/** The game, who plays it, and how. */
export interface SessionOptions extends Preferences {
  /** From `createGame` or `loadGame`. */
  readonly state: GameState;
  /** One for each seat. `hard` and `computer` think in slices, and do not hold the thread. */
  readonly seats: readonly Player[];
  /** The variant's engine, if the game is of one. */
  readonly engine?: Engine | undefined;
  /**
   * How long a person has to `call` their last tile, under `rules.missedCall`. Left out, the session
   * does not judge the call.
   */
  readonly callMs?: number | undefined;
  /**
   * How long a computer player may think before it is reported as failed. The default is 10,000.
   * Its move still counts if it comes before the player is replaced.
   */
  readonly timeoutMs?: number | undefined;
  /** Where hints come from, such as a worker. The default is `hintAsync`, on this thread. */
  readonly hint?:
    | ((view: PlayerView, options: { readonly signal: AbortSignal }) => Promise<readonly Hint[]>)
    | undefined;
}

const KEYS = [
  ...['state', 'seats', 'engine', 'callMs', 'timeoutMs', 'hint'],
  ...['paceMs', 'skipForced', 'words'],
];

export function readPlayer(who: unknown, field: string): Player {
  if (typeof who !== 'string') return readStrategy(who, field);
  if (who === 'person') return who;
  throw invalid('invalid-strategy', field, who, "'person', or a computer player such as medium()");
}

export function readOptions(options: SessionOptions) {
  readRecord(options, 'options', KEYS);
  const { engine, callMs, timeoutMs = 10_000, paceMs, skipForced, words } = options;
  readEngine(engine);
  checkCallback(options.hint, 'hint');
  const state = readAnyState(options.state);
  const count = state.names.length;
  return {
    state,
    seats: readList(options.seats, 'seats', [count, count], readPlayer, 'invalid-strategy'),
    engine: engine ?? engineOf(null),
    callMs: callMs === undefined ? undefined : readTime(callMs, 'callMs'),
    timeoutMs: readTime(timeoutMs, 'timeoutMs'),
    preferences: readPreferences({ paceMs, skipForced, words }),
  };
}

export type Settings = ReturnType<typeof readOptions>;
