import { createEngine, createGame, createRandom } from 'chickenfoot-dominoes';
import { arena, computer, easy, hard, playGame, playGameAsync } from 'chickenfoot-dominoes/ai';
import { createSession } from 'chickenfoot-dominoes/session';
import { checkLaws } from 'chickenfoot-dominoes/testing';
import { describe, expect, it, vi } from 'vitest';
import { refusal } from '../helpers.js';

const engine = createEngine({
  name: 'the double blank saves a hand',
  scoreHand: (hand, { points }) => (hand.includes('0-0') ? 0 : points),
});
const rules = { set: 6, handSize: 5, rounds: 1 };

async function inSession(strategy, options) {
  const state = (options.engine?.createGame ?? createGame)({
    players: 2,
    rules,
  });
  const session = createSession({ ...options, state, seats: [strategy, easy()], paceMs: 0 });
  await vi.waitFor(() => expect(session.getSnapshot().waitingFor).toBeNull(), 30_000);
  session.dispose();
}

describe.each([
  ['playGame', (one, options) => playGame({ ...options, rules, strategies: [one, easy()] })],
  ['playGameAsync', (one, options) => playGameAsync({ ...options, rules, strategies: [one, one] })],
  ['arena', (one, options) => arena({ ...options, rules, strategies: [one, easy()], seeds: 1 })],
  ['checkLaws', (strategy, options) => checkLaws({ ...options, rules, strategy, games: 1 })],
  ['a session', inSession],
])('%s', (_, drive) => {
  it.each([engine, undefined])('hands a strategy its engine and a signal', async (given) => {
    const seen = new Set();
    function choose(view, random, decision) {
      seen.add(`${decision.engine.name} ${decision.signal.aborted}`);
      return hard({ rollouts: 10 }).choose(view, random, decision);
    }
    await drive({ name: 'North', choose }, { engine: given });
    expect([...seen]).toEqual([`${given?.name ?? null} false`]);
  });
});

it('has Hard play the variant that it sits in, without being told', () => {
  const play = (options) =>
    [0, 1, 2, 3, 4, 5].map((seed) =>
      playGame({ engine, rules, seed, strategies: [hard({ ...options, rollouts: 200 }), easy()] }),
    );
  expect(play({})).toEqual(play({ engine }));
});

it.each([hard(), computer({ skill: 50 })])("has $name refuse a variant's view alone", (player) => {
  const state = engine.createGame({ players: 2, seed: 1 });
  const view = engine.viewFor(state, state.round.turn);
  expect(refusal(() => player.choose(view, createRandom(0))).code).toBe('wrong-variant');
  expect(view.legalActions).toContainEqual(player.choose(view, createRandom(0), { engine }));
});
