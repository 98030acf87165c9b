// One seeded evening at an online table, on which everything goes wrong. Then it all mends, and the
// people try to finish their game.

import { createRandom } from 'chickenfoot-dominoes';
import { vi } from 'vitest';
import { startAudit } from './audit.js';
import { createWorld, memoryStorage } from './world.js';

const NAMES = ['North', 'East', 'South'];
const RULES = { set: 6, handSize: 4, rounds: 2, missedCall: 1 };
const TROUBLED_STEPS = 900;
const MOST_CALM_STEPS = 600;

/**
 * Returns the problems that the audit found, and a count of each thing that happened. The options
 * plant a fault: in what the host is handed, in the world at each step, or in what a client shows.
 */
export async function simulate(seed, { wrap, tamper = () => {}, show = (given) => given } = {}) {
  const random = createRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const turnMs = seed % 4 === 3 ? 6000 : undefined;
  const world = await createWorld({ seed, wrap, paceMs: 300, awayMs: 5000, callMs: 1000, turnMs });
  const audit = startAudit(world);
  const devices = [...NAMES, undefined].map((name) => ({ name, storage: memoryStorage() }));
  const counts = {};
  const count = (what) => (counts[what] = (counts[what] ?? 0) + 1);

  function openPage(device) {
    const seat = world.join({ name: device.name, storage: device.storage }, device);
    device.seat = seat;
    seat.subscribe((snapshot) => audit.saw(show(snapshot), seat));
  }

  function closePage(device) {
    audit.excuse(device.seat);
    device.seat?.dispose();
    device.seat = null;
  }

  /** What a person would do with the screen as it is, however out of date that may be. */
  function tap(device, { isLastGame }) {
    const { seat } = device;
    if (!seat) return openPage(device);
    const { view, game, players, waitingFor, call, connection, seat: own } = seat.getSnapshot();
    if (connection !== 'open' || !device.name) return;
    if (own === null) return closePage(device);
    if (!view) {
      if (!players[own].isOwner) return;
      if (players.every(({ skill }) => skill === null))
        seat.setUp({ rules: RULES, computers: [0] });
      else if (players.length > NAMES.length || isLastGame) seat.start();
    } else if (view.phase === 'game-over') {
      if (!isLastGame && seat.playAgain()) count('play again');
    } else if (waitingFor.type === 'next-round') {
      seat.act({ type: 'next-round' });
    } else if (call === 'possible' && random() < 0.5) {
      if (seat.call()) count('call');
    } else if (view.legalActions.length > 0) {
      const action = pick(view.legalActions);
      if (seat.act(action)) audit.sent(seat, { game, step: view.step, action });
    }
  }

  const anyLink = () => pick([...world.network.links].filter(({ isDead }) => !isDead));

  function repeatMessage() {
    const queue = pick(
      [...world.network.links]
        .flatMap(({ up, down }) => [up, down])
        .filter(([first]) => first?.text),
    );
    queue?.unshift({ ...queue[0], isRepeat: true });
    return queue;
  }

  function freeSeat() {
    const snapshots = devices
      .filter(({ seat }) => seat)
      .map(({ seat }) => [seat, seat.getSnapshot()]);
    const [owner, { players } = {}] =
      snapshots.find(([, one]) => one.players[one.seat]?.isOwner) ?? [];
    const away = players?.findIndex(({ isAway, isFree }) => isAway && !isFree) ?? -1;
    return away >= 0 && owner.freeSeat(away);
  }

  /** Each trouble, with its chance in a step. It returns something truthy if it could happen. */
  const TROUBLES = [
    ['cut', 0.012, (link = anyLink()) => link && !world.network.cut(link)],
    ['freeze', 0.004, (link = anyLink()) => link && !world.network.freeze(link)],
    ['repeat', 0.03, repeatMessage],
    ['reload', 0.006, () => !closePage(pick(devices))],
    ['kill', 0.002, () => world.isUp() && !world.kill()],
    ['kill part-way', 0.003, () => (world.killAfter = pick([0, 1, 2, 3])) >= 0],
    ['hibernate', 0.02, () => !world.hibernate()],
    ['free a seat', 0.03, freeSeat],
  ];

  async function troubledStep() {
    for (const [name, chance, cause] of TROUBLES) if (random() < chance && cause()) count(name);
    if (!world.isUp() && random() < 0.2) world.restart();
    world.writes = random() < 0.3 ? 'held' : 'stored';
    if (world.finishWrite && random() < 0.6) {
      const outcome = random() < 0.85 ? 'stored' : pick(['failed', 'stored, but failed']);
      count(outcome);
      world.finishWrite(outcome);
    }
    tamper(world);
    // Each message that is passed over is delayed.
    for (const deliver of world.network.deliveries()) if (random() < 0.6) deliver();
    if (random() < 0.7) tap(pick(devices), { isLastGame: false });
    await world.settle();
    await vi.advanceTimersByTimeAsync(random() < 0.01 ? 3000 : random() * 200);
    await world.settle();
  }

  for (let step = 0; step < TROUBLED_STEPS; step++) await troubledStep();

  Object.assign(world, { writes: 'stored', killAfter: null });
  world.finishWrite?.('stored');
  if (!world.isUp()) world.restart();
  const isOver = () => audit.state()?.phase === 'game-over';
  for (let step = 0; step < MOST_CALM_STEPS && !isOver(); step++) {
    for (const device of devices) tap(device, { isLastGame: true });
    await world.wait(250);
  }
  // Long enough for a link that only looks open to be noticed.
  await world.wait(20_000);

  const snapshots = devices.filter(({ seat }) => seat).map(({ seat }) => seat.getSnapshot());
  const problems = audit.finish(snapshots, { isTurnTimed: turnMs !== undefined });
  const surprises = world.errors.filter(({ code }) => code !== 'store-failed');
  world.stop();
  return { problems: [...problems, ...surprises.map(String)], counts };
}
