import { type Hint, hintAsync } from '../ai/advice/hint.js';
import { readEngine } from '../ai/match/play.js';
import { type AsyncStrategy, readStrategy, type Strategy } from '../ai/strategy.js';
import { type Engine, engineOf } from '../engine.js';
import { readAnyState } from '../game/validate/read-state.js';
import type { GameState } from '../game/state.js';
import {
  checkCallback,
  invalid,
  readChoice,
  readList,
  readRecord,
  readWhole,
} from '../base/input.js';
import type { PlayerView } from '../view/view.js';
import { readWords, type WordsOptions } from '../words/say.js';

/** Who plays a seat: someone at the screen, or any computer player. */
export type Player = 'person' | Strategy | AsyncStrategy;

/** The game, who plays it, and how. */
export interface SessionOptions extends WordsOptions {
  /** From `createGame` or `loadGame`. */
  readonly state: GameState;
  /** One for each seat. `hard` and `computer` think in slices, and do not hold the thread. */
  readonly seats: readonly Player[];
  /** The variant's engine, if the game is of one. */
  readonly engine?: Engine | undefined;
  /** The least time that a computer's move takes, so that it can be followed. The default is 600. */
  readonly paceMs?: number | undefined;
  /** Whether to draw and pass for a person who has no choice. The default is `false`. */
  readonly skipForced?: boolean | undefined;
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

const KEYS = ['state', 'seats', 'engine', 'paceMs', 'skipForced', 'timeoutMs', 'hint', 'words'];

/** A timer of any longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function readPlayer(who: unknown, field: string): Player {
  if (typeof who !== 'string') return readStrategy<Strategy>(who, field);
  if (who === 'person') return who;
  throw invalid('invalid-strategy', field, who, "'person', or a computer player such as medium()");
}

function readTime(ms: unknown, field: string): number {
  return readWhole(typeof ms === 'number' ? Math.ceil(ms) : ms, field, 0, LONGEST_TIMER_MS);
}

export function readOptions(options: SessionOptions) {
  readRecord(options, 'options', KEYS);
  const { engine, paceMs = 600, timeoutMs = 10_000, skipForced = false, words } = options;
  readEngine(engine);
  checkCallback(options.hint, 'hint');
  const state = readAnyState(options.state);
  const count = state.names.length;
  return {
    state,
    seats: readList(options.seats, 'seats', [count, count], readPlayer, 'invalid-strategy'),
    engine: engine ?? engineOf(null),
    paceMs: readTime(paceMs, 'paceMs'),
    timeoutMs: readTime(timeoutMs, 'timeoutMs'),
    skipForced: readChoice(skipForced, 'skipForced', [true, false]),
    say: readWords(words),
    hint: options.hint ?? ((view, { signal }) => hintAsync(view, { engine, words, signal })),
  };
}

export type Settings = ReturnType<typeof readOptions>;
