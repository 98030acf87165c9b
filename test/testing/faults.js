// Engines with one planted fault each, and the law that should catch it.

import * as core from 'chickenfoot-dominoes';
import { after, edited, sound, withReduce, withView } from './planting.js';

const drew = (_, action) => action.type === 'draw';
const played = (_, action) => action.type === 'play';
const ended = (state) => state.round.events.at(-1).type === 'scored';
const blocked = (state) => ended(state) && state.results.at(-1).wentOut === null;

/** The state as an engine sees it that takes no notice of a foot, except for the center. */
const thawed = (state) =>
  state.round.board.foot === state.round.board.tiles[0].tile
    ? state
    : edited(state, ({ round }) => (round.board.foot = null));

export const lostTile = after(drew, ({ round }) => round.boneyard.pop());

export const endlessRound = after(blocked, (state) => {
  state.phase = 'playing';
  state.results.pop();
  state.round.events.splice(-2);
});

export const endlessGame = after(
  (state) => state.phase === 'game-over',
  (state) => (state.phase = 'round-over'),
);

export const wrongScore = after(ended, ({ results }) => {
  const { hands, scores } = results.at(-1);
  const seat = hands.findIndex(({ tiles }) => tiles.includes('0-0'));
  if (seat >= 0) scores[seat] = hands[seat].pips;
});

export const faults = {
  'a lost tile': ['tilesAreConserved', lostTile],
  'a doubled tile': [
    'tilesAreConserved',
    after(drew, ({ round }, before) => (round.boneyard = before.round.boneyard)),
  ],
  'a tile laid the wrong way round': [
    'joinsMatch',
    after(played, ({ round }) => {
      const last = round.board.tiles.at(-1);
      [last.inner, last.outer] = [last.outer, last.inner];
    }),
  ],
  'a lost end': [
    'joinsMatch',
    after(played, ({ round: { board } }) => board.ends.length > 6 && board.ends.shift()),
  ],
  'an ignored freeze': [
    'feetFreezeTheBoard',
    withReduce((state, action) => sound.reduce(thawed(state), action), {
      legalActions: (state) => sound.legalActions(thawed(state)),
    }),
  ],
  'a frozen end that is accepted, though not listed': [
    'acceptedExactlyWhenListed',
    withReduce((state, action) => {
      const result = sound.tryReduce(state, action);
      return sound.reduce(result.error?.code === 'frozen-end' ? thawed(state) : state, action);
    }),
  ],
  'a stale action that is accepted': [
    'acceptedExactlyWhenListed',
    withReduce((state, action) => sound.reduce(state, { ...action, step: undefined })),
  ],
  'a move out of turn that is accepted': [
    'acceptedExactlyWhenListed',
    withReduce((state, action) =>
      sound.reduce(state, 'seat' in action ? { ...action, seat: state.round.turn } : action),
    ),
  ],
  'a listed action that is refused': [
    'acceptedExactlyWhenListed',
    withReduce((state, action) =>
      sound.reduce(state, action.end?.endsWith(':2') ? { ...action, step: 1e6 } : action),
    ),
  ],
  'a play that is not listed': [
    'listedActionsAreRight',
    { ...sound, legalActions: (state) => sound.legalActions(state).slice(0, 3) },
  ],
  'a second draw': [
    'listedActionsAreRight',
    {
      ...sound,
      legalActions: (state) =>
        sound.legalActions(edited(state, ({ round }) => (round.hasDrawn = false))),
    },
  ],
  'a lead that does not move on': [
    'dealsFollowTheRules',
    after(
      (state, action) => action.type === 'next-round' && state.rules.nextLead === 'rotate',
      ({ round }, before) => (round.lead = before.round.lead),
    ),
  ],
  'a short hand': [
    'dealsFollowTheRules',
    {
      ...sound,
      createGame: (options) =>
        edited(sound.createGame(options), ({ round }) => round.boneyard.push(round.hands[0].pop())),
    },
  ],
  'a round that never ends': ['everyRoundEnds', endlessRound],
  'a round that ends with the boneyard': [
    'everyRoundEnds',
    after(
      (state) => state.phase === 'playing' && state.round.boneyard.length === 0,
      (state) => (state.phase = 'round-over'),
    ),
  ],
  'a wrong score': ['scoresAddUp', wrongScore],
  'a game that never ends': ['gameEndsOnTime', endlessGame],
  'a boneyard that is restacked': [
    'actionsTakeEffect',
    after(played, ({ round }) => round.boneyard.reverse()),
  ],
  'a foot that closes unannounced': [
    'eventsTellWhatHappened',
    after(played, ({ round }) => round.events.at(-1).type === 'foot-closed' && round.events.pop()),
  ],
  'a view that leaks the next draw': [
    'viewsLeakNothing',
    withView((view, { round }) => (view.next = round.boneyard[0] ?? null)),
  ],
  'a view that leaks the seed': [
    'viewsLeakNothing',
    withView((view, state) => (view.id = state.seed)),
  ],
  "a view that leaks others' draws": [
    'viewsLeakNothing',
    withView((view, { round }) => (view.round.events = round.events)),
  ],
  'a view that leaks one bit of a hand': [
    'viewsLeakNothing',
    withView((view, { round }) => (view.hint = round.hands[1].includes('0-0'))),
  ],
  'a view with a wrong count': ['viewsShowTheTable', withView((view) => view.round.boneyardSize++)],
  'a state that is not frozen': [
    'statesAreFrozenJson',
    withReduce((state, action) => ({ ...sound.reduce(state, action) })),
  ],
  'a save that drops an option': [
    'savesLoad',
    { ...sound, saveGame: (state) => sound.saveGame(state).replace(/(Penalty":)\d+/, '$150') },
  ],
  'a hook with a memory': [
    'answersRepeat',
    ((calls) => core.createEngine({ name: 'moody', allows: () => ++calls % 7 > 0 }))(0),
  ],
};
