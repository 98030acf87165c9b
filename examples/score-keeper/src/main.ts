// A score keeper for a game played with real tiles. All its arithmetic is the library's scorecard.
//   npx vite examples/score-keeper

import { html, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { matchHistory, onBackButton } from './back-button';
import { ignoreSecondTap } from './double-taps';
import { closeGames, gamesScreen } from './screens/games';
import { newGameScreen, setupFor } from './screens/new-game';
import { playerScreen } from './screens/player';
import { cancelRound, roundScreen } from './screens/round';
import { rulesScreen } from './screens/rules';
import { scoresScreen } from './screens/scores';
import { goTo, notice, page, watchPage } from './store';
import { language, text } from './text/languages';

interface Screen {
  readonly name: string;
  readonly content: TemplateResult;
  /** What Back does. A screen with none is the first, from which Back leaves the page. */
  readonly close?: () => void;
}

function currentScreen(): Screen {
  const { card, date, setup, entry, player, newRules, showsGames } = page;
  const close = () => goTo();
  if (showsGames) return { name: 'games', content: gamesScreen(), close: closeGames };
  if (!card) return { name: 'new game', content: newGameScreen(setup ?? setupFor()) };
  if (setup) return { name: 'new game', content: newGameScreen(setup), close };
  if (newRules) return { name: 'rules', content: rulesScreen(card, newRules), close };
  if (player) return { name: 'player', content: playerScreen(card, player), close };
  if (!entry) return { name: 'scores', content: scoresScreen({ card, date }) };
  return {
    name: 'round',
    content: roundScreen(card, entry),
    close: () => cancelRound(card, entry),
  };
}

const main = document.querySelector('main')!;
let shown: Screen | undefined;

/** A stored form that is damaged must not stand between the players and their scores. */
function soundScreen(): Screen {
  try {
    return currentScreen();
  } catch {
    goTo();
    return currentScreen();
  }
}

function draw(): void {
  const screen = soundScreen();
  const warning = notice && html`<p class="problem" role="alert">${text().notices[notice]}</p>`;
  render(html`${warning}${keyed(screen.name, screen.content)}`, main);
  document.documentElement.lang = language();
  document.title = text().title;
  matchHistory(screen.close !== undefined);
  if (shown && screen.name !== shown.name) {
    ignoreSecondTap();
    scrollTo(0, 0);
    main.querySelector('h1')?.focus({ preventScroll: true });
  }
  shown = screen;
}

history.scrollRestoration = 'manual';
onBackButton(() => shown?.close?.());
watchPage(draw);

// A page that is served by plain http, from anywhere but this device, has no service worker.
if (import.meta.env.PROD) void navigator.serviceWorker?.register('service-worker.js');
