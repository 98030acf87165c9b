// Seeded evenings on one device, with every button pressed at random. The same machine runs an
// online table, and the same two laws hold.

import { createGame, createRandom, loadGame, viewFor } from 'chickenfoot-dominoes';
import { easy } from 'chickenfoot-dominoes/ai';
import { createSession } from 'chickenfoot-dominoes/session';
import { expect, it, vi } from 'vitest';
import { actionsOf } from '../../../src/core/record/replay.js';
import { cases } from '../../effort.js';
import { useFakeClock } from './support.js';

useFakeClock();

const RULES = { set: 6, handSize: 4, rounds: 2, missedCall: 1 };

async function simulate(seed, happened) {
  const random = createRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const flaky = {
    name: 'flaky',
    choose: (view) => (random() < 0.2 ? Promise.reject(new Error('No.')) : pick(view.legalActions)),
  };
  const anyPlayer = () => pick(['person', 'person', easy(), flaky]);
  const skipForced = seed % 2 === 0;
  let session;
  let isTapping = false;
  /** The seat that was last said to have the device. */
  let revealed = null;

  function checkStep(before, after) {
    const people = after.seats.filter((who) => who === 'person').length;
    if (people > 1 && after.view.seat !== null) expect(after.view.seat).toBe(revealed);
    if (people <= 1) revealed = after.view.seat;
    if (isTapping || after.game !== before.game || after.view.step <= before.view.step) return;
    for (const { seat, type } of actionsOf(after.view, before.view.step)) {
      if (before.seats[seat] === 'person')
        expect([skipForced, type]).toEqual([true, expect.stringMatching(/draw|pass/)]);
    }
  }

  const problems = [];
  function open(state, seats) {
    session?.dispose();
    session = createSession({ state, seats, paceMs: 100, callMs: 500, skipForced });
    let before = session.getSnapshot();
    session.subscribe((after) => {
      try {
        checkStep(before, after);
      } catch (error) {
        problems.push(error);
      }
      before = after;
    });
  }

  /** Does what the snapshot says has to be done. */
  function goOn() {
    const { waitingFor, view, isPaused } = session.getSnapshot();
    const { type, seat } = waitingFor ?? {};
    happened.add(type);
    if (isPaused) session.resume();
    else if (type === 'reveal') session.reveal((revealed = seat));
    else if (type === 'failed') session.setSeat(seat, easy());
    else if (type === 'next-round') session.act({ type });
    else if (type === 'call' && random() < 0.3) session.call();
    else if (type === 'person') {
      isTapping = true;
      session.act(pick(view.legalActions));
      isTapping = false;
    }
  }

  const BUTTONS = [
    () => session.undo(),
    () => session.call(),
    () => session.conceal(),
    () => session.pause(),
    () => session.setSeat(pick([0, 1, 2]), anyPlayer()),
    () => session.configure({ paceMs: pick([0, 300]) }),
    () => session.getSnapshot().waitingFor ?? session.playAgain(),
    () => open(loadGame(session.save()), session.getSnapshot().seats),
  ];

  open(createGame({ players: 3, rules: RULES, seed }), ['person', anyPlayer(), anyPlayer()]);
  for (let step = 0; step < 300; step++) {
    (random() < 0.2 ? pick(BUTTONS) : goOn)();
    await vi.advanceTimersByTimeAsync(random() * 200);
  }
  for (let step = 0; step < 1000 && session.getSnapshot().waitingFor; step++) {
    goOn();
    await vi.advanceTimersByTimeAsync(300);
  }
  const { view } = session.getSnapshot();
  session.dispose();
  expect(problems, `seed ${seed}`).toEqual([]);
  expect(view.phase, `seed ${seed}`).toBe('game-over');
  expect(view).toEqual(viewFor(loadGame(session.save()), view.seat));
}

it('plays no tile for a person, shows no hand unasked, and can always be finished', async () => {
  const happened = new Set();
  for (let seed = 0; seed < cases(8, 100); seed++) await simulate(seed, happened);
  const waits = ['person', 'reveal', 'forced', 'computer', 'failed', 'call', 'next-round'];
  expect([...happened]).toEqual(expect.arrayContaining(waits));
});
