import { tracker } from '../../core/view/tracker.js';
import type { GameEvent } from '../../core/game/events.js';
import type { GameState } from '../../core/game/state.js';
import { carries, type Tile, tileSet } from '../../core/tiles/tile.js';
import { isRoundFinished, upTo } from '../model/model-game.js';
import { difference, expectSame, fail } from './expect.js';
import type { Moment } from './law.js';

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
