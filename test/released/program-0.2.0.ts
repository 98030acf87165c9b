// A program as a user of release 0.2.0 would write it, with all seven entry points. It must compile
// and run against every later release, so it is never edited. It is exhaustive only over what is
// promised not to grow: error codes, facts, events and what a session waits for may be added.

import assert from 'node:assert/strict';
import * as game from 'chickenfoot-dominoes';
import type { Action, GameState, HostAction, News, PlayerView, Rules } from 'chickenfoot-dominoes';
import * as ai from 'chickenfoot-dominoes/ai';
import { ChickenFootTable, type TableEventMap, type TableHint } from 'chickenfoot-dominoes/element';
import { createSession } from 'chickenfoot-dominoes/session';
import type { Player, Session, SessionError, SessionOptions } from 'chickenfoot-dominoes/session';
import type { Snapshot, WaitingFor } from 'chickenfoot-dominoes/session';
import * as kit from 'chickenfoot-dominoes/testing';
import * as ui from 'chickenfoot-dominoes/ui';
import { describeError, describeOptions, english, spanish } from 'chickenfoot-dominoes/words';
import type { Deed, HintFact, Who, Words } from 'chickenfoot-dominoes/words';
import * as fc from 'fast-check';
import { dotted } from './language-0.2.0.js';

// Objects written out in full: a new member of any of these types has to be optional.

const rules: Rules = {
  set: 9,
  handSize: 7,
  spokes: 2,
  toes: 3,
  draw: 'one',
  drawnTile: 'must-play',
  reserve: 0,
  playAgain: 'never',
  missedCall: 2,
  deadFoot: 'blocks',
  block: 'all-stuck',
  doubleBlank: 50,
  blankHalf: 0,
  goOutOnDouble: 'allowed',
  goOutPenalty: 50,
  rounds: 2,
  targetScore: null,
  center: 'set-aside',
  centerSearch: 'in-turn',
  firstLead: 'first-seat',
  nextLead: 'rotate',
};

const deals: game.FixedDeal[] = [
  {
    hands: [
      ['9-4', '6-1'],
      ['9-1', '0-0', '4-3'],
    ],
    boneyard: undefined,
    board: [],
    center: undefined,
    lead: 0,
  },
];
const start = game.createGame({ players: ['A', 'B'], rules, seed: 1, deals });
const view: PlayerView = game.viewFor(start, 0);
const first: game.PlayAction = { type: 'play', seat: 0, tile: '9-4', end: '9-9:0', step: 0 };
const { board } = start.round;

// A variant's hooks, which its author's tests call with contexts of their own making.

const allows = (_: game.PlayAction, { drawn }: game.PlayContext) => drawn !== '0-0';
const nextSeat = (_: game.PlayAction, { next }: game.NextSeatContext) => next;
const scoreHand = (hand: readonly game.Tile[], { points }: game.ScoreContext) =>
  points + hand.length;
const scoreRound = (scores: readonly number[], { wentOut }: game.RoundContext) =>
  scores.map((score, seat) => (seat === wentOut ? score - 5 : score));

assert.ok(allows(first, { hand: ['9-4'], board, rules, drawn: null }));
assert.equal(nextSeat(first, { board, handSizes: [1, 3], next: 1, rules }), 1);
assert.equal(scoreHand(['6-1'], { points: 7, rules }), 8);
assert.deepEqual(scoreRound([0, 7], { hands: [[], null], rules, wentOut: 0 }), [-5, 7]);

const variant: game.Variant = {
  name: 'bonus',
  houseRules: ['Going out is worth 5.'],
  allows,
  nextSeat,
  scoreHand,
  scoreRound,
};
assert.equal(variant.scoreHand?.(['6-1'], { points: 7, rules }), 8);
assert.deepEqual(variant.scoreRound?.([3], { hands: [null], rules, wentOut: null }), [3]);
assert.equal(variant.nextSeat?.(first, { board, handSizes: [1, 3], next: 1, rules }), 1);
const engine = game.createEngine(variant);
assert.deepEqual(engine.scoreRound(['', '6-1'], { rules }).scores, [-5, 8]);
assert.ok(engine.describeRules(rules).includes('Going out is worth 5.'));

// News, and switches with no default.

function nameOf(news: News): string {
  switch (news.type) {
    case 'play':
      return news.tile;
    case 'draw':
    case 'pass':
      return `${news.type} by ${news.seat}`;
    case 'missed-call':
    case 'end-game':
      return news.type;
    case 'shown':
      return `${news.hands.length} hands`;
    case 'next-round':
      return `${news.hand.length} tiles`;
  }
}

const hostActions: Record<HostAction['type'], HostAction> = {
  'missed-call': { type: 'missed-call' },
  'end-game': { type: 'end-game', step: 2 },
};
const punished = game.reduce(game.reduce(start, first), hostActions['missed-call']);
const news = game.newsFor(punished, 0, 0);
assert.deepEqual(news.map(nameOf), ['9-4', 'missed-call']);
assert.deepEqual(game.observe(view, news), game.viewFor(punished, 0));
assert.equal(game.reduce(punished, hostActions['end-game']).phase, 'game-over');

const atRealTable = game.createView({
  players: 2,
  seat: 0,
  lead: 1,
  hand: view.hand,
  rules: { handSize: 2 },
});
assert.equal(game.observe(atRealTable, { type: 'play', seat: 1, tile: '9-1' }).step, 1);

// Scorecards.

const empty: game.Scorecard = game.createScorecard({
  players: ['A', 'B'],
  rules,
  startingTotals: [0, 3],
});
const entries: game.Entry[] = [[], '6-1 0-0'];
const card = game.recordRound(empty, entries, {
  round: 0,
  center: 9,
  wentOut: 0,
  wentOutOnDouble: false,
});
const pointsIn = (entry: readonly game.Tile[] | number) =>
  typeof entry === 'number' ? entry : game.scoreHand(entry, rules).total;
assert.deepEqual(card.rounds[0]?.entries.map(pointsIn), [0, 57]);
assert.deepEqual([game.totals(card), game.nextCenter(card)], [[0, 60], 8]);
assert.deepEqual(game.totals(game.recordRound(card, null, { round: 0 })), [0, 3]);
assert.match(ui.scoreSheet(card, { format: 'html', blank: false, words: spanish }), /lang="es"/);

// Words.

const who: Who = { name: 'A', isYou: false };
const deeds: Deed[] = [{ type: 'play', tile: '9-4', wasJustNamed: false }, { type: 'pass' }];
assert.equal(english['turn.deeds']({ who, deeds }), 'A plays 9-4 and passes.');
const languages: Record<string, Words> = {
  english,
  spanish,
  dotted,
  mixed: { ...spanish, ...dotted },
};
for (const words of Object.values(languages)) {
  assert.equal(ui.captions(view, { words }).status, words['status.play']());
  assert.equal(describeOptions({ words })[0].label, words['option.set']());
  assert.equal(
    describeError({ code: 'nothing-to-undo' }, { words }),
    words['error.nothingToUndo'](),
  );
}
const [played] = game.eventsSince(punished, 0);
assert.equal(game.describeEvent(punished, played, { words: dotted }), 'A…9-4');
const facts: game.ErrorFacts | undefined = game.whyRefused(start, { type: 'draw', seat: 0 })?.facts;
assert.deepEqual(facts, { type: 'must-play', tile: '9-4' });

// Pictures.

const picture = ui.renderSvg(punished, { numerals: true, words: dotted, theme: { back: 'red' } });
for (const hook of ['cf-cloth', 'cf-face', 'cf-numeral', 'cf-end', 'cf-dot', 'cf-foot', 'cf-toe']) {
  assert.ok(picture.includes(hook), hook);
}
assert.deepEqual(
  ui.layout(view).ends.map(({ onDouble }) => onDouble),
  [true, true],
);

// Computer players.

const fact: HintFact = { type: 'sheds-points', points: 13 };
const hint: ai.Hint = {
  action: first,
  ends: ['9-9:0'],
  expectedScore: 0,
  uncertainty: 0,
  winChance: 1,
  isApproximate: false,
  facts: [fact],
  reasons: ['sheds 13 points'],
};
const [best] = await ai.hintAsync(view, { rollouts: 20, words: spanish });
assert.equal(best.action.type, 'play');
const finished: GameState = await ai.playGameAsync({
  strategies: [ai.cooperative(ai.computer({ skill: 30 })), ai.medium()],
  rules: { set: 6, rounds: 1 },
  seed: 4,
});
const reviewed: ai.ReviewedMove[] = await ai.review(finished, 0, { rollouts: 10 });
assert.ok(reviewed.every(({ round, pointsLost }) => round === 0 && pointsLost >= 0));

// A session that a test writes by hand, and a screen that takes either it or a real one.

const cause = new game.ChickenFootError('must-play', 'Play.', { facts });
const error: SessionError = { code: cause.code, field: undefined, facts, message: 'No.', cause };
const waitingFor: WaitingFor = { type: 'person', seat: 0 };
const seats: Player[] = ['person', ai.medium()];
const snapshot: Snapshot = {
  view,
  waitingFor,
  error,
  hints: [hint],
  isHinting: false,
  undo: null,
  seats,
};
const mock: Session = {
  subscribe(listener) {
    listener(snapshot);
    return () => {};
  },
  getSnapshot: () => snapshot,
  act: () => true,
  reveal: () => {},
  undo: () => false,
  hint: async () => [hint],
  setSeat: () => {},
  save: () => game.saveGame(start),
  dispose: () => {},
};

function seatAwaited({ waitingFor }: Snapshot): number | null {
  return waitingFor === null || waitingFor.type === 'next-round' ? null : waitingFor.seat;
}

const options: SessionOptions = {
  state: start,
  seats,
  engine: undefined,
  paceMs: 0,
  skipForced: false,
  timeoutMs: 60_000,
  hint: async () => [hint],
  words: dotted,
};
let session = createSession(options);
for (const one of [mock, session]) {
  assert.equal(seatAwaited(one.getSnapshot()), 0);
  assert.deepEqual(await one.hint(), [hint]);
  assert.deepEqual(game.loadGame(one.save()), start);
}

// An app of this release judges the last-tile call itself, so the session does not wait for one.
assert.ok(session.act(first));
assert.deepEqual(session.getSnapshot().waitingFor, { type: 'computer', seat: 1 });
assert.ok(session.act(hostActions['missed-call']));
assert.equal(session.getSnapshot().view.hand.length, 3);
assert.ok(session.undo());
assert.equal(session.act({ type: 'pass', seat: 0 }), false);
assert.equal(session.getSnapshot().error?.message, '…');
session.setSeat(1, 'person');
session.reveal(1);
assert.equal(session.getSnapshot().view.seat, 1);
session.dispose();

session = createSession({ ...options, seats: [ai.easy(), 'person'] });
await new Promise<void>((resolve) => {
  session.subscribe(({ view, waitingFor }) => {
    if (waitingFor === null) resolve();
    else if (waitingFor.type === 'person') session.act(view.legalActions[0]);
    else if (waitingFor.type === 'next-round') session.act({ type: 'next-round' });
  });
});
assert.equal(game.loadGame(session.save()).results.length, 2);

// The element. A server can import it, and this function only has to compile.

export function bind(table: HTMLElementTagNameMap['chickenfoot-table'], to: Session): () => void {
  const suggestion: TableHint = { action: first, reasons: undefined };
  const onAction = ({ detail }: TableEventMap['action']) => to.act(detail satisfies Action);
  table.addEventListener('action', onAction);
  table.addEventListener('numeralschange', ({ detail }) => (table.numerals = detail));
  table.hideNextRound = true;
  table.words = dotted;
  table.focus();
  const stop = to.subscribe(({ view, hints, error }) => {
    table.view = view;
    table.hint = hints ?? suggestion;
    table.message = error?.message;
  });
  return () => {
    stop();
    table.removeEventListener('action', onAction);
  };
}
assert.equal(typeof ChickenFootTable, 'function');

// The testing kit.

const hostActsAlone: kit.Law = ({ action, hostAction }) => !(action && hostAction);
const summary = await kit.checkLaws({
  engine,
  laws: { ...kit.laws, hostActsAlone },
  allOptions: true,
  rules: { rounds: 1, set: 6 },
  games: 8,
});
assert.equal(summary.games, 8);
kit.laws.hostActionsAreJudged({ state: start });
await fc.assert(
  fc.property(
    kit.arbitrarySetup({ allOptions: true }),
    (setup) => game.createGame(setup).step === 0,
  ),
  { seed: 1, numRuns: 20 },
);

console.log('The 0.2.0 program ran to its end.');
