// The focus follows the game, so that someone at the keyboard can play a round with Enter alone.

import type { Tile } from '../core/tiles/tile.js';
import type { ShadowDom } from './browser.js';
import { isCallDue, isOnTurn, isSameMoment, may, type Scene } from './scene.js';

/** Whether a node is one that the game is played with. The game takes the focus from no other. */
export function isMoveControl(dom: ShadowDom, node: Element | null): boolean {
  const area = node?.closest('.hand, .boneyard, .status, .cf-end, .screen, .hand-over');
  return Boolean(area && dom.shadow.contains(area));
}

/** A node that is hidden, or replaced through its slot, has no box. */
const isDisplayed = (node: Element) => node.getClientRects().length > 0;

/**
 * Puts the focus on the first thing that the player can act with.
 *
 * @param putBack - A tile that has just been put back, and should get the focus again.
 */
export function focusNextControl(dom: ShadowDom, scene: Scene, putBack?: Tile | null): void {
  const { view, picked, activeTile, hint } = scene;
  const tile = putBack ?? activeTile;
  const selectors = [
    '.screen-buttons .primary',
    '.screen [part~="close"]',
    '.screen',
    '.hand-over',
    isCallDue(scene) && '.call',
    picked && '.cf-lit',
    tile && `.row [value="${tile}"]`,
    hint?.action.type === 'draw' && '.boneyard',
    hint?.action.type === 'pass' && '[part~="pass"]',
    '[part~="fits"]',
    may(view, 'draw') && '.boneyard',
    '.status-buttons button',
    '.scroller',
    '.frame',
  ];
  const next = selectors
    .flatMap((selector) => (selector ? dom.findAll(selector) : []))
    .find(isDisplayed);
  next?.focus({ preventScroll: true });
}

/** What was shown before a change, and what had the focus then. */
interface BeforeChange {
  readonly scene: Scene;
  /** The screen or the hand-over that lay over the board. */
  readonly layer: string;
  readonly focused: HTMLElement;
  readonly wasOnMoveControl: boolean;
}

/** Moves the focus on after a change, if the change calls for that. */
export function followWithFocus(
  dom: ShadowDom,
  before: BeforeChange,
  scene: Scene,
  layer: string,
): void {
  const { focused } = before;
  const isGone = !isDisplayed(focused) || focused.closest('[inert]') !== null;
  if (layer !== before.layer) return focusNextControl(dom, scene);
  // Someone who reads a screen, or looks through their hand while others play, is left to it.
  const isWaiting = !isOnTurn(scene.view) && scene.view.phase === 'playing' && !isCallDue(scene);
  const isBrowsing =
    focused.matches('.screen, .screen *') || (isWaiting && focused.matches('.row > *'));
  if (isBrowsing && !isGone) return focused.focus({ preventScroll: true });

  const hasMovedOn = !isSameMoment(before.scene.view, scene.view);
  if (before.wasOnMoveControl && !hasMovedOn && before.scene.picked !== scene.picked) {
    focusNextControl(dom, scene, before.scene.picked);
  } else if (isGone || (before.wasOnMoveControl && hasMovedOn)) {
    focusNextControl(dom, scene);
  }
}
