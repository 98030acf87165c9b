// The controls that a table has only when it is given a session. Each can be replaced through a slot.

import { html, nothing } from 'lit-html';
import { centersOf } from '../../core/rules/rules.js';
import type { PlayableSnapshot } from '../../table/session/index.js';
import { tileOf } from '../../core/tiles/tile.js';
import type { Say } from '../../words/say.js';
import { isOnTurn, may, type Scene } from '../scene.js';
import { icon, sentence, withTileNamesWhole } from '../templates.js';
import type { SessionActions } from './session-actions.js';
import { hasSeveralPeople, isCallDue, isWatching, seatToReveal } from './snapshot-facts.js';

const ICONS = {
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z',
  undo: 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4',
  conceal: 'M3 10c4 7 14 7 18 0M6 14l-2 3M12 15.5V19M18 14l2 3',
};

function connectionText({ connection = 'open' }: PlayableSnapshot, say: Say): string | null {
  return connection === 'open' ? null : say('table.connection', { state: connection });
}

/** What an online table shows before it has a game. */
export function beforeStart(snapshot: PlayableSnapshot, say: Say) {
  return html`
    <div class="before-start" part="before-start" role="status">
      <slot name="before-start">
        <p>${connectionText(snapshot, say) ?? say('table.notStarted')}</p>
        ${snapshot.error && html`<p class="alert">${snapshot.error.message}</p>`}
      </slot>
    </div>
  `;
}

export function header(scene: Scene, snapshot: PlayableSnapshot, actions: SessionActions) {
  const { view, say } = scene;
  const { index, center } = view.round;
  const round = {
    round: index + 1,
    rounds: centersOf(view.rules).length,
    center: tileOf(center, center),
  };
  const connection = connectionText(snapshot, say);
  const opener = (name: 'scores' | 'rules') => html`
    <button part="button ${name}" aria-haspopup="dialog" @click=${() => actions.toggleScreen(name)}
    >${say(`table.${name}`)}</button>
  `;
  return html`
    <div class="header" part="header">
      <slot name="header">
        <p class="round" part="round">${withTileNamesWhole(say('table.round', round))}</p>
        ${opener('scores')} ${opener('rules')}
      </slot>
      <div class="connection" role="status">
        ${connection && html`<slot name="connection"><p part="connection">${connection}</p></slot>`}
      </div>
    </div>
  `;
}

export function sessionTools(scene: Scene, snapshot: PlayableSnapshot, actions: SessionActions) {
  const { view, say, hint } = scene;
  if (isWatching(scene)) {
    return html`<slot name="watching"><p class="watching" part="watching">${say('table.watching')}</p></slot>`;
  }
  const tool = (name: keyof typeof ICONS, isAvailable: boolean, isPressed?: boolean) => html`
    <button
      class="tool"
      part="button ${name}"
      aria-disabled=${!isAvailable}
      aria-pressed=${isPressed ?? nothing}
      @click=${() => actions[name]()}
    >${icon(ICONS[name])}${say(`table.${name}`)}</button>
  `;
  return html`
    <slot name="session-tools">
      ${tool('hint', isOnTurn(view), hint !== null)}
      ${snapshot.undo === undefined ? nothing : tool('undo', snapshot.undo !== null)}
      ${hasSeveralPeople(scene) ? tool('conceal', view.seat !== null) : nothing}
    </slot>
  `;
}

/** The seconds that are left for a turn or a call. A `timer` is not read out at each change. */
export function clock({ snapshot, say }: Scene, seconds: number | null) {
  if (seconds === null || !snapshot) return nothing;
  return html`
    <slot name="clock">
      <span class="clock" part="clock" role="timer" aria-label=${say('table.secondsLeft', { seconds })}>${seconds}</span>
    </slot>
  `;
}

export function retryButton({ snapshot, say }: Scene, actions: SessionActions, isHeld: boolean) {
  if (snapshot?.waitingFor?.type !== 'failed') return nothing;
  return html`
    <slot name="retry">
      <button class="primary" part="button retry" aria-disabled=${isHeld} @click=${() => actions.retry()}
      >${say('table.retry')}</button>
    </slot>
  `;
}

/** It is offered ahead of the play too, if there is a tile to play. */
export function callButton(scene: Scene, actions: SessionActions) {
  const mayCallAhead = scene.snapshot?.call === 'possible' && may(scene.view, 'play');
  if (!mayCallAhead && !isCallDue(scene)) return nothing;
  return html`
    <slot name="call">
      <button class="call ${isCallDue(scene) ? 'primary' : ''}" part="button call" @click=${() => actions.call()}
      >${scene.say('table.call')}</button>
    </slot>
  `;
}

/**
 * The button that shows the next person's hand. It lies over the board's toolbar, far from every
 * control that ends a turn. The focus goes to the box around it, so that no Enter can press it.
 */
export function handOver(scene: Scene, actions: SessionActions, isHeld: boolean) {
  const seat = seatToReveal(scene);
  if (seat === null) return nothing;
  const { say, names } = scene;
  const name = names[seat]!;
  return html`
    <div
      class="hand-over"
      part="hand-over"
      role="group"
      tabindex="-1"
      aria-label=${say('table.handOver', { name })}
      ?data-held=${isHeld}
    >
      <slot name="hand-over">
        <button class="primary" part="button reveal" aria-disabled=${isHeld} @click=${() => actions.reveal(seat)}
        ><span>${sentence(say('table.reveal', { name }))}</span></button>
      </slot>
    </div>
  `;
}
