// Everything that the library tells a player, over games that between them use every option.

import * as core from 'chickenfoot-dominoes';
import { hint } from 'chickenfoot-dominoes/ai';
import { captions, renderSvg, renderTile, scoreSheet } from 'chickenfoot-dominoes/ui';
import { describeError, describeOptions } from 'chickenfoot-dominoes/words';

const variant = core.createEngine({ name: '#', allows: ({ tile }) => tile !== '6-1' });

const GAMES = [
  [core, { goOutOnDouble: 'forbidden', deadFoot: 'releases', missedCall: 2, targetScore: 90 }],
  [core, { draw: 'by-choice', drawnTile: 'may-keep', playAgain: 'always', center: 'dealt' }],
  [core, { draw: 'until-playable', drawnTile: 'waits', block: 'one-stuck', reserve: 3 }],
  [variant, { center: 'highest-held', centerSearch: 'together', playAgain: 'after-double' }],
];

function statesOf([engine, options], seed) {
  const random = core.createRandom(seed);
  const rules = { set: 6, handSize: 4, rounds: 3, ...options };
  const states = [engine.createGame({ players: 3, rules, seed, startingTotals: [5, 0, 0] })];
  for (let state = states[0]; state.phase !== 'game-over'; states.push(state)) {
    const actions = engine.legalActions(state);
    const missed = engine.tryReduce(state, { type: 'missed-call' });
    const isEnded = seed === 1 && state.round.index === 2;
    const action = isEnded ? { type: 'end-game' } : actions[Math.floor(random() * actions.length)];
    state = missed.ok && random() < 0.5 ? missed.state : engine.reduce(state, action);
  }
  return states;
}

const VIEWS = GAMES.flatMap((game, seed) =>
  statesOf(game, seed).map((state) => game[0].viewFor(state, 0)),
);

/** The text of some markup, and its labels. */
function readable(markup) {
  const labels = [...markup.matchAll(/ (?:aria-label|lang)="([^"]*)"/g)].map(([, label]) => label);
  const text = markup.replace(/<style>[^]*?<\/style>/g, '').split(/<[^>]*>/);
  return [...labels, ...text];
}

function refusalsOf(view) {
  const plays = view.round.board.ends.flatMap(({ id }) =>
    [...view.hand, '6-6'].map((tile) => ({ type: 'play', tile, end: id })),
  );
  const actions = [...plays, { type: 'draw' }, { type: 'pass' }, { type: 'pass', step: 999 }];
  return actions.flatMap((action) => core.whyRefused(view, { ...action, seat: 0 }) ?? []);
}

const engineOf = (view) => (view.variant === null ? undefined : variant);

export function allThatIsTold(options) {
  const ofView = (view, index) => [
    ...Object.values(captions(view, options)).flat(),
    ...core
      .eventsSince(view, view.step - 1)
      .map((event) => core.describeEvent(view, event, options)),
    ...refusalsOf(view).map((error) => describeError(error, options)),
    ...(view.legalActions.length
      ? hint(view, { rollouts: 2, engine: engineOf(view), ...options })
      : []
    ).flatMap(({ reasons }) => reasons),
    ...(index % 25 === 0 ? readable(renderSvg(view, options)) : []),
    ...(view.phase === 'game-over'
      ? readable(scoreSheet(view, { format: 'html', ...options }))
      : []),
    ...(view.phase === 'game-over' ? [scoreSheet(view, options)] : []),
  ];
  const labelsOf = ({ label, description, choices = [], special }) => [
    ...[label, description, special?.label],
    ...choices.map((choice) => choice.label),
  ];
  const told = [
    ...VIEWS.flatMap(ofView),
    ...Object.values(core.presets).flatMap((rules) => core.describeRules(rules, options)),
    ...core.describeRules(
      { handSize: { 2: 9, 3: 7 }, rounds: [9, 4], goOutOnDouble: 'penalty' },
      options,
    ),
    ...describeOptions(options).flatMap(labelsOf),
    ...[null, '6-0'].flatMap((tile) => readable(renderTile(tile, options))),
  ];
  return [...new Set(told.filter((text) => text?.trim()))];
}
