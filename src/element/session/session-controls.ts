// All that a session adds to the table: its state, and the templates that go in each place.

import { html, nothing } from 'lit-html';
import type { Scene } from '../scene.js';
import { ScreenState } from '../screens/screen-state.js';
import { screen } from '../screens/screens.js';
import type { ShadowDom } from '../shadow-dom.js';
import type { StatusExtras } from '../status-line.js';
import type { TapGuard } from '../tap-guard.js';
import { Countdown } from './countdown.js';
import { SessionActions, type SessionActionsHost } from './session-actions.js';
import {
  callButton,
  clock,
  handOver,
  header,
  retryButton,
  sessionTools,
} from './session-templates.js';
import { seatToReveal } from './snapshot-facts.js';

/** Pixels that a column of the score sheet needs, for a short name over three digits. */
const SCORE_COLUMN = 60;
/** The widest that a screen gets, as in screens.css. */
const WIDEST_SCREEN = 560;

export class SessionControls {
  readonly screens: ScreenState;
  private actions: SessionActions;
  private countdown: Countdown;

  /** @param onScreenChange - Called when the player opens or closes a screen, or a summary comes. */
  constructor(
    private dom: ShadowDom,
    private guard: TapGuard,
    host: Omit<SessionActionsHost, 'screens'>,
    onScreenChange: () => void,
  ) {
    this.screens = new ScreenState(onScreenChange);
    this.actions = new SessionActions({ ...host, screens: this.screens });
    this.countdown = new Countdown(() => dom.render());
  }

  /** The screen that is shown, or else the hand-over. The focus moves when this changes. */
  layerOf(scene: Scene): string {
    const seat = seatToReveal(scene);
    return this.screens.current ?? (seat === null ? '' : `hand-over ${seat} ${scene.view.step}`);
  }

  update(scene: Scene | null, before: Scene | null): void {
    this.screens.update(scene, before);
    this.countdown.runTo(scene?.snapshot?.deadline ?? null);
    if (!scene?.snapshot) return;
    const screenName = this.screens.current ?? '';
    this.guard.noteContent('screen', screenName);
    this.guard.noteContent('handOver', this.layerOf(scene));
    // The call's button and a screen's buttons come and go where the status line has its own.
    this.guard.noteContent(
      'status',
      screenName + (scene.snapshot.call === 'possible' ? ' call' : ''),
    );
  }

  stop(): void {
    this.countdown.runTo(null);
  }

  header(scene: Scene) {
    return scene.snapshot && header(scene, scene.snapshot, this.actions);
  }

  tools(scene: Scene) {
    return scene.snapshot && sessionTools(scene, scene.snapshot, this.actions);
  }

  statusExtras(scene: Scene): StatusExtras {
    const isHeld = this.guard.isHeld('status');
    const summaryButton = html`
      <button class="primary" part="button summary" aria-disabled=${isHeld} @click=${() => this.actions.showSummary()}
      >${scene.say('table.summary')}</button>
    `;
    return {
      isHeld,
      isCovered: this.screens.current !== null,
      clock: clock(scene, this.countdown.seconds),
      buttons: [
        retryButton(scene, this.actions, isHeld),
        this.screens.isSummaryClosed ? summaryButton : nothing,
      ],
      call: callButton(scene, this.actions),
    };
  }

  /** What lies over the board. */
  layer(scene: Scene) {
    const { actions, guard } = this;
    const name = this.screens.current;
    if (!name) return handOver(scene, actions, guard.isHeld('handOver'));
    const width = Math.min(WIDEST_SCREEN, this.dom.find('.overlay')!.offsetWidth);
    const seatsAcross = Math.max(2, Math.floor(width / SCORE_COLUMN) - 1);
    return screen(name, { scene, actions, seatsAcross, isHeld: guard.isHeld('screen') });
  }
}
