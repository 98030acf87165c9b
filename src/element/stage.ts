// What each part of the table is given: the scene, the nodes, and what lies over the board.

import type { Tile } from '../core/tiles/tile.js';
import type { Point } from '../ui/layout/geometry.js';
import type { Viewport } from './board/viewport.js';
import type { ShadowDom } from './browser.js';
import { onlineOf, type Scene, type Selection } from './scene.js';

export interface Stage {
  readonly element: HTMLElement;
  readonly scene: Scene;
  readonly dom: ShadowDom;
  readonly viewport: Viewport;
  readonly screens: Screens;
  /** Where the player let go of the tile that they are playing, for it to slide from. */
  letGo: { readonly tile: Tile; readonly point: Point } | null;
  /** The player has begun something new, so an open screen and the game's error are done with. */
  select(selection: Selection): void;
  setHintShown(isShown: boolean): void;
}

/** The props of most components. */
export interface OnStage {
  readonly stage: Stage;
}

export function heldTile({ dom }: Stage, tile: Tile | null | undefined): HTMLElement | null {
  return tile ? dom.find(`.row [value="${tile}"]`) : null;
}

/** The screens that the player opens. The summaries come by themselves. */
export type OpenedScreen = 'rules' | 'scores' | 'undo-question' | 'room' | 'chat';
export type ScreenName = OpenedScreen | 'round-end' | 'game-end';

/** A summary waits until the last tile has been seen to land. */
const SUMMARY_DELAY_MS = 900;

/** Tells one end of a round from any other. It is `null` during play, and for a bare table. */
function endingOf(scene: Scene | null): string | null {
  if (!scene || scene.isBare || scene.view.phase === 'playing') return null;
  return `${scene.snapshot.game} ${scene.view.step}`;
}

/** A person's seat at an online table, or whether they have one in its next game. */
function placeIn(scene: Scene | null): number | boolean | undefined {
  const online = scene && onlineOf(scene);
  return online?.seat ?? online?.isNext;
}

/** Which screen lies over the board, if any. */
export class Screens {
  summary: 'none' | 'coming' | 'shown' | 'closed' = 'none';
  opened: OpenedScreen | null = null;
  /** What had the focus when the player opened a screen, and gets it back. */
  private opener: HTMLElement | null = null;
  private isGameOver = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private shadow: ShadowRoot,
    private onChange: () => void,
  ) {}

  get current(): ScreenName | null {
    if (this.opened) return this.opened;
    if (this.summary !== 'shown') return null;
    return this.isGameOver ? 'game-end' : 'round-end';
  }

  update(scene: Scene | null, before: Scene | null): void {
    const isQuestionSettled =
      this.opened === 'undo-question' &&
      (scene?.view.step !== before?.view.step || !scene?.snapshot.undo);
    const isAnotherGame =
      scene?.game !== before?.game || scene?.snapshot.game !== before?.snapshot.game;
    // Someone who has got a place in a game that is under way wants to see it.
    const hasComeIn = placeIn(scene) !== placeIn(before) && scene?.view.phase !== 'game-over';
    if (isAnotherGame || isQuestionSettled || hasComeIn) this.opened = null;
    this.isGameOver = scene?.view.phase === 'game-over';

    if (endingOf(scene) === endingOf(before)) return;
    clearTimeout(this.timer);
    if (endingOf(scene) === null) this.summary = 'none';
    else if (before?.view.phase !== 'playing') this.summary = 'shown';
    else {
      this.summary = 'coming';
      this.timer = setTimeout(() => this.showSummary(), SUMMARY_DELAY_MS);
    }
  }

  /** Opens a screen, or closes it if it is open. */
  toggle(name: OpenedScreen): void {
    if (this.opened === name) return this.close();
    this.opener = this.shadow.activeElement as HTMLElement | null;
    this.opened = name;
    this.onChange();
  }

  /** Makes way for a move, without rendering. A summary stays, as there is no move to make then. */
  dropOpened(): void {
    this.opened = null;
  }

  showSummary(): void {
    this.summary = 'shown';
    this.onChange();
  }

  close(): void {
    const opener = this.opened && this.opener;
    if (this.opened) this.opened = null;
    else if (this.summary === 'shown') this.summary = 'closed';
    this.onChange();
    opener?.focus({ preventScroll: true });
  }
}
