import {
  type EndId,
  fittingEnds,
  type GameState,
  type PlayerView,
  type Tile,
} from 'chickenfoot-dominoes';
import { useMemo, useState } from 'react';
import { YOU } from './session';
import { act } from './store';
import { useHint } from './useHint';

export type Turn = ReturnType<typeof useTurn>;

/** What you are in the middle of: the tile that you have picked up, and where it could go. */
export function useTurn(state: GameState, view: PlayerView) {
  const [touched, setTouched] = useState<{ view: PlayerView; tile: Tile } | null>(null);
  const { hint, isThinking, ask } = useHint(view);
  const isYours = view.legalActions.length > 0;
  const tile = touched?.view === view ? touched.tile : null;
  const hinted = hint?.action.type === 'play' ? hint.action : null;
  const endsFor = (one: Tile) => (isYours ? fittingEnds(view, one) : []);
  const picked = tile && endsFor(tile).length > 0 ? tile : null;

  const lit = useMemo(
    () => (picked ? fittingEnds(view, picked) : hinted ? [hinted.end] : []),
    [view, picked, hinted],
  );
  const play = (one: Tile, end: EndId) => act(state, { type: 'play', seat: YOU, tile: one, end });
  const pickUp = (one: Tile | null) => setTouched(one && isYours ? { view, tile: one } : null);

  return {
    isYours,
    picked,
    /** A tile that you tried, and that fits nowhere. */
    refused: picked ? null : tile,
    /** The tile that a lit end would take. */
    ready: picked ?? hinted?.tile ?? null,
    lit,
    hint,
    isThinking,
    endsFor,
    play,
    pickUp,
    tap(one: Tile) {
      const ends = endsFor(one);
      if (ends.length === 1) play(one, ends[0]!);
      else if (hinted?.tile === one && !picked) play(one, hinted.end);
      else pickUp(one === picked ? null : one);
    },
    askForHint() {
      pickUp(null);
      ask();
    },
  };
}
