import { loadGame } from 'chickenfoot-dominoes';
import { describe, expect, it, vi } from 'vitest';
import { deal } from '../../helpers.js';
import { first, moves, started, useFakeClock } from './support.js';

useFakeClock();

const CALL_MS = 1000;
const state = deal(['9-4 2-2', '9-1 8-6 7-7'], { missedCall: 2, top: '5-5 6-6' });
const judged = (seats, options) => started(seats, { state, callMs: CALL_MS, ...options });
const OWED = { type: 'call', seat: 0 };

describe('the last-tile call', () => {
  it('holds other moves up, and costs its penalty when the time is over', async () => {
    const { move, now } = judged(['person', first]);
    move('9-4');
    expect(now()).toMatchObject({ waitingFor: OWED, deadline: Date.now() + CALL_MS });
    await vi.advanceTimersByTimeAsync(CALL_MS - 1);
    expect(now().view.step).toBe(1);
    await vi.advanceTimersByTimeAsync(1);
    expect(now()).toMatchObject({ deadline: null, view: { hand: ['2-2', '5-5', '6-6'] } });
    expect(now().waitingFor).toEqual({ type: 'computer', seat: 1 });
  });

  it.each([
    ['after the play', ({ move, call }) => move('9-4') && call()],
    ['ahead of it', ({ move, call, now }) => call() && now().call === 'made' && move('9-4')],
  ])('costs nothing if it is made %s', async (_, playAndCall) => {
    const session = judged(['person', first]);
    expect([session.now().call, playAndCall(session)]).toEqual(['possible', true]);
    await moves(20);
    expect(session.now()).toMatchObject({ call: null, view: { step: 2, hand: ['2-2'] } });
  });

  it('that is made ahead lasts through a draw, and lapses with the turn', async () => {
    const drawing = deal(['3-1 2-2', '9-1 8-6 7-7'], { missedCall: 2, top: '5-5' });
    const { move, call, now } = judged(['person', first], { state: drawing });
    expect([call(), move('draw'), now().call]).toEqual([true, true, 'made']);
    move('pass');
    await moves(1);
    expect([now().waitingFor.type, now().call]).toEqual(['person', null]);
    expect([call(), now().error.code]).toEqual([false, 'no-missed-call']);
  });

  it('is owed again in a game that is loaded at that step', async () => {
    const before = judged(['person', 'person']);
    before.reveal(0);
    before.move('9-4');
    const [late, quick] = [0, 1].map(() =>
      judged(['person', 'person'], { state: loadGame(before.save()) }),
    );
    expect([late.now().waitingFor, quick.call()]).toEqual([OWED, true]);
    await moves(20);
    expect([late, quick].map(({ now }) => now().view.round.handSizes[0])).toEqual([3, 1]);
  });

  it('leaves the device with the caller, and cannot be cut short by the next person', () => {
    const { reveal, move, call, now } = judged(['person', 'person']);
    reveal(0);
    move('9-4');
    expect(now().view.seat).toBe(0);
    expect([move('9-1'), now().error.message]).toEqual([
      false,
      'Wait a moment: Player 1 is down to one tile.',
    ]);
    call();
    expect([now().view.seat, now().waitingFor]).toEqual([null, { type: 'reveal', seat: 1 }]);
  });

  it('is not owed again after the next move is taken back', () => {
    const { reveal, move, call, undo, now } = judged(['person', 'person']);
    reveal(0);
    move('9-4');
    call();
    reveal(1);
    move('9-1');
    undo();
    expect(now().waitingFor).toEqual({ type: 'reveal', seat: 1 });
  });

  it('is not owed by a computer player, nor by a seat that one takes over', async () => {
    const byComputer = judged([first, 'person']);
    await moves(1);
    expect(byComputer.now().waitingFor).toEqual({ type: 'person', seat: 1 });
    const { move, setSeat, now } = judged(['person', first]);
    move('9-4');
    setSeat(0, first);
    expect(now().waitingFor).toEqual({ type: 'computer', seat: 1 });
  });

  it('is left to the app under callMs: null', () => {
    const { move, call, now } = started(['person', first], { state, callMs: null });
    expect([call(), move('9-4'), now().waitingFor.type]).toEqual([false, true, 'computer']);
    expect(now().call).toBeNull();
  });

  it('is judged by default, with three seconds to make it', () => {
    const { move, now } = started(['person', first], { state });
    move('9-4');
    expect(now()).toMatchObject({ waitingFor: { type: 'call' }, deadline: Date.now() + 3000 });
  });

  it('has no clock while the session is paused', async () => {
    const { move, pause, resume, now } = judged(['person', first]);
    move('9-4');
    pause();
    await moves(50);
    expect(now()).toMatchObject({ waitingFor: OWED, deadline: null });
    resume();
    await vi.advanceTimersByTimeAsync(CALL_MS);
    expect(now().view.hand).toHaveLength(3);
  });
});
