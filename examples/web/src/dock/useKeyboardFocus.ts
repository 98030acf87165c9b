import type { PlayerView, Tile } from 'chickenfoot-dominoes';
import { useEffect, useRef } from 'react';
import { litEnds } from '../table/screen';

/**
 * Keeps the focus where the next key is wanted, for someone who is playing by keyboard: on a lit
 * end while a tile is picked up, and otherwise on a tile that fits, or on the boneyard.
 */
export function useKeyboardFocus(view: PlayerView, picked: Tile | null): void {
  const isByKeyboard = useRef(false);
  const lastPicked = useRef<Tile | null>(null);

  useEffect(() => {
    const note = ({ type }: Event) => (isByKeyboard.current = type === 'keydown');
    const stop = new AbortController();
    for (const type of ['keydown', 'pointerdown']) {
      addEventListener(type, note, { capture: true, signal: stop.signal });
    }
    return () => stop.abort();
  }, []);

  useEffect(() => {
    const focused = document.activeElement;
    const isElsewhere = focused !== document.body && !focused?.closest('.hand, .boneyard');
    const putBack = document.querySelector(`.hand [data-tile="${lastPicked.current}"]`);
    lastPicked.current = picked;
    if (!isByKeyboard.current || isElsewhere) return;
    const next = document.querySelector<HTMLElement>(
      '.hand [aria-disabled="false"], .boneyard[aria-disabled="false"]',
    );
    (picked ? litEnds()[0] : (putBack?.closest('button') ?? next))?.focus();
  }, [view, picked]);
}
