// What a seat may do, and who goes next. Where a variant has a hook, the model asks the hook itself.

import type { Action, HostAction, PlayAction } from '../../core/game/actions.js';
import type { GameState } from '../../core/game/state.js';
import type { Hooks } from '../../core/game/variant.js';
import { last } from '../../core/base/lists.js';
import { carries, isDouble, type Tile } from '../../core/tiles/tile.js';
import { isPlayable, rebuildBoard } from './model-board.js';
import { upTo } from './model-game.js';

/** How many tiles can still be drawn. */
function drawable({ round, rules }: GameState): number {
  return Math.max(0, round.boneyard.length - rules.reserve);
}

/** The plays that fit for a seat, on turn or not. */
function playsThatFit(hooks: Hooks, state: GameState, seat: number, drawn: Tile | null) {
  const { rules, round } = state;
  const hand = round.hands[seat]!;
  const board = rebuildBoard(state);
  const ends = [...board.ends.values()].filter((end) => isPlayable(end, board));
  const plays: PlayAction[] = [];
  for (const tile of hand) {
    if (rules.goOutOnDouble === 'forbidden' && hand.length === 1 && isDouble(tile)) continue;
    for (const end of ends) {
      if (carries(tile, end.value)) plays.push({ type: 'play', seat, tile, end: end.id });
    }
  }
  const context = { hand, board: round.board, rules, drawn };
  return plays.filter((play) => hooks?.allows?.(play, context) ?? true);
}

/** The legal actions, with plays first. */
export function actionsDue(hooks: Hooks, state: GameState): Action[] {
  const { phase, rules, round } = state;
  if (phase === 'game-over') return [];
  if (phase === 'round-over') return [{ type: 'next-round' }];
  const { turn: seat, hasDrawn, hasPlayed } = round;
  const plays = playsThatFit(hooks, state, seat, hasDrawn ? last(round.hands[seat]!)! : null);
  const draw: Action = { type: 'draw', seat };
  const pass: Action = { type: 'pass', seat };
  const canPlay = plays.length > 0;
  const canDraw = drawable(state) > 0;

  if (hasPlayed) return canPlay ? plays : [pass];
  if (!hasDrawn) {
    if (!canPlay) return [canDraw ? draw : pass];
    return canDraw && rules.draw === 'by-choice' ? [...plays, draw] : plays;
  }
  if (!canPlay) return [canDraw && rules.draw === 'until-playable' ? draw : pass];
  if (rules.drawnTile === 'waits') return [pass];
  return rules.drawnTile === 'may-keep' ? [...plays, pass] : plays;
}

export function isBlocked(hooks: Hooks, state: GameState): boolean {
  if (drawable(state) > 0) return false;
  const { turn, hasDrawn, hasPlayed, hands } = state.round;
  const isStuck = (seat: number) => playsThatFit(hooks, state, seat, null).length === 0;
  if (state.rules.block === 'one-stuck' && !hasDrawn && !hasPlayed && isStuck(turn)) return true;
  if (hooks?.turnOrder && last(state.round.events)?.type !== 'drew') {
    // The order has come back to a seat that has passed, and no seat of that lap can play.
    const passers = passersSinceLastPlay(state);
    const lapStart = passers.lastIndexOf(turn);
    if (lapStart >= 0 && passers.slice(lapStart).every(isStuck)) return true;
  }
  return upTo(hands.length).every(isStuck);
}

function passersSinceLastPlay({ round: { events } }: GameState): number[] {
  const since = events.slice(events.map(({ type }) => type).lastIndexOf('played') + 1);
  return since.flatMap((event) => (event.type === 'passed' ? [event.seat] : []));
}

/** The seat that follows another, in the state that its play or its pass has led to. */
export function seatFollowing(hooks: Hooks, seat: number, { round, rules }: GameState): number {
  const handSizes = round.hands.map((hand) => hand.length);
  const turnOrder = handSizes[seat] === 0 ? undefined : hooks?.turnOrder;
  const answer = turnOrder?.(seat, { handSizes, board: round.board, rules });
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return (answer ?? (seat + 1) % handSizes.length) + 0;
}

/** Who is to act in the state that a play has led to, and whether that is still the same turn. */
export function turnAfter(hooks: Hooks, play: PlayAction, state: GameState) {
  const { round, rules } = state;
  const { seat, tile, end } = play;
  const goesOn = rules.playAgain === 'always';
  const goesAgain = goesOn || (rules.playAgain === 'after-double' && isDouble(tile));
  const next = goesAgain ? seat : seatFollowing(hooks, seat, state);
  const handSizes = round.hands.map((hand) => hand.length);
  const context = { next, handSizes, board: round.board, rules };
  const nextSeat = handSizes[seat] === 0 ? undefined : hooks?.nextSeat;
  const turn = nextSeat?.({ type: 'play', seat, tile, end }, context) ?? next;
  return { turn, hasPlayed: goesOn && turn === next };
}

/** What a `'missed-call'` would do now, or `null` if the host may not make one. */
export function missedCallDue(state: GameState): { seat: number; tiles: Tile[] } | null {
  const { phase, step, round, rules } = state;
  const latest = round.events.find((event) => event.step === step);
  if (phase !== 'playing' || !rules.missedCall || latest?.type !== 'played') return null;
  if (round.hands[latest.seat]!.length !== 1) return null;
  const count = Math.min(rules.missedCall, drawable(state));
  return { seat: latest.seat, tiles: round.boneyard.slice(0, count) };
}

/** An action in words. Two actions are the same if their words are. */
export function wordsFor(action: Action | HostAction): string {
  if (action.type === 'next-round') return 'the next round';
  if (!('seat' in action)) return `the host's ${action.type}`;
  const what = action.type === 'play' ? `${action.tile} on ${action.end}` : action.type;
  return `seat ${action.seat}'s ${what}`;
}
