// The screens that lie over the board. They are not modal: the hand, Undo and the header stay in reach.

import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { rulesInForce } from '../../words/describe-rules.js';
import { alertOf } from '../prompts.js';
import type { Scene } from '../scene.js';
import type { SessionActions } from '../session/session-actions.js';
import { isWatching } from '../session/snapshot-facts.js';
import { sentence } from '../templates.js';
import { handsTable, scoreTables, standingsTable } from './score-tables.js';
import type { ScreenName } from './screen-state.js';

export interface ScreenContext {
  readonly scene: Scene;
  readonly actions: SessionActions;
  readonly isHeld: boolean;
  /** How many seats' columns fit across a score sheet. */
  readonly seatsAcross: number;
}

interface ScreenButton {
  readonly part: string;
  readonly label: string;
  readonly onClick: () => void;
}

interface ScreenContent {
  readonly title: string;
  readonly body: unknown;
  /** A line above the buttons, which is announced when it changes. */
  readonly note?: string | null;
  /** The button that takes the focus. Without one, Close does. */
  readonly main?: ScreenButton | null;
  /** What stands in the place of Close. */
  readonly other?: ScreenButton;
}

/** Online, the next round is dealt once everyone who is there is ready. */
function readiness({ scene, actions }: ScreenContext): Pick<ScreenContent, 'main' | 'note'> {
  const { snapshot, view, say, names, hideNextRound } = scene;
  const button = (label: string) => ({
    part: 'next-round',
    label,
    onClick: () => actions.nextRound(),
  });
  const players = snapshot?.players;
  if (!players) return { main: hideNextRound ? null : button(say('table.nextRound')) };

  const mayAnswer = view.seat !== null && !players[view.seat]?.isReady;
  if (mayAnswer && !hideNextRound) return { main: button(say('table.ready')) };
  const awaited = names.filter((_, seat) => {
    const player = players[seat];
    return player?.skill === null && player.isHere && !player.isReady;
  });
  return { note: awaited.length > 0 ? say('table.notReady', { names: awaited }) : null };
}

const CONTENTS: Record<ScreenName, (context: ScreenContext) => ScreenContent> = {
  'round-end'(context) {
    const { scene } = context;
    const result = scene.view.results[scene.view.round.index]!;
    return {
      title: scene.captions.status,
      body: handsTable(scene, result, result.winners),
      ...readiness(context),
    };
  },

  'game-end'({ scene, actions, seatsAcross }) {
    const { view, say, captions } = scene;
    // A game that is ended early has no result for the round that was being played.
    const result = view.results[view.round.index];
    const playAgain = {
      part: 'play-again',
      label: say('table.playAgain'),
      onClick: () => actions.playAgain(),
    };
    return {
      title: captions.status,
      body: [
        standingsTable(scene),
        result && handsTable(scene, result, []),
        scoreTables(scene, seatsAcross),
      ],
      main: isWatching(scene) ? null : playAgain,
    };
  },

  scores: ({ scene, seatsAcross }) => ({
    title: scene.say('table.scores'),
    body: scoreTables(scene, seatsAcross),
  }),

  rules: ({ scene: { view, say } }) => ({
    title: say('table.rules'),
    body: html`<ul>${rulesInForce(view, say).map((rule) => html`<li>${sentence(rule)}</li>`)}</ul>`,
  }),

  'undo-question': ({ scene: { say }, actions }) => ({
    title: say('table.undoQuestion'),
    body: html`<p>${say('table.undoWarning')}</p>`,
    other: {
      part: 'undo-anyway',
      label: say('table.undoAnyway'),
      onClick: () => actions.undoWithoutAsking(),
    },
    main: { part: 'close', label: say('table.cancel'), onClick: () => actions.closeScreen() },
  }),
};

/** The slot of the screen's name replaces all of it, and the one that ends in `-actions` adds buttons. */
export function screen(name: ScreenName, context: ScreenContext) {
  const { scene, actions, isHeld } = context;
  const close = {
    part: 'close',
    label: scene.say('table.close'),
    onClick: () => actions.closeScreen(),
  };
  const { title, body, note, main, other = close } = CONTENTS[name](context);
  const alert = alertOf(scene);
  const button = ({ part, label, onClick }: ScreenButton, isMain: boolean) => html`
    <button class=${isMain ? 'primary' : nothing} part="button ${part}" aria-disabled=${isHeld} @click=${onClick}
    >${label}</button>
  `;
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === 'Escape') actions.closeScreen();
  };
  // Each screen gets new nodes, so that it starts unscrolled and none of its buttons is an old one.
  return keyed(
    name,
    html`
    <div
      class="screen"
      part="screen ${name}-screen"
      role="dialog"
      tabindex="-1"
      aria-label=${title}
      ?data-held=${isHeld}
      @keydown=${onKeyDown}
    >
      <slot name=${name}>
        <h2 part="screen-title">${sentence(title)}</h2>
        <div class="screen-body" tabindex="0">${body}</div>
        <div class="screen-notes" role="status">
          ${note && html`<p>${sentence(note)}</p>`}
          ${alert && html`<p class="alert">${sentence(alert)}</p>`}
        </div>
        <div class="screen-buttons">
          ${button(other, false)}
          <slot name="${name}-actions"></slot>
          ${main && button(main, true)}
        </div>
      </slot>
    </div>
  `,
  );
}
