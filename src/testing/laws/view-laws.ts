// What a seat is shown and told.

import type { GameEvent } from '../../core/game/actions.js';
import type { GameState } from '../../core/game/state.js';
import { carries, type Tile, tileSet } from '../../core/tiles/tile.js';
import { tracker } from '../../core/view/knowledge.js';
import { observe } from '../../core/view/observe.js';
import { isRoundFinished, upTo } from '../model.js';
import { difference, expectSame, fail, gapAfter, type Moment, throughJson } from './law.js';

const viewersOf = (state: GameState) => [...upTo(state.names.length), null];
const viewOf = (seat: number | null) => `${seat === null ? 'A spectator' : `Seat ${seat}`}'s view`;

/** The log, with another tile in each draw that a seat did not make itself, or with none. */
function withDraws(
  events: readonly GameEvent[],
  seat: number | null,
  swap: ((tile: Tile) => Tile) | null,
): GameEvent[] {
  return events.map((event) => {
    if (event.type === 'drew' && event.seat !== seat)
      return { ...event, tile: swap && swap(event.tile!) };
    if (event.type !== 'missed-call' || event.seat === seat) return event;
    return { ...event, tiles: swap && event.tiles!.map(swap) };
  });
}

/** A state that differs in everything that a seat cannot see, and in nothing else. */
function twinOf(state: GameState, seat: number | null): GameState {
  const { round } = state;
  // Once a round is over the hands are face up, and only their order is still a secret.
  const isFaceDown = !isRoundFinished(state);
  const others = round.hands.filter((_, holder) => isFaceDown && holder !== seat);
  const hidden = [...others.flat(), ...round.boneyard];
  const shift = 1 + (state.step % Math.max(1, hidden.length - 1));
  const take = (count: number) => moved.splice(0, count);
  const moved = [...hidden.slice(shift), ...hidden.slice(0, shift)];
  const hands = round.hands.map((hand, holder) => {
    if (holder === seat) return hand;
    return isFaceDown ? take(hand.length) : [...hand].reverse();
  });
  const swap = (tile: Tile) => (tile === '1-0' ? '2-0' : '1-0');
  return {
    ...state,
    seed: state.seed === 'twin' ? 'other twin' : 'twin',
    deals: state.deals.length > 0 ? [] : [{ hands }],
    history: state.history.map((events) => withDraws(events, seat, swap)),
    round: { ...round, hands, boneyard: moved, events: withDraws(round.events, seat, swap) },
  };
}

export function viewsLeakNothing({ state, before, action, engine }: Moment): void {
  const compare = (twin: GameState, seat: number | null) => {
    const found = difference(engine.viewFor(twin, seat), engine.viewFor(state, seat));
    if (found) fail(`${viewOf(seat)} changes with what it cannot see: in a twin, view${found}`);
  };
  for (const seat of viewersOf(state)) compare(twinOf(state, seat), seat);
  if (before?.phase !== 'playing' || state.phase === 'playing' || !action) return;
  // The order of a hand tells which of its tiles were drawn, so the result must not show it.
  const { turn } = before.round;
  const hands = before.round.hands.map((hand, seat) =>
    seat === turn ? hand : [...hand].reverse(),
  );
  const twin = engine.reduce({ ...before, round: { ...before.round, hands } }, action);
  // A variant may let that order decide what fits, and then the twin need not be blocked.
  if (!state.restricted || twin.phase !== 'playing') compare(twin, null);
}

export function viewsShowTheTable({ state, engine }: Moment): void {
  const { format, variant, restricted, houseRules, rules, names, startingTotals } = state;
  const { phase, step, results } = state;
  const { hands, boneyard, ...round } = state.round;
  for (const seat of viewersOf(state)) {
    const masked = (events: readonly GameEvent[]) => withDraws(events, seat, null);
    const view = engine.viewFor(state, seat);
    expectSame(`${viewOf(seat)}: view`, view, {
      ...view,
      ...{ format, variant, restricted, houseRules, rules, names, startingTotals },
      ...{ phase, step, results, seat },
      round: {
        ...view.round,
        ...round,
        events: masked(round.events),
        handSizes: hands.map((hand) => hand.length),
        boneyardSize: boneyard.length,
      },
      history: state.history.map(masked),
      hand: seat === null ? [] : hands[seat],
      legalActions: phase === 'playing' && seat === round.turn ? engine.legalActions(state) : [],
    });
  }
}

export function trackerTellsTheTruth({ state, engine }: Moment): void {
  const { hands, boneyard } = state.round;
  for (const viewer of viewersOf(state)) {
    const { unseen, unseenTiles, lacks } = tracker(engine.viewFor(state, viewer));
    const whose = `${viewOf(viewer)} gives a tracker whose`;
    const elsewhere = new Set([...hands.filter((_, seat) => seat !== viewer).flat(), ...boneyard]);
    const hidden = tileSet(state.rules.set).filter((tile) => elsewhere.has(tile));
    const countOf = (number: number) => hidden.filter((tile) => carries(tile, number)).length;
    expectSame(`${whose} unseenTiles`, unseenTiles, hidden);
    expectSame(`${whose} unseen`, unseen, upTo(state.rules.set + 1).map(countOf));
    for (const [seat, hand] of hands.entries()) {
      for (const number of lacks[seat]!) {
        const held = hand.find((tile) => carries(tile, number));
        if (held) fail(`${whose} lacks[${seat}] has ${number}, and that seat holds ${held}.`);
      }
    }
  }
}

// ---- News ----

const tilesIn = (value: unknown) => JSON.stringify(value).match(/\b\d+-\d+\b/g) ?? [];

/** The news goes to the package's own `observe`, since a client needs no engine for a variant. */
function checkNews({ state, engine }: Moment, earlier: GameState, seat: number | null): void {
  const news = throughJson(engine.newsFor(state, seat, earlier.step));
  const [old, now] = [engine.viewFor(earlier, seat), engine.viewFor(state, seat)];
  const whose = `${seat === null ? 'a spectator' : `seat ${seat}`} since step ${earlier.step}`;
  expectSame(`After the news for ${whose}, view`, observe(old, news), now);
  const named = tilesIn(news);
  if (named.length === 0) return;
  const { round, history, hand, results } = now;
  const since = [history.slice(old.round.index), results.slice(old.results.length)];
  const seen = new Set(tilesIn([round, hand, since]));
  const secret = named.find((tile) => !seen.has(tile));
  if (secret) fail(`The news for ${whose} names ${secret}, which the view does not.`);
}

export function newsKeepsViewsCurrent(moment: Moment): void {
  const { state, before, engine } = moment;
  // A sampled state has no record.
  if (!before || state.sampled) return;
  checkNews(moment, before, state.round.turn);
  // A longer span, which covers the steps since this law was last checked.
  const earlier = engine.stateAt(state, Math.max(0, state.step - gapAfter(state.step)));
  // Every viewer would take too long, so the step picks one besides the seat that moved.
  const other = state.step % (state.names.length + 1);
  for (const seat of new Set([before.round.turn, other < state.names.length ? other : null])) {
    checkNews(moment, earlier, seat);
  }
}
