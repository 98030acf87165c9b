// A program as a user of release 0.1.0 would write it. It must compile and run against every later
// release, so it is never edited. It is exhaustive only over what is promised not to grow: options
// and their values, event types and error codes may be added.

import assert from 'node:assert/strict';
import * as game from 'chickenfoot-dominoes';
import type { Action, GameEvent, GameState, Phase, PlayerView, Rules } from 'chickenfoot-dominoes';
import * as ai from 'chickenfoot-dominoes/ai';
import * as kit from 'chickenfoot-dominoes/testing';
import * as ui from 'chickenfoot-dominoes/ui';
import * as fc from 'fast-check';

// Objects written out in full: a new member of any of these types has to be optional.

const rules: Rules = {
  set: 9,
  handSize: 7,
  spokes: 4,
  toes: 3,
  draw: 'one',
  doubleBlank: 50,
  blankHalf: 0,
  goOutOnDouble: 'allowed',
  goOutPenalty: 50,
  rounds: 2,
  targetScore: null,
  center: 'set-aside',
  firstLead: 'first-seat',
  nextLead: 'rotate',
};

/** Right for the rules of 0.1.0 only, where a seat that cannot play has exactly one action. */
const lastPlay: ai.Strategy = {
  name: 'last-play',
  choose({ legalActions }) {
    assert.equal(new Set(legalActions.map(({ type }) => type)).size, 1);
    return legalActions[legalActions.length - 1];
  },
};

const decision: ai.Decision = { seed: 'fixed', signal: new AbortController().signal };

const remote: ai.AsyncStrategy = {
  name: 'remote',
  choose: async (view, { seed }) => ai.medium().choose(view, game.createRandom(seed)),
};

const allows = ({ tile }: game.PlayAction, { hand, board, rules }: game.PlayContext): boolean =>
  tile !== '0-0' || hand.length > 1 || board.tiles.length > rules.spokes;

const variant: game.Variant = {
  name: 'a-point-a-tile',
  allows,
  scoreHand: (hand, { points }: game.ScoreContext) => points + hand.length,
};
const engine: game.Engine = game.createEngine(variant);

const fixedDeal: game.FixedDeal = {
  hands: [
    ['9-4', '6-1'],
    ['9-1', '0-0'],
  ],
  boneyard: undefined,
  center: undefined,
  lead: 0,
};
const options: game.GameOptions = { players: ['A', 'B'], rules, seed: 1, deals: [fixedDeal] };
const theme: ui.Theme = { table: 'green', tile: 'white', pips: ['black'] };

// Narrowing, and switches with no default.

const seatOf = (action: Action): number | null =>
  action.type !== 'next-round' ? action.seat : null;

function nameOf(action: Action): string {
  switch (action.type) {
    case 'play':
      return `${action.tile} on ${action.end}`;
    case 'draw':
    case 'pass':
      return `${action.type} by ${action.seat}`;
    case 'next-round':
      return 'deal';
  }
}

function fieldFor(option: game.RuleOption): string {
  switch (option.kind) {
    case 'choice':
      return option.choices.map(({ value, label }) => `${value}: ${label}`).join();
    case 'number':
      return `${option.min} to ${option.max}`;
  }
}

const headings: Record<Phase, string> = {
  playing: 'Playing',
  'round-over': 'Round over',
  'game-over': 'Game over',
};

const penaltyNames: Record<game.Penalty['kind'], string> = {
  'double-blank': 'Double blank',
  'blank-half': 'Blank',
  'go-out-on-double': 'Out on a double',
  variant: 'House rule',
};

const stages: Record<kit.Stage, Phase> = {
  opening: 'playing',
  'mid-foot': 'playing',
  'empty-boneyard': 'playing',
  'round-over': 'round-over',
};

const tileOf = (event: GameEvent): game.Tile | null =>
  event.type === 'played' || event.type === 'drew' ? event.tile : null;

/** A server from the manual: it passes on any action whose seat is the sender's. */
function receive(state: GameState, sender: number, message: string): GameState {
  const action = JSON.parse(message) as Action;
  if (seatOf(action) !== sender) return state;
  const result: game.ReduceResult = game.tryReduce(state, action);
  return result.ok ? result.state : state;
}

// The rules engine.

const start: GameState = game.createGame(options);
const first: Action = game.legalActions(start)[0];
assert.equal(nameOf(first), '9-4 on 9-9:0');
assert.equal(headings[start.phase], 'Playing');
assert.ok(allows(first as game.PlayAction, { hand: ['9-4'], board: start.round.board, rules }));

const next = receive(start, 0, JSON.stringify(first));
assert.deepEqual(game.eventsSince(next, 0).map(tileOf), ['9-4']);
for (const type of ['end-game', 'missed-call']) {
  assert.equal(receive(next, 1, JSON.stringify({ type, seat: 1 })), next);
}
assert.deepEqual([first].reduce(game.reduce, start), next);
assert.deepEqual(game.undo(next), start);
assert.deepEqual(game.stateAt(next, 0), start);
assert.equal(game.previewUndo(next, { seat: 0 })?.step, 0);

const code: game.ErrorCode | undefined = game.whyRefused(start, { type: 'draw', seat: 0 })?.code;
assert.equal(code, 'must-play');
assert.throws(
  () => game.createGame({ players: 8 }),
  (error) => error instanceof game.ChickenFootError && error.code === 'deal-too-large',
);
assert.equal(new game.ChickenFootError('invalid-save', 'No.', { field: 'seed' }).field, 'seed');

const view: PlayerView = game.viewFor(next, 1);
const tracked: game.Tracker = game.tracker(view);
assert.equal(tracked.unseenTiles.length, 51);
assert.deepEqual(game.distinctActions(view).map(seatOf), [1]);
assert.equal(game.fittingEnds(view, game.parseTile('1-9')).length, 3);
assert.equal(game.openEnds(view).filter(({ playable }) => playable).length, 3);
assert.equal(game.openFoot(view)?.missing, 3);
assert.equal(game.boardTree(view).sides[0].child?.tile, '9-4');
assert.deepEqual(game.sortTiles(game.tileSet(6), { by: 'pips' }).map(game.halves).length, 28);
assert.deepEqual([game.maxPlayers(rules), game.resolveRules(rules, 2).handSize], [7, 7]);
assert.ok(game.randomSeed().length <= game.limits.seedLength);
assert.ok(game.ruleOptions.map(fieldFor).includes('2 to 6'));

const scored = game.scoreRound(['', '0-0 6-1'], { rules, wentOutOnDouble: false });
const wentOut: number | null = scored.wentOut;
assert.deepEqual([wentOut, game.settle(scored, { method: 'pot', stake: 2 })], [0, [2, -2]]);
assert.equal(penaltyNames[scored.hands[1].penalties[0].kind], 'Double blank');
assert.equal(engine.scoreHand(['6-1'], rules).total, game.scoreHand('6-1').total + 1);

// Functions passed to `map`, which gives them an index as their second argument.

const sheets: string[][] = Object.values(game.presets).map(game.describeRules);
assert.deepEqual(sheets[1], game.describeRules(game.presets.threeSpoke));
const pair = [start, next];
assert.deepEqual(pair.map(ui.captions)[1], ui.captions(next));
assert.deepEqual(pair.map(game.saveGame).map(game.loadGame), pair);
assert.deepEqual(pair.map(game.totals)[1], [0, 0]);
assert.deepEqual(pair.map(game.winners)[1], []);
assert.deepEqual(pair.map(game.roundCount), [2, 2]);
assert.deepEqual([view, view].map(game.tracker)[1], tracked);
assert.deepEqual([rules, rules].map(game.maxPlayers), [7, 7]);

// Computer players.

const strategies = [lastPlay, ai.hard({ rollouts: 20, timeMs: undefined })];
const finished = ai.playGame({ strategies, rules, seed: 2, engine });
assert.equal(headings[finished.phase], 'Game over');
assert.deepEqual(engine.loadGame(engine.saveGame(finished)), finished);
const pips: number[] = finished.results.flatMap(({ hands }) => hands.map((hand) => hand.pips));
assert.equal(pips.length, 4);

const steps: number[] = [];
const played = await ai.playGameAsync({
  strategies: [remote, ai.easy()],
  rules,
  seed: 3,
  signal: decision.signal,
  onState: ({ step }) => steps.push(step),
});
assert.equal(steps[steps.length - 1], played.step);
assert.ok(game.verifyDeal(played, game.commitDeal(played, 0), game.openDeal(played, 0)));
assert.ok(played.round.events.every((event) => game.describeEvent(played, event).length > 0));

const { port1, port2 } = new MessageChannel();
const stopServing = ai.serveStrategy(port1, lastPlay);
const answer: Action = await ai.workerStrategy(port2, 'worker').choose(view, decision);
assert.equal(nameOf(answer), '9-1 on 9-9:3');
stopServing();
port1.close();

const [best]: ai.Hint[] = ai.hint(view, { rollouts: 20, seed: ai.decisionSeed(next) });
const reasons: readonly string[] = best.reasons;
assert.ok(reasons.every((reason) => typeof reason === 'string'));
assert.ok([best.expectedScore, best.uncertainty, best.winChance].every(Number.isFinite));
assert.deepEqual(ai.sampleState(view, game.createRandom(1)).round.hands[1], view.hand);

const match = ai.arena({ strategies: [lastPlay, ai.easy()], rules, seeds: 2 });
const share: ai.Estimate = ai.mergeArenas([match]).players[0].wins;
const noShare: ai.Estimate = { mean: 0, margin: null };
assert.ok(share.mean >= noShare.mean && share.mean <= 1);

// Pictures, and the classes that style sheets and scripts hang on.

const picture = ui.renderSvg(view, { shape: 'portrait', theme, highlight: ['9-9:1'] });
for (const hook of ['cf-table', 'cf-tile', 'cf-lit', 'data-end="9-9:1"', 'data-tile="9-4"']) {
  assert.ok(picture.includes(hook), hook);
}
assert.ok(ui.renderTile('9-4', { upright: true, tileWidth: 20 }).startsWith('<svg'));
assert.ok(ui.scoreSheet(played, { format: 'html', blank: true }).includes('<table'));
const connectors: (ui.Connector | null)[] = ui.layout(view).tiles.map((tile) => tile.connector);
assert.deepEqual(connectors, [null, null]);

// The testing kit. These laws and this strategy hold under every rule of 0.1.0, and no further.

const turnsGoRound: kit.Law = (moment) => {
  const action: Action | null = moment.action;
  if (action?.type !== 'play' || moment.state.phase !== 'playing') return true;
  return moment.state.round.turn === (action.seat + 1) % moment.state.names.length;
};

function oneActionAStep({ before, action, state }: kit.Moment): void {
  if (!before) return;
  assert.ok(action && nameOf(action));
  assert.equal(state.step, before.step + 1);
}

const moment: kit.Moment = {
  before: start,
  action: first,
  state: next,
  engine: game.createEngine({ name: 'unused' }),
  strategy: null,
};
assert.equal(turnsGoRound(moment), true);
kit.laws.tilesAreConserved({ state: next });

const summary: kit.CheckSummary = await kit.checkLaws({
  engine,
  laws: { ...kit.laws, turnsGoRound, oneActionAStep },
  rules: { rounds: 1, set: 9 },
  games: 12,
});
assert.equal(summary.games, 12);
await kit.checkLaws({ strategy: lastPlay, rules: { rounds: 1, set: 6 }, games: 12 });
await assert.rejects(
  kit.checkLaws({ laws: { never: () => false } }),
  (error) => error instanceof kit.LawBrokenError && error.law === 'never',
);

const hasOneKindOfAction = (state: GameState) =>
  new Set(game.legalActions(state).map(({ type }) => type)).size <= 1;
await fc.assert(fc.property(kit.arbitraryState(), hasOneKindOfAction), { seed: 1 });
await fc.assert(
  fc.property(kit.arbitraryState({ stage: 'mid-foot' }), (s) => s.phase === stages['mid-foot']),
  { seed: 1, numRuns: 10 },
);
await fc.assert(
  fc.property(kit.arbitraryGame({ rules: { rounds: 1 } }), (s) => s.results.length === 1),
  { seed: 1, numRuns: 20 },
);
await fc.assert(
  fc.property(kit.arbitrarySetup(), kit.arbitraryTile({ set: 6 }), (setup: kit.Setup, tile) => {
    assert.ok(['one', 'until-playable'].includes(setup.rules.draw));
    assert.ok(game.tileSet(game.createGame(setup).rules.set).includes(tile));
  }),
  { seed: 1 },
);

console.log('The 0.1.0 program ran to its end.');
