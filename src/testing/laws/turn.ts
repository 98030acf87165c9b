import { ChickenFootError } from '../../errors.js';
import type { Action } from '../../game/actions.js';
import type { GameState } from '../../game/state.js';
import { carries, isDouble, type Tile } from '../../tiles/tile.js';
import { brief, expectSame, fail } from './expect.js';
import type { Moment } from './law.js';
import { playsByOptions, rebuildBoard, wordsFor } from './model.js';

function actionsDue(state: GameState, listed: readonly string[]): Action[] {
  if (state.phase === 'game-over') return [];
  if (state.phase === 'round-over') return [{ type: 'next-round' }];
  const { turn: seat, boneyard, events } = state.round;
  // Only the variant knows which plays it refuses. It cannot add any.
  const plays = playsByOptions(state, seat, rebuildBoard(state)).filter(
    (play) => !state.restricted || listed.includes(wordsFor(play)),
  );
  if (plays.length > 0) return plays;
  const isDrawSpent = state.rules.draw === 'one' && events.at(-1)!.type === 'drew';
  return [{ type: boneyard.length === 0 || isDrawSpent ? 'pass' : 'draw', seat }];
}

export function listedActionsAreRight({ state, engine }: Moment): void {
  const listed = engine.legalActions(state).map(wordsFor);
  const due = actionsDue(state, listed).map(wordsFor);
  for (const words of due) if (!listed.includes(words)) fail(`${words} is not listed.`);
  for (const words of listed)
    if (!due.includes(words)) fail(`${words} is listed, and is not legal.`);
  if (listed.length > due.length) fail('An action is listed twice.');
}

/**
 * An action or two of each kind that could be taken for legal. To try every tile on every end would
 * take far longer, so the step picks which.
 */
function nearMisses({ round, names, step }: GameState, listed: readonly Action[]): Action[] {
  const { turn: seat, hands, boneyard, board } = round;
  const pick = <T>(items: readonly T[]) => items[step % items.length];
  const other = (seat + 1 + (step % (names.length - 1))) % names.length;
  const playsOf = (tiles: readonly Tile[], by: number, isMatch: boolean) =>
    tiles.flatMap((tile) =>
      board.ends
        .filter((end) => carries(tile, end.value) === isMatch)
        .map((end): Action => ({ type: 'play', seat: by, tile, end: end.id })),
    );
  const legal = new Set(listed.map(wordsFor));
  const hand = hands[seat]!;
  const filled = board.tiles.filter((placed) => hand.some((tile) => carries(tile, placed.inner)));
  const { on, inner } = pick(filled) ?? { on: null, inner: 0 };
  const candidates: (Action | null | undefined)[] = [
    pick(playsOf(hand, seat, true).filter((play) => !legal.has(wordsFor(play)))),
    pick(playsOf(hand.slice(0, 2), seat, false)),
    pick(playsOf([...hands[other]!.slice(0, 3), ...boneyard.slice(0, 3)], seat, true)),
    pick(playsOf(hands[other]!.slice(0, 3), other, true)),
    on && { type: 'play', seat, tile: hand.find((tile) => carries(tile, inner))!, end: on },
    { type: 'draw', seat },
    { type: 'pass', seat },
    { type: step % 2 ? 'draw' : 'pass', seat: other },
    { type: 'next-round' },
  ];
  const misses = candidates.filter((one): one is Action => !!one && !legal.has(wordsFor(one)));
  return listed[0] ? [...misses, { ...listed[0], step: step + 1 }] : misses;
}

export function acceptedExactlyWhenListed({ state, engine }: Moment): void {
  const listed = engine.legalActions(state);
  for (const action of listed) {
    const result = engine.tryReduce(state, { ...action, step: state.step });
    const refusal = result.ok ? engine.whyRefused(state, action) : result.error;
    if (refusal) fail(`${wordsFor(action)} is listed, and is refused: ${refusal.message}`);
  }
  const misses = nearMisses(state, listed);
  for (const [index, action] of misses.entries()) {
    const code = refusalOf(() => engine.reduce(state, action));
    if (!code) fail(`${brief(action)} is not listed, and is accepted.`);
    if (index !== state.step % misses.length) continue;
    const result = engine.tryReduce(state, action);
    const codes = [result.ok ? null : result.error.code, engine.whyRefused(state, action)?.code];
    expectSame(`For ${brief(action)}, [tryReduce, whyRefused]`, codes, [code, code]);
  }
}

function refusalOf(call: () => unknown): string | null {
  try {
    call();
    return null;
  } catch (error) {
    if (error instanceof ChickenFootError) return error.code;
    throw error;
  }
}

export function actionsTakeEffect({ state, before, action }: Moment): void {
  if (!before || !action) return;
  const old = before.round;
  const isDeal = action.type === 'next-round';
  // Other laws say what the phase and a new result should be.
  const results = state.results.slice(0, before.results.length);
  expectSame(
    'state',
    { ...state, round: null, phase: null, results },
    {
      ...before,
      round: null,
      phase: null,
      step: before.step + 1,
      history: isDeal ? [...before.history, old.events] : before.history,
    },
  );
  if (isDeal) return expectSame('round.index', state.round.index, old.index + 1);

  const { seat } = action;
  const hands = [...old.hands];
  const isDraw = action.type === 'draw';
  if (isDraw) hands[seat] = [...old.hands[seat]!, old.boneyard[0]!];
  const laid = state.round.board.tiles.slice(old.board.tiles.length);
  if (action.type === 'play') hands[seat] = old.hands[seat]!.filter((one) => one !== action.tile);
  expectSame(
    'The list of tiles laid',
    laid.map((placed) => [placed.seat, placed.tile, placed.on]),
    action.type === 'play' ? [[seat, action.tile, action.end]] : [],
  );
  expectSame('round', state.round, {
    ...old,
    turn: isDraw ? seat : (seat + 1) % hands.length,
    hasDrawn: isDraw,
    hands,
    boneyard: old.boneyard.slice(isDraw ? 1 : 0),
    board: { ...state.round.board, tiles: [...old.board.tiles, ...laid] },
    events: state.round.events,
  });
}

function eventsOfAction({ state, before, action }: Moment): object[] {
  const { index: round, center, board, turn, hands } = state.round;
  if (!before || !action || action.type === 'next-round') {
    const handSizes = hands.map((hand) => hand.length);
    return [{ type: 'dealt', round, center, laidBy: board.tiles[0]!.seat, first: turn, handSizes }];
  }
  const { seat } = action;
  if (action.type === 'pass') return [{ type: 'passed', seat }];
  if (action.type === 'draw') return [{ type: 'drew', seat, tile: before.round.boneyard[0] }];
  const { tile, end } = action;
  const played = { type: 'played', seat, tile, end };
  if (isDouble(tile)) return [played, { type: 'foot-opened', seat, tile }];
  const { foot, missing } = rebuildBoard(before);
  if (missing !== 1) return [played];
  const isCenter = foot === board.tiles[0]!.tile;
  return [played, { type: 'foot-closed', seat, tile: foot, isCenter }];
}

export function eventsTellWhatHappened(moment: Moment): void {
  const { state, before, action } = moment;
  const { round, step } = state;
  const isDeal = action ? action.type === 'next-round' : step === 0;
  if (!isDeal && !(before && action)) return;
  const events = eventsOfAction(moment);
  if (state.phase !== 'playing') {
    const seat = round.hands.findIndex((hand) => hand.length === 0);
    const { scores, winners } = state.results.at(-1)!;
    events.push(seat < 0 ? { type: 'blocked' } : { type: 'went-out', seat });
    events.push({ type: 'scored', round: round.index, scores, winners });
  }
  const earlier = isDeal ? [] : before!.round.events;
  expectSame('round.events', round.events.slice(0, earlier.length), earlier);
  const expected = events.map((event) => ({ ...event, step }));
  expectSame('The list of new events', round.events.slice(earlier.length), expected);
}
