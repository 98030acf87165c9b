// What has just happened and what to do next, shown and announced, with the buttons that go on.

import { html } from 'lit-html';
import { last } from '../base/lists.js';
import { classes } from '../ui/svg/markup.js';
import { promptOf } from './prompts.js';
import { isOnTurn, may, type Scene } from './scene.js';
import { sentence } from './templates.js';

interface StatusHandlers {
  pass(): void;
  nextRound(): void;
}

export class StatusLine {
  /** Turns that came in the same view as the latest one. A screen reader would otherwise miss them. */
  private skippedTurns = '';

  constructor(private on: StatusHandlers) {}

  update(scene: Scene, before: Scene | null): void {
    if (before?.view.step === scene.view.step) return;
    const isSameRound = before?.view.round.index === scene.view.round.index;
    const heard = isSameRound ? before.captions.turns : [];
    const skipped = scene.captions.turns
      .slice(0, -1)
      .filter((turn, index) => turn !== heard[index]);
    this.skippedTurns = before ? skipped.join(' ') : '';
  }

  template(scene: Scene) {
    const { view, say, captions, refusal, message, hideNextRound } = scene;
    const alert = refusal ?? message;
    const news = alert ?? last(captions.turns) ?? '';
    const keeps = may(view, 'play');
    return html`
      <div class="status">
        <div aria-live="polite">
          <p class="visually-hidden">${sentence(this.skippedTurns)}</p>
          <p class="news" part="news" ?data-alert=${alert !== null}>${sentence(news)}</p>
          <p class="prompt" part="prompt" ?data-on-turn=${isOnTurn(view)}>${sentence(promptOf(scene))}</p>
        </div>
        <button
          class=${classes(!keeps && 'primary')}
          part="button pass"
          ?hidden=${!may(view, 'pass')}
          @click=${() => this.on.pass()}
        >${say('table.pass', { keeps })}</button>
        <button
          class="primary"
          part="button next-round"
          ?hidden=${view.phase !== 'round-over' || hideNextRound}
          @click=${() => this.on.nextRound()}
        >${say('table.nextRound')}</button>
        <slot name="prompt"></slot>
      </div>
    `;
  }
}
