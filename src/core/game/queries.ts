// What anyone can read off the board and the log.

import { readWhole } from '../base/input.js';
import { last } from '../base/values.js';
import { halvesOf, type Tile } from '../tiles/tile.js';
import type { GameEvent } from './actions.js';
import { type EndId, isFrozen, unplayedWith } from './board.js';
import type { PublicState } from './state.js';
import { canFinishFoot } from './turn.js';
import { readPublicState } from './validate/read-state.js';

/** A place where a tile could go. */
export interface OpenEnd {
  /** What a play names as its `end`. */
  readonly id: EndId;
  /** The number that a tile has to match. */
  readonly value: number;
  /** `false` while an unfinished double elsewhere freezes it, and once the round is over. */
  readonly playable: boolean;
}

/** Every open end, oldest first. Each unfilled side of a double is an end of its own. */
export function openEnds(stateOrView: PublicState): OpenEnd[] {
  const { phase, round } = readPublicState(stateOrView);
  return round.board.ends.map((end) => ({
    id: end.id,
    value: end.value,
    playable: phase === 'playing' && !isFrozen(end, round.board),
  }));
}

/** An unfinished double. */
export interface OpenFoot {
  /** The double. */
  readonly tile: Tile;
  /** Its number. */
  readonly value: number;
  /** Whether it is the center, whose tiles are called spokes and not toes. */
  readonly isCenter: boolean;
  /** How many more tiles it needs. */
  readonly missing: number;
  /** How many tiles with its number are not on the board. */
  readonly unplayed: number;
  /**
   * `false` when too few are left. Unless `deadFoot` is `'releases'`, the round can then only block,
   * or end with a seat going out.
   */
  readonly canFinish: boolean;
}

/** The center or the foot that freezes the board, or `null` if nothing does. */
export function openFoot(stateOrView: PublicState): OpenFoot | null {
  const { rules, round } = readPublicState(stateOrView);
  const { foot, ends } = round.board;
  if (!foot) return null;
  const [value] = halvesOf(foot);
  const missing = ends.filter((end) => end.tile === foot).length;
  const unplayed = unplayedWith(value, round.board, rules);
  const isCenter = value === round.center;
  const canFinish = canFinishFoot(missing, unplayed);
  return { tile: foot, value, isCenter, missing, unplayed, canFinish };
}

/**
 * What has happened after `step`, oldest first and across rounds. Without a step, everything: the
 * first deal is step 0 itself, so start a counter of what you have shown at -1. A
 * state's log names every drawn tile; a view's names only its own seat's.
 *
 * @example
 * ```ts
 * import { createGame, eventsSince, legalActions, reduce } from 'chickenfoot-dominoes';
 *
 * const before = createGame({ players: 2, seed: 1 });
 * const after = reduce(before, legalActions(before)[0]);
 * console.log(eventsSince(after, before.step)); // what to animate
 * ```
 */
export function eventsSince(stateOrView: PublicState, step = -1): GameEvent[] {
  const { history, round } = readPublicState(stateOrView);
  readWhole(step, 'step', -1, Number.MAX_SAFE_INTEGER);
  let first = history.length;
  while (first > 0 && last(history[first - 1]!)!.step > step) first--;
  const events = [...history.slice(first).flat(), ...round.events];
  return events.filter((event) => event.step > step);
}
