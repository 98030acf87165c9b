import * as core from 'chickenfoot-dominoes';
import { createGame, loadGame, saveGame, viewFor } from 'chickenfoot-dominoes';
import { easy, hard, medium, playGame } from 'chickenfoot-dominoes/ai';
import { spanish } from 'chickenfoot-dominoes/words';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { deal, play, refusal } from '../../helpers.js';
import { first, moves, PACE, slow, START, started, useFakeClock } from './support.js';

useFakeClock();

describe('a session', () => {
  it('plays the same game as playGame, dealing each round when told', async () => {
    const state = createGame({ players: 3, rules: { set: 6, handSize: 4, rounds: 2 }, seed: 1 });
    const { subscribe, act, save, now } = started(['person', easy(), medium()], { state });
    subscribe(({ view, waitingFor }) => {
      if (waitingFor?.type === 'person') act(view.legalActions[0]);
      if (waitingFor?.type === 'next-round') act({ type: 'next-round' });
    });
    await vi.runAllTimersAsync();
    expect(now().waitingFor).toBeNull();
    expect(save()).toBe(saveGame(playGame({ state, strategies: [first, easy(), medium()] })));
  });

  it('paces a computer, and keeps one snapshot until something changes', async () => {
    const { move, now, subscribe } = started(['person', first]);
    const listener = vi.fn();
    const stop = subscribe(listener);
    expect(listener.mock.calls).toEqual([[now()]]);
    move('9-4');
    const waiting = now();
    await vi.advanceTimersByTimeAsync(PACE - 1);
    expect(now()).toBe(waiting);
    expect(waiting.waitingFor).toEqual({ type: 'computer', seat: 1 });
    await vi.advanceTimersByTimeAsync(1);
    expect(now().view).toEqual(viewFor(play(START, '9-4 9-1'), 0));
    stop();
    move('9-3');
    expect(listener).toHaveBeenCalledTimes(3);
  });

  it('lets the event loop run while Hard thinks', async () => {
    vi.useRealTimers();
    const { now } = started([hard({ rollouts: 1e6 }), 'person'], { paceMs: 0 });
    await new Promise((resolve) => setTimeout(resolve, 1));
    expect(now().waitingFor).toEqual({ type: 'computer', seat: 0 });
  });

  it('tells every listener, in order, when one of them acts or throws', () => {
    const { subscribe, move, act } = started(['person', first]);
    const steps = [];
    subscribe(({ view }) => view.step === 1 && act({ type: 'end-game' }));
    subscribe(({ view }) => view.step > 0 && JSON.parse('{'));
    subscribe(({ view }) => steps.push(view.step));
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    expect(move('9-4')).toBe(true);
    expect(steps).toEqual([0, 2]);
    expect(logged.mock.calls).toEqual([[expect.any(SyntaxError)]]);
  });

  it("reports a refusal in the player's words, and goes on", async () => {
    const { move, act, now } = started(['person', first], { words: spanish });
    expect(move('draw')).toBe(false);
    expect(now().error).toMatchObject({
      code: 'must-play',
      message: '9-4 encaja, así que tienes que jugar.',
    });
    expect([act(null), now().error.code]).toEqual([false, 'invalid-action']);
    expect([move('9-4'), now().error]).toEqual([true, null]);
    expect([move('9-1'), now().error.message]).toEqual([false, 'Le toca a Jugador 2.']);
    await moves(1);
    expect(now()).toMatchObject({ error: null, view: { step: 2 } });
  });

  it("takes a missed call before the next player's move, which is then asked for again", async () => {
    const state = deal(['9-4 2-2', '9-1 8-6'], { missedCall: 1, top: '5-5' });
    const { move, act, now } = started(['person', first], { state });
    move('9-4');
    await vi.advanceTimersByTimeAsync(1);
    expect(act({ type: 'missed-call' })).toBe(true);
    await moves(1);
    expect(now().view).toMatchObject({ step: 3, hand: ['2-2', '5-5'] });
  });

  it('draws and passes for a person only on request, and only with no choice', async () => {
    const state = deal(['2-2', '9-1 9-2'], { top: '5-5 9-3', drawnTile: 'may-keep' });
    const [skipping, waiting] = [true, false].map((skipForced) =>
      started(['person', first], { state, skipForced }),
    );
    expect(skipping.now().waitingFor).toEqual({ type: 'forced', seat: 0 });
    await moves(20);
    expect(waiting.now().view.step).toBe(0);
    expect(skipping.now()).toMatchObject({
      waitingFor: { type: 'person' },
      view: { step: 4 },
      undo: null,
    });
  });

  it("plays a variant with its engine, and reports a hook's fault", async () => {
    const engine = core.createEngine({
      name: 'bad',
      nextSeat: ({ tile }, { next }) => (tile === '9-3' ? 7 : next),
    });
    const state = deal(['9-4 9-3', '9-1 8-6'], { engine });
    expect(refusal(() => started(['person', first], { state })).code).toBe('wrong-variant');
    const { move, now, save } = started(['person', first], { state, engine });
    expect([move('9-3'), now().error.code, move('9-4')]).toEqual([false, 'invalid-variant', true]);
    await moves(1);
    expect(engine.loadGame(save()).step).toBe(2);
  });

  it.each([
    [{ seats: ['person'] }, 'seats'],
    [{ seats: ['person', 'hard'] }, 'seats[1]'],
    [{ seats: ['person', medium] }, 'seats[1]'],
    [{ paceMs: -1 }, 'paceMs'],
    [{ timeoutMs: Infinity }, 'timeoutMs'],
    [{ skipForced: 'yes' }, 'skipForced'],
    [{ state: viewFor(START, 0) }, 'state.seed'],
    [{ engine: {} }, 'engine'],
    [{ pace: 1 }, 'options.pace'],
  ])('refuses bad options, case %#', (options, field) => {
    expect(refusal(() => started(['person', first], options)).field).toBe(field);
  });
});

describe('undo', () => {
  it("goes back to a person's last choice, past forced moves, and each press counts", async () => {
    const { move, undo, now, save } = started(['person', first], { skipForced: true });
    expect([undo(), now().error.code]).toEqual([false, 'nothing-to-undo']);
    move('9-4');
    await moves(1);
    move('9-3');
    expect(now().undo).toEqual({ step: 2, revealsTiles: false });
    await moves(1);
    expect(now().undo).toEqual({ step: 2, revealsTiles: true });
    const loaded = started(['person', first], { state: loadGame(save()) });
    expect([loaded.undo(), loaded.now().view.step]).toEqual([true, 2]);
    expect([undo(), undo(), now().view]).toEqual([true, true, viewFor(START, 0)]);
  });

  it('counts a draw by choice and a tile that is kept', () => {
    const state = deal(['9-4 2-2', '9-1'], { draw: 'by-choice', drawnTile: 'may-keep' });
    const { move, undo, now } = started(['person', first], { state });
    move('draw');
    move('pass');
    expect([undo(), now().view.step, undo(), now().view.step]).toEqual([true, 1, true, 0]);
  });
});

describe('a late answer', () => {
  it.each([
    ['an undo', ({ undo, move }) => undo() && move('9-3')],
    ['the end of the game', ({ act }) => act({ type: 'end-game' })],
    ['a new player', ({ setSeat }) => setSeat(1, 'person')],
    ['dispose', ({ dispose }) => dispose()],
  ])('does nothing after %s', async (_, interrupt) => {
    const player = slow();
    const session = started(['person', player]);
    session.move('9-4');
    await moves(2);
    interrupt(session);
    const before = session.now();
    player.asked[0].answer();
    await moves(2);
    expect(session.now()).toBe(before);
    expect(player.asked[0].signal.aborted).toBe(true);
  });

  it('leaves no timer behind after dispose', async () => {
    const { dispose, move, save } = started([slow(), 'person']);
    await moves(0);
    dispose();
    expect([vi.getTimerCount(), move('9-4'), save()]).toEqual([0, false, saveGame(START)]);
  });
});

describe('a computer player that fails', () => {
  it.each([
    ['throws', () => JSON.parse('{'), 'strategy-failed'],
    ['cheats', () => ({ type: 'pass', seat: 0 }), 'illegal-strategy-action'],
    ['ends the game', () => ({ type: 'end-game' }), 'illegal-strategy-action'],
    ['hangs', () => new Promise(() => {}), 'strategy-failed'],
  ])('is reported when it %s, and can be replaced', async (_, choose, code) => {
    const { now, setSeat } = started([{ name: 'bad', choose }, 'person']);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(now()).toMatchObject({
      waitingFor: { type: 'failed', seat: 0 },
      error: { code, seat: 0, message: 'A computer player could not move.' },
    });
    setSeat(0, first);
    await moves(1);
    expect(now()).toMatchObject({ error: null, waitingFor: { type: 'person', seat: 1 } });
  });

  it('stays the error through a hint, a refusal and a change of language', async () => {
    const { now, hint, move, configure } = started([{ name: 'bad', choose() {} }, 'person']);
    await moves(1);
    await hint();
    move('draw');
    configure({ words: spanish });
    expect(now().waitingFor).toEqual({ type: 'failed', seat: 0 });
    expect(now().error).toMatchObject({ seat: 0, message: spanish['error.computerFailed']() });
  });

  it('is not blamed for the time in which the program was suspended', async () => {
    const { now } = started([slow(), 'person'], { timeoutMs: 10_000 });
    await moves(2);
    // A suspended process runs nothing, and then each timer that is due, once.
    await vi.runOnlyPendingTimersAsync();
    await moves(90);
    expect(now().waitingFor.type).toBe('computer');
    await moves(10);
    expect(now().waitingFor.type).toBe('failed');
  });

  it('still moves if it was only overdue', async () => {
    const player = slow();
    const { now } = started([player, 'person'], { timeoutMs: PACE });
    await moves(2);
    expect(now().waitingFor.type).toBe('failed');
    player.asked[0].answer();
    await moves(0);
    expect(now()).toMatchObject({ error: null, view: { step: 1 } });
  });
});

describe('several people on one screen', () => {
  it('see a hand only while its owner has the device', () => {
    const { now, reveal, move, undo, hint } = started(['person', 'person']);
    const seen = () => [now().view.seat, now().waitingFor];
    expect(seen()).toEqual([null, { type: 'reveal', seat: 0 }]);
    expect([move('draw'), now().error.code]).toEqual([false, 'not-your-seat']);
    expect(JSON.stringify(now())).not.toContain('9-4');
    reveal(0);
    expect(seen()).toEqual([0, { type: 'person', seat: 0 }]);
    void hint();
    move('9-4');
    expect(seen()).toEqual([null, { type: 'reveal', seat: 1 }]);
    expect(now()).toMatchObject({ hints: null, isHinting: false });
    reveal(1);
    undo();
    expect(seen()).toEqual([null, { type: 'reveal', seat: 0 }]);
  });

  it('can hide a hand again', () => {
    const { now, reveal, conceal } = started(['person', 'person']);
    reveal(0);
    conceal();
    expect([now().view.seat, now().waitingFor]).toEqual([null, { type: 'reveal', seat: 0 }]);
  });

  it('can try again to show a hand, after a hook has thrown', () => {
    let isBroken = false;
    const engine = core.createEngine({ name: 'flaky', allows: () => !isBroken || JSON.parse('{') });
    const state = deal(['9-4 9-3', '9-1'], { engine });
    const { now, reveal } = started(['person', 'person'], { state, engine });
    isBroken = true;
    reveal(0);
    expect([now().view.seat, now().error.code]).toEqual([null, 'invalid-variant']);
    isBroken = false;
    reveal(0);
    expect([now().view.seat, now().error]).toEqual([0, null]);
  });

  it('keep the device through a turn of several moves, but not through an undo', () => {
    const state = deal(['9-4 9-3 2-2', '9-1'], { playAgain: 'always' });
    const { now, reveal, move, undo } = started(['person', 'person'], { state });
    reveal(0);
    expect([move('9-4'), now().view.seat, undo(), now().view.seat]).toEqual([true, 0, true, null]);
  });

  it("are not shown the other's hand when one of them leaves", async () => {
    const { now, reveal, setSeat } = started(['person', 'person']);
    reveal(0);
    setSeat(0, first);
    await moves(1);
    expect([now().view.seat, now().waitingFor.type]).toEqual([null, 'reveal']);
    expect(refusal(() => reveal(0)).field).toBe('seat');
  });
});

it('hands a seat to a computer player, and back', async () => {
  const { now, setSeat } = started(['person', first]);
  setSeat(0, first);
  await moves(2);
  setSeat(0, 'person');
  await moves(5);
  expect(now()).toMatchObject({ view: { step: 2, seat: 0 }, seats: ['person', first] });
  expect(refusal(() => setSeat(2, first)).field).toBe('seat');
});

describe('a hint', () => {
  it("comes in the session's words, and goes when the game moves on", async () => {
    const { hint, now, act } = started(['person', first], { words: spanish });
    const asked = hint();
    expect([now().isHinting, hint()]).toEqual([true, asked]);
    const hints = await asked;
    expect(now()).toMatchObject({ hints, isHinting: false });
    expect(hints.map(({ action }) => action.tile).sort()).toEqual(['9-3', '9-4']);
    expect(hints[0].reasons[0]).toContain('puntos');
    expect([act(hints[0].action), now().hints]).toEqual([true, null]);
  });

  it('is dropped if it comes late, and reported if it fails or is asked for off turn', async () => {
    const source = vi.fn().mockRejectedValueOnce(new Error('No worker')).mockResolvedValue([{}]);
    const { hint, now, move } = started(['person', slow()], { hint: source });
    expect([await hint(), now().error.code]).toEqual([[], 'strategy-failed']);
    expect(now().error.message).toBe('No hint could be worked out. Try again.');
    const late = hint();
    move('9-4');
    expect([await late, now().hints]).toEqual([[], null]);
    expect([await hint(), now().error.message]).toEqual([[], "It is Player 2's turn."]);
  });
});
