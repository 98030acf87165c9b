import type { GameState } from '../../game/state.js';
import { observe } from '../../view/observe.js';
import { expectSame, fail, throughJson } from './expect.js';
import type { Moment } from './law.js';

/** The longer span of news starts this far through the game so far, to cover the steps since the last check. */
const SPAN_START = 0.7;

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
  // An engine that was written out for release 0.1.0 has no news, and a sampled state no record.
  if (!before || !engine.newsFor || state.sampled) return;
  const earlier = engine.stateAt(state, Math.floor(state.step * SPAN_START));
  // Every viewer would take too long, so the step picks one besides the seats that move.
  const other = state.step % (state.names.length + 1);
  const viewers = [before.round.turn, state.round.turn, other < state.names.length ? other : null];
  for (const seat of new Set(viewers)) {
    checkNews(moment, before, seat);
    checkNews(moment, earlier, seat);
  }
}
