// Faults in the options, hooks and host's actions that came after the first release. Each entry is
// the law that should catch it, the engine, and any options that help the fault to show.

import { after, disobeying, edited, ignoring, sound, withReduce, withView } from './planting.js';

const pinned = (rules, players) => ({ players, rules: { set: 6, ...rules } });
const CALLS = pinned({ missedCall: 2, handSize: 3 }, 2);

const called = (_, action) => action.type === 'missed-call';
const stopped = (_, action) => action.type === 'end-game';

/** An engine that plays as if an option had its default, or some other value. */
const deafTo = (law, option, value, rules, insteadOf) => [
  law,
  ignoring(option, insteadOf),
  pinned({ [option]: value, ...rules }),
];

const skipsASeat = { nextSeat: (_, { next, handSizes }) => (next + 1) % handSizes.length };
const backward = { turnOrder: (seat) => (seat + 2) % 3 };
const byRound = { scoreRound: (scores, { round }) => scores.map((score) => score + round) };
const drawnWaits = { allows: ({ tile }, { drawn }) => tile !== drawn };
const doubled = { scoreRound: (scores) => scores.map((score) => 2 * score) };

const withNews = (engine, edit) => ({
  ...engine,
  newsFor: (state, ...rest) =>
    edited(engine.newsFor(state, ...rest), (news) => news.forEach((one) => edit(one, state))),
});

export const faults = {
  'news that leaves out the end': [
    'newsKeepsViewsCurrent',
    withNews(sound, (news) => delete news.end),
  ],
  "news that leaves out a variant's answers": [
    'newsKeepsViewsCurrent',
    withNews(disobeying(skipsASeat, {}), (news) => delete news.answers),
  ],
  'news that leaks the next draw': [
    'newsKeepsViewsCurrent',
    withNews(sound, (news, { round }) => {
      if (news.type === 'pass') news.answers = { forbidden: [], next: round.boneyard[0] };
    }),
  ],
  'news that skips a step': [
    'newsKeepsViewsCurrent',
    { ...sound, newsFor: (...given) => sound.newsFor(...given).filter((_, index) => index !== 5) },
  ],
  'a drawn tile that may not be kept': deafTo('listedActionsAreRight', 'drawnTile', 'may-keep'),
  'a drawn tile that does not wait': deafTo('listedActionsAreRight', 'drawnTile', 'waits'),
  'no draw by choice': deafTo('listedActionsAreRight', 'draw', 'by-choice'),
  'a reserve that is drawn': deafTo('listedActionsAreRight', 'reserve', 10, { handSize: 9 }),
  "a center's holder who does not play again": deafTo(
    'dealsFollowTheRules',
    'playAgain',
    'after-center',
    { center: 'dealt' },
  ),
  'a double that does not play again': deafTo('actionsTakeEffect', 'playAgain', 'after-double', {
    center: 'set-aside',
  }),
  'a turn that stops at one tile': deafTo('actionsTakeEffect', 'playAgain', 'always', {
    center: 'set-aside',
  }),
  'a lap of draws that is cut short': deafTo('dealsFollowTheRules', 'centerSearch', 'together', {
    center: 'dealt',
    handSize: 2,
  }),
  'a round that outlasts one stuck seat': deafTo('everyRoundEnds', 'block', 'one-stuck'),
  'a dead foot that is not released': deafTo('feetFreezeTheBoard', 'deadFoot', 'releases'),
  'a missed call that is refused': deafTo('hostActionsAreJudged', 'missedCall', 1),
  'a missed call with the option off': deafTo('hostActionsAreJudged', 'missedCall', 0, {}, 1),
  'a missed call that costs too little': deafTo('actionsTakeEffect', 'missedCall', 3, {}, 1),
  'a draw that is listed before the plays': [
    'listedActionsAreRight',
    { ...sound, legalActions: (state) => sound.legalActions(state).toReversed() },
    pinned({ draw: 'by-choice' }),
  ],
  'a released foot that is logged as finished': [
    'eventsTellWhatHappened',
    after(
      () => true,
      ({ round }) => round.events.forEach((event) => delete event.released),
    ),
    pinned({ deadFoot: 'releases' }),
  ],
  "a missed call that counts as the turn's draw": [
    'actionsTakeEffect',
    after(called, ({ round }) => (round.hasDrawn = true)),
    pinned({ missedCall: 2, handSize: 3, drawnTile: 'must-play' }, 2),
  ],
  'a missed call that is logged with the wrong count': [
    'eventsTellWhatHappened',
    after(called, ({ round }) => round.events.findLast(({ count }) => count >= 0).count++),
    CALLS,
  ],
  "a view that leaks another seat's penalty tiles": [
    'viewsLeakNothing',
    withView(({ round }, state) => {
      for (const [index, event] of round.events.entries()) {
        if (event.type === 'missed-call') event.tiles = state.round.events[index].tiles;
      }
    }),
    CALLS,
  ],
  "a host's action that is accepted from a seat": [
    'hostActionsAreJudged',
    withReduce((state, action) =>
      sound.reduce(state, action.type === 'end-game' ? { type: 'end-game' } : action),
    ),
  ],
  'a game that goes on after the host has ended it': [
    'gameEndsOnTime',
    after(stopped, (state, before) => (state.phase = before.phase)),
  ],
  'an unfinished round that is scored': [
    'scoresAddUp',
    after(stopped, ({ results }) => results.length > 0 && results.push(results[0])),
    pinned({ rounds: 'all', targetScore: null }),
  ],
  'an ended game that is logged twice': [
    'eventsTellWhatHappened',
    after(stopped, ({ round }) => round.events.push(round.events.at(-1))),
  ],
  'hands that are shown when the host ends a round': [
    'viewsLeakNothing',
    withView((view, { round, results }) => {
      if (view.phase === 'game-over' && !results[round.index]) view.shown = round.hands;
    }),
  ],
  'a view that lacks the starting totals': [
    'viewsShowTheTable',
    withView((view) => delete view.startingTotals),
  ],
  'a nextSeat hook that is not asked': [
    'actionsTakeEffect',
    disobeying(skipsASeat, { nextSeat: undefined }),
  ],
  'a turnOrder hook that is not asked after a pass': [
    'actionsTakeEffect',
    disobeying(backward, {
      turnOrder: undefined,
      nextSeat: ({ seat }, context) => backward.turnOrder(seat, context),
    }),
    pinned({ playAgain: 'never', handSize: 3 }, 3),
  ],
  'a scoring hook that is not told of the round': [
    'scoresAddUp',
    disobeying(byRound, { scoreRound: (scores) => scores }),
    pinned({ rounds: 2, targetScore: null }, 2),
  ],
  "a later lead that rotates, and is not the highest draw's": [
    'dealsFollowTheRules',
    ignoring('nextLead'),
    pinned({ nextLead: 'highest-draw', rounds: 3, targetScore: null, handSize: 3 }, 4),
  ],
  'an allows hook that is not told of the drawn tile': [
    'listedActionsAreRight',
    disobeying(drawnWaits, { allows: () => true }),
  ],
  'a scoreRound hook that is not asked': [
    'scoresAddUp',
    disobeying(doubled, { scoreRound: undefined }),
  ],
};
