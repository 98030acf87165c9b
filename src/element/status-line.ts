// What has just happened and what to do next, shown and announced, with the buttons that go on.

import { html, nothing } from 'lit-html';
import { last } from '../core/base/values.js';
import { classes } from '../ui/svg/markup.js';
import { alertOf, promptOf } from './prompts.js';
import { isOnTurn, may, type Scene } from './scene.js';
import { notesOf } from './session/session-prompts.js';
import { isCallDue } from './session/snapshot-facts.js';
import { sentence } from './templates.js';

interface StatusHandlers {
  pass(): void;
  nextRound(): void;
}

/** What a session adds to the line. */
export interface StatusExtras {
  readonly isHeld: boolean;
  /** Whether a screen lies over the line. Its text is then still announced. */
  readonly isCovered: boolean;
  readonly clock: unknown;
  readonly buttons: unknown;
  /** The last-tile call is never held: it does no harm, and there is little time for it. */
  readonly call: unknown;
}

export class StatusLine {
  /** Turns that came in the same view as the latest one. A screen reader would otherwise miss them. */
  private skippedTurns = '';

  constructor(private on: StatusHandlers) {}

  update(scene: Scene, before: Scene | null): void {
    // They may name a tile that was drawn, so they go with the hand.
    if (before?.view.seat !== scene.view.seat) this.skippedTurns = '';
    if (before?.view.step === scene.view.step) return;
    const isSameRound = before?.view.round.index === scene.view.round.index;
    const heard = isSameRound ? before.captions.turns : [];
    const skipped = scene.captions.turns
      .slice(0, -1)
      .filter((turn, index) => turn !== heard[index]);
    this.skippedTurns = before ? skipped.join(' ') : '';
  }

  template(scene: Scene, extras: StatusExtras) {
    const { view, say, captions, snapshot, hideNextRound } = scene;
    const alert = alertOf(scene);
    const news = alert ?? last(captions.turns) ?? '';
    const notes = notesOf(scene).join(' ');
    const isAsked = isOnTurn(view) || isCallDue(scene);
    const keeps = may(view, 'play');
    const nextRound = html`
      <button
        class="primary"
        part="button next-round"
        ?hidden=${view.phase !== 'round-over' || hideNextRound}
        @click=${() => this.on.nextRound()}
      >${say('table.nextRound')}</button>
    `;
    return html`
      <div class="status">
        <div aria-live="polite">
          <p class="visually-hidden">${sentence(this.skippedTurns)}</p>
          <p class="news" part="news" ?data-alert=${alert !== null}>${sentence(news)}</p>
          <p class="prompt" part="prompt" ?data-on-turn=${isAsked}>${sentence(promptOf(scene))}</p>
          ${notes ? html`<p class="note" part="note">${sentence(notes)}</p>` : nothing}
        </div>
        ${extras.clock}
        <div class="status-buttons" ?data-held=${extras.isHeld} ?hidden=${extras.isCovered}>
          <button
            class=${classes(!keeps && 'primary')}
            part="button pass"
            aria-disabled=${extras.isHeld}
            ?hidden=${!may(view, 'pass')}
            @click=${() => this.on.pass()}
          >${say('table.pass', { keeps })}</button>
          ${snapshot ? extras.buttons : nextRound}
          <slot name="prompt"></slot>
        </div>
        ${extras.call}
      </div>
    `;
  }
}
