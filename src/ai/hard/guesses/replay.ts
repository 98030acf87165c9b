// Goes through a round's log on the kernel's table.

import { boardAsDealt } from '../../../game/effects.js';
import type { EventDetails, GameEvent } from '../../../game/events.js';
import { mayPlay, progressAfter } from '../../../game/turn.js';
import { sum } from '../../../lists.js';
import type { Rules } from '../../../rules/rules.js';
import { setSize } from '../../../tiles/tile.js';
import type { PlayerView } from '../../../view/view.js';
import { outerOf } from '../kernel/bits.js';
import { setBoneyardSize } from '../kernel/deal.js';
import { type Move, NoPlay, type Position, Style } from '../kernel/layout.js';
import { kernelStage, kernelTile, loadBoard } from '../kernel/load.js';
import { createPosition, keepTable, setTurn } from '../kernel/position.js';
import { lay } from '../kernel/tiles.js';

export interface LoggedMove {
  readonly seat: number;
  readonly step: number;
  /** `NoPlay.none` for a missed call. */
  readonly move: Move;
  /** How many tiles it brought into the hand. */
  readonly taken: number;
}

/**
 * Leaves the hands alone. `visit` is called for each move, with the table as it stood before it. A
 * pass while a drawn tile waits tells nothing, and is left out.
 */
export function replayRound(
  position: Position,
  events: readonly GameEvent[],
  rules: Rules,
  visit: (logged: LoggedMove) => void,
): void {
  const dealt = events[0] as EventDetails['dealt'];
  const board = boardAsDealt(dealt, rules);
  loadBoard(position, board, rules);
  // An end's id is a tile, a colon and a side, and the end shows that tile's outer half.
  const shownBy = new Map<string, number>(board.tiles.map(({ tile, outer }) => [tile, outer]));
  let boneyardSize = setSize(rules.set) - board.tiles.length - sum(dealt.handSizes ?? []);
  let latest: GameEvent | undefined;
  for (const event of events) {
    setBoneyardSize(position, boneyardSize);
    const report = (seat: number, move: Move, taken = 0) => {
      visit({ seat, step: event.step, move, taken });
      boneyardSize -= taken;
    };
    if (event.type === 'played') {
      const play = kernelTile(event.tile, shownBy.get(event.end.split(':')[0]!));
      report(event.seat, play);
      lay(position, play);
      shownBy.set(event.tile, outerOf(play));
    }
    if (event.type === 'drew') report(event.seat, NoPlay.draw, 1);
    if (event.type === 'missed-call') report(event.seat, NoPlay.none, event.count);
    if (event.type === 'passed' && mayPlay(progressAfter(latest, event.seat, rules), rules)) {
      report(event.seat, NoPlay.pass);
    }
    latest = event;
  }
}

/** One move of a seat, to be made again with a guess at its hand. */
export interface PastMove extends LoggedMove {
  /** Where the position keeps the table as it stood before the move. */
  readonly table: number;
}

export interface LoadedRound {
  /** The view's table and turn, with empty hands. */
  readonly position: Position;
  /** Every seat's, from the last back. */
  readonly past: readonly PastMove[];
}

export function loadRound({ rules, round, names, seat }: PlayerView): LoadedRound {
  const styles = names.map((_, other) => (other === seat ? Style.tuned : Style.careful));
  const position = createPosition(rules, styles, round.events.length);
  const past: PastMove[] = [];
  replayRound(position, round.events, rules, (logged) =>
    past.push({ ...logged, table: keepTable(position, past.length) }),
  );
  setBoneyardSize(position, round.boneyardSize);
  setTurn(position, round.turn, kernelStage(round));
  return { position, past: past.reverse() };
}
