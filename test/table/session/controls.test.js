import { createGame, loadGame } from 'chickenfoot-dominoes';
import { spanish } from 'chickenfoot-dominoes/words';
import { describe, expect, it, vi } from 'vitest';
import { deal, refusal } from '../../helpers.js';
import { first, moves, slow, started, useFakeClock } from './support.js';

useFakeClock();

it('plays again with the same seats and rules, other tiles, and nothing to undo', () => {
  const setup = { players: ['North', 'South'], rules: { rounds: 2 }, startingTotals: [10, 0] };
  const state = createGame({ ...setup, seed: 1 });
  const { act, playAgain, now, save } = started(['person', first], { state });
  act({ type: 'end-game' });
  expect(playAgain()).toBe(true);
  const { seed } = loadGame(save());
  expect(seed).not.toBe(state.seed);
  expect(loadGame(save())).toEqual(createGame({ ...setup, seed }));
  expect(now()).toMatchObject({ game: 1, undo: null, seats: ['person', first], view: { seat: 0 } });
});

it('keeps the computer players still from pause until resume', async () => {
  const { pause, resume, move, now } = started(['person', first]);
  pause();
  move('9-4');
  await moves(500);
  expect([now().isPaused, now().view.step, vi.getTimerCount()]).toEqual([true, 1, 0]);
  resume();
  await moves(1);
  expect([now().isPaused, now().view.step]).toEqual([false, 2]);
});

describe('configure', () => {
  it('hurries a move that is under way, without having it thought out again', async () => {
    const player = slow();
    const { configure, now } = started([player, 'person'], { paceMs: 9000 });
    await moves(1);
    player.asked[0].answer();
    configure({ paceMs: 200 });
    await moves(1);
    expect([now().view.step, player.asked.length]).toEqual([1, 1]);
  });

  it('words the error again, and gives later hints in the new language', async () => {
    const { configure, move, hint, now } = started(['person', first]);
    await hint();
    move('draw');
    configure({ words: spanish });
    expect(now()).toMatchObject({ words: spanish, hints: null });
    expect(now().error.message).toBe('9-4 encaja, así que tienes que jugar.');
    expect((await hint())[0].reasons[0]).toContain('puntos');
  });

  it('starts and stops the skipping of forced moves', async () => {
    const state = deal(['2-2', '9-1 9-2'], { top: '5-5' });
    const { configure, now } = started(['person', first], { state });
    configure({ skipForced: true });
    await moves(1);
    configure({ skipForced: false });
    await moves(5);
    expect([now().view.step, now().waitingFor.type]).toEqual([1, 'person']);
  });

  it('changes nothing if any of it is wrong', () => {
    const { configure, now } = started(['person', first]);
    const before = now();
    expect(refusal(() => configure({ words: spanish, paceMs: -1 })).field).toBe('paceMs');
    expect(refusal(() => configure({ pace: 1 })).code).toBe('unknown-option');
    expect(now()).toBe(before);
  });
});
