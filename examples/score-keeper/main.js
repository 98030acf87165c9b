// A score keeper for a game played with real tiles. All its arithmetic is the library's scorecard.
//   npx vite examples/score-keeper

import { nextCenter, roundCount, totals, winners } from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import { button, h } from './dom.js';
import { entryFor, entryForm } from './entry.js';
import { setupForm, setupFrom } from './setup.js';
import { keep, KEY, load, page } from './store.js';

function print(card) {
  document.querySelector('iframe')?.remove();
  const srcdoc = scoreSheet(card, { format: 'html' });
  const frame = h('iframe', {
    srcdoc,
    title: 'Score sheet',
    onload: () => frame.contentWindow.print(),
  });
  document.body.append(frame);
}

function roundButton(card, index) {
  const { center, scores } = card.rounds[index];
  // A correction may have ended the game before this round.
  const isCounted = nextCenter({ ...card, rounds: card.rounds.slice(0, index) }) !== null;
  const line = card.names.map((name, seat) =>
    h('span', {}, h('bdi', {}, name), ` ${scores[seat]}`),
  );
  const title = h(
    'b',
    {},
    `Round ${index + 1}: ${center}-${center}${isCounted ? '' : ' (after the end)'}`,
  );
  const correct = () => show({ entry: entryFor(card, index, center) });
  return h('button', { className: 'round', onclick: correct }, title, line);
}

function scores({ card }) {
  const { names, rounds } = card;
  const [sums, won, center] = [totals(card), winners(card), nextCenter(card)];
  const next = [...rounds, null].indexOf(null);
  const standings = [...names.keys()]
    .sort((a, b) => sums[a] - sums[b])
    .map((seat) =>
      h(
        'tr',
        {},
        h('th', { scope: 'row' }, h('bdi', {}, names[seat]), won.includes(seat) && ' wins'),
        h('td', {}, sums[seat]),
      ),
    );
  const enter = () => show({ entry: entryFor(card, next, center) });
  return [
    h('h1', {}, center === null ? 'Game over' : `Round ${next + 1} of ${roundCount(card)}`),
    h('table', {}, h('tbody', {}, standings)),
    center !== null && button(`Score the ${center}-${center} round`, enter, { className: 'main' }),
    rounds.length > 0 && h('h2', {}, 'Tap a round to correct it'),
    ...rounds.map((round, index) => round && roundButton(card, index)),
    h(
      'div',
      { className: 'row' },
      button('Print', () => print(card)),
      button('New game', () => show({ setup: setupFrom(card) })),
    ),
  ];
}

let lastScreen;

function draw() {
  const screen = page.setup || !page.card ? setupForm : page.entry ? entryForm : scores;
  const focused = document.activeElement.id;
  const content = h(
    'main',
    {},
    page.notice && h('p', { className: 'problem', role: 'alert' }, page.notice),
    screen(page, show),
  );
  document.querySelector('main').replaceWith(content);
  if (screen !== lastScreen) scrollTo(0, 0);
  else document.getElementById(focused)?.focus({ preventScroll: true });
  lastScreen = screen;
}

function show(changes) {
  keep({ notice: undefined, ...changes });
  draw();
}

// Follow another tab, or this one's next change would write over it.
addEventListener('storage', ({ key }) => {
  if (key !== KEY) return;
  load();
  draw();
});
load();
draw();
