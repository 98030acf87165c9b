// The hints for the view on the screen.

import type { Hint } from '../../ai/advice/hint.js';
import { unlessAborted } from '../../ai/match/waiting.js';
import { ChickenFootError } from '../../core/base/errors.js';
import { refusalOfTiming } from '../../core/game/legal.js';
import type { PublicState } from '../../core/game/state.js';
import type { PlayerView } from '../../core/view/view.js';
import { asChickenFootError, type Problem } from './problem.js';

/** Ranks the moves, best first, and stops if the signal fires. */
type Search = (signal: AbortSignal) => Promise<readonly Hint[]>;

export interface HintKeeper {
  /** The members of a snapshot that tell of hints. */
  current(): { readonly hints: readonly Hint[] | null; readonly isHinting: boolean };
  /** Starts the search, unless it is under way or has answered. */
  ask(view: PlayerView, source: Search): Promise<readonly Hint[]>;
  /** Forgets the hints and cancels any search, without calling `onChange`. */
  clear(): void;
}

export function notAtScreen({ round, names }: PublicState): ChickenFootError {
  const seat = round.turn;
  const message = `Seat ${seat} is on turn, and its person is not at the screen or it has none.`;
  const facts = { type: 'out-of-turn', seat, name: names[seat]! } as const;
  return new ChickenFootError('not-your-seat', message, { facts });
}

/** @param onChange - Called when a search starts or ends, with the problem if there was one. */
export function createHintKeeper(onChange: (problem: Problem | null) => void): HintKeeper {
  let hints: readonly Hint[] | null = null;
  let search: { controller: AbortController; answer: Promise<readonly Hint[]> } | null = null;

  async function find(source: Search, signal: AbortSignal) {
    let found: readonly Hint[] | null = null;
    let problem: Problem | null = null;
    try {
      found = Object.freeze([...(await unlessAborted(signal, () => source(signal)))]);
    } catch (error) {
      problem = { cause: asChickenFootError(error), isHint: true };
    }
    if (signal.aborted) return [];
    hints = found;
    // After a failure, asking again searches again.
    if (problem) search = null;
    onChange(problem);
    return found ?? [];
  }

  return {
    current: () => ({ hints, isHinting: search !== null && hints === null }),
    ask(view, source) {
      if (search) return search.answer;
      if (view.legalActions.length === 0) {
        onChange({ cause: refusalOfTiming(view, { type: 'play' }) ?? notAtScreen(view) });
        return Promise.resolve([]);
      }
      const controller = new AbortController();
      const answer = find(source, controller.signal);
      search = { controller, answer };
      onChange(null);
      return answer;
    },
    clear() {
      search?.controller.abort();
      search = null;
      hints = null;
    },
  };
}
