import type { GameState } from '../../core/game/state.js';
import { observe } from '../../core/view/observe.js';
import { expectSame, fail, throughJson } from './expect.js';
import { gapAfter, type Moment } from './law.js';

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
