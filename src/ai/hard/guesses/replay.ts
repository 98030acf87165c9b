// Goes through a round's log on the kernel's table.

import { boardAsDealt } from '../../../game/effects.js';
import type { EventDetails, GameEvent } from '../../../game/events.js';
import { progressAfter } from '../../../game/turn.js';
import { sum } from '../../../lists.js';
import type { Rules } from '../../../rules/rules.js';
import { setSize } from '../../../tiles/tile.js';
import type { PlayerView } from '../../../view/view.js';
import { outerOf } from '../kernel/bits.js';
import { setBoneyardSize } from '../kernel/deal.js';
import { type Move, NoPlay, type Position, Rule, Style } from '../kernel/layout.js';
import { kernelStage, kernelTile, loadBoard } from '../kernel/load.js';
import { createPosition, handOf, keepTable, setTurn } from '../kernel/position.js';
import { lay, noteLack } from '../kernel/tiles.js';

export interface LoggedMove {
  readonly seat: number;
  readonly step: number;
  /** `NoPlay.none` if it tells nothing of the hand: a missed call, or a pass while a drawn tile waits. */
  readonly move: Move;
  /** How many tiles it brought into the hand. */
  readonly taken: number;
}

/** Leaves the hands alone. `visit` is called for each move, with the table as it stood before it. */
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
    const { step } = event;
    if (event.type === 'missed-call') {
      visit({ seat: event.seat, step, move: NoPlay.none, taken: event.count });
      boneyardSize -= event.count;
    } else if (event.type === 'played') {
      const move = kernelTile(event.tile, shownBy.get(event.end.split(':')[0]!));
      visit({ seat: event.seat, step, move, taken: 0 });
      lay(position, move);
      shownBy.set(event.tile, outerOf(move));
      latest = event;
    } else if (event.type === 'drew' || event.type === 'passed') {
      const { seat } = event;
      const stage = kernelStage(progressAfter(latest, seat, rules));
      const [made, taken] = event.type === 'drew' ? [NoPlay.draw, 1] : [NoPlay.pass, 0];
      const isWaiting = made === NoPlay.pass && position[Rule.mustWait + stage];
      visit({ seat, step, move: isWaiting ? NoPlay.none : made, taken });
      noteLack(position, handOf(seat), stage);
      boneyardSize -= taken;
      latest = event;
    }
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
  replayRound(position, round.events, rules, ({ seat, step, move, taken }) =>
    past.push({ seat, step, move, taken, table: keepTable(position, past.length) }),
  );
  setBoneyardSize(position, round.boneyardSize);
  setTurn(position, round.turn, kernelStage(round));
  return { position, past: past.reverse() };
}
