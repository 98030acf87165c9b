import { openEnds } from '../../core/game/board-queries.js';
import { carries, halvesOf, type Tile, tileSet } from '../../core/tiles/tile.js';
import { isPlayable, rebuildBoard } from '../model/model-board.js';
import { wordsFor } from '../model/model-turn.js';
import { expectSame, fail } from './expect.js';
import type { Moment } from './law.js';

export function tilesAreConserved({ state: { round, rules } }: Moment): void {
  const missing = new Set<Tile>(tileSet(rules.set));
  const down = round.board.tiles.map(({ tile }) => tile);
  for (const place of [down, ...round.hands, round.boneyard]) {
    for (const tile of place) {
      if (!missing.delete(tile)) fail(`${tile} is in two places, or is not of this set.`);
    }
  }
  for (const tile of missing) fail(`${tile} is not on the board, in a hand or in the boneyard.`);
}

export function joinsMatch({ state }: Moment): void {
  const { center, board } = state.round;
  const { tile, on, inner, outer } = board.tiles[0]!;
  const expected = { tile: `${center}-${center}`, on: null, inner: center, outer: center };
  expectSame('round.board.tiles[0]', { tile, on, inner, outer }, expected);
  const rebuilt = rebuildBoard(state, (placed, { ends }) => {
    const end = ends.get(placed.on!);
    if (!end) fail(`${placed.tile} is on ${placed.on}, which was not open.`);
    if (!carries(placed.tile, end.value)) fail(`${placed.tile} is on an end of ${end.value}.`);
    const [high, low] = halvesOf(placed.tile);
    if (placed.inner !== end.value || placed.outer !== (end.value === high ? low : high)) {
      fail(`${placed.tile} is on an end of ${end.value}, and does not lie with that half inward.`);
    }
  });
  expectSame('round.board.ends', board.ends, [...rebuilt.ends.values()]);
}

export function feetFreezeTheBoard({ state, engine }: Moment): void {
  const board = rebuildBoard(state, ({ tile, on }, { ends, foot }) => {
    if (foot && ends.get(on!)?.tile !== foot) {
      fail(`${tile} went on ${on} while ${foot} was unfinished.`);
    }
  });
  expectSame('round.board.foot', state.round.board.foot, board.foot);
  for (const action of engine.legalActions(state)) {
    const end = action.type === 'play' && board.ends.get(action.end);
    if (end && !isPlayable(end, board)) {
      fail(`${wordsFor(action)} is listed while ${board.foot} is unfinished.`);
    }
  }
  const ends = [...board.ends.values()].map((end) => ({
    id: end.id,
    value: end.value,
    playable: state.phase === 'playing' && isPlayable(end, board),
  }));
  expectSame('openEnds(state)', openEnds(state), ends);
}
