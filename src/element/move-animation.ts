// Shows where each tile came from: a played one from its seat, and a drawn one from the boneyard.

import type { GameEvent } from '../core/game/actions.js';
import type { Tile } from '../core/tiles/tile.js';
import type { Point } from '../ui/layout/geometry.js';
import type { Viewport } from './board/viewport.js';
import { slideIn, slideOut } from './browser/motion.js';
import type { HandRow } from './hand/hand-row.js';
import { findSeat } from './seat-list.js';
import type { ShadowDom } from './shadow-dom.js';

/** The player's own move needs no time to be noticed. */
const OWN_MOVE_MS = 250;
const OTHER_MOVE_MS = 600;

interface AnimatedParts {
  readonly dom: ShadowDom;
  readonly viewport: Viewport;
  readonly hand: HandRow;
}

function offsetBetween({ coordinates }: ShadowDom, from: Element, to: Element): Point {
  const start = coordinates.middleOf(from);
  const end = coordinates.middleOf(to);
  return { x: end.x - start.x, y: end.y - start.y };
}

function animateDraw({ dom, hand }: AnimatedParts, seat: number, tile: Tile | null): void {
  const held = hand.findTile(tile);
  const faceDown = dom.find('.drawn-tile')!;
  if (held) slideIn(held, offsetBetween(dom, held, faceDown), OWN_MOVE_MS);
  else slideOut(faceDown, offsetBetween(dom, faceDown, findSeat(dom, seat)), OTHER_MOVE_MS);
}

/** @param playedFrom - Where the player let go of the tile, if this is a play of their own. */
export function animateEvent(
  parts: AnimatedParts,
  event: GameEvent,
  playedFrom: Point | null,
): void {
  const { dom, viewport } = parts;
  if (event.type === 'played') {
    const from = playedFrom ?? dom.coordinates.middleOf(findSeat(dom, event.seat));
    viewport.slideTileIn(event.tile, from, playedFrom ? OWN_MOVE_MS : OTHER_MOVE_MS);
  } else if (event.type === 'drew') {
    animateDraw(parts, event.seat, event.tile);
  } else if (event.type === 'missed-call') {
    for (const tile of event.tiles ?? [null]) animateDraw(parts, event.seat, tile);
  }
}
