// The focus follows the game, so that someone at the keyboard can play a round with Enter alone.

import type { Tile } from '../tiles/tile.js';
import { isOnTurn, isSameMoment, may, type Scene } from './scene.js';
import type { ShadowDom } from './shadow-dom.js';

/** Whether a node is one that moves are made with. The focus is never taken from any other. */
export function isMoveControl(dom: ShadowDom, node: Element | null): boolean {
  const area = node?.closest('.hand, .boneyard, .status, .cf-end');
  return Boolean(area && dom.shadow.contains(area));
}

/**
 * Puts the focus on the first thing that the player can act with.
 *
 * @param putBack - A tile that has just been put back, and should get the focus again.
 */
export function focusNextControl(dom: ShadowDom, scene: Scene, putBack?: Tile | null): void {
  const { view, picked, activeTile, hint } = scene;
  const tile = putBack ?? activeTile;
  const candidates = [
    picked && '.cf-lit',
    tile && `.row [value="${tile}"]`,
    hint?.action.type === 'draw' && '.boneyard',
    hint?.action.type === 'pass' && '[part~="pass"]',
    '[part~="fits"]',
    may(view, 'draw') && '.boneyard',
    '.status button:not([hidden])',
    '.scroller',
  ];
  const next = candidates.map((selector) => selector && dom.find(selector)).find(Boolean);
  if (next) next.focus({ preventScroll: true });
}

/** Moves the focus on after a change. `focused` is the move control that had it before. */
export function followWithFocus(
  dom: ShadowDom,
  focused: HTMLElement,
  before: Scene,
  scene: Scene,
): void {
  const isWaiting = !isOnTurn(scene.view) && scene.view.phase === 'playing';
  // Someone who looks through their hand while others play is left to it.
  if (isWaiting && focused.matches('.row > *') && focused.isConnected)
    focused.focus({ preventScroll: true });
  else if (!isSameMoment(before.view, scene.view)) focusNextControl(dom, scene);
  else if (before.picked !== scene.picked) focusNextControl(dom, scene, before.picked);
}
