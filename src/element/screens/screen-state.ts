// Which screen lies over the board, if any.

import type { Scene } from '../scene.js';

/** The screens that the player opens. The summaries come by themselves. */
export type OpenedScreen = 'rules' | 'scores' | 'undo-question';
export type ScreenName = OpenedScreen | 'round-end' | 'game-end';

/** A summary waits until the last tile has been seen to land. */
const SUMMARY_DELAY_MS = 900;

/** Tells one end of a round from any other. It is `null` during play, and without a session. */
function endingOf(scene: Scene | null): string | null {
  if (!scene?.snapshot || scene.view.phase === 'playing') return null;
  return `${scene.snapshot.game} ${scene.view.step}`;
}

export class ScreenState {
  private opened: OpenedScreen | null = null;
  private summary: 'none' | 'coming' | 'shown' | 'closed' = 'none';
  private isGameOver = false;
  private timer: number | undefined;

  constructor(private onChange: () => void) {}

  get current(): ScreenName | null {
    if (this.opened) return this.opened;
    if (this.summary !== 'shown') return null;
    return this.isGameOver ? 'game-end' : 'round-end';
  }

  /** Whether the player has closed the summary to look at the board, and may want it back. */
  get isSummaryClosed(): boolean {
    return this.summary === 'closed' && !this.opened;
  }

  update(scene: Scene | null, before: Scene | null): void {
    const isQuestionSettled =
      this.opened === 'undo-question' && scene?.view.step !== before?.view.step;
    if (!scene?.snapshot || isQuestionSettled) this.opened = null;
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

  open(name: OpenedScreen): void {
    this.opened = name;
    this.onChange();
  }

  toggle(name: OpenedScreen): void {
    if (this.opened === name) this.close();
    else this.open(name);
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
    if (this.opened) this.opened = null;
    else if (this.summary === 'shown') this.summary = 'closed';
    this.onChange();
  }
}
