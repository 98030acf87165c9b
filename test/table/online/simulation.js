// One seeded evening at an online table, on which everything goes wrong. Then it all mends, and
// some of the people try to finish the game without the others.

import { createRandom } from 'chickenfoot-dominoes';
import { vi } from 'vitest';
import { offersOf } from '../../../src/element/online/offers.js';
import { startAudit } from './audit.js';
import { createWorld, memoryStorage } from './world.js';

const NAMES = ['North', 'East', 'South'];
const AWAY_MS = 3000;
const RULES = { set: 6, handSize: 4, rounds: 2, missedCall: 1 };
const TROUBLED_STEPS = 900;
const MOST_CALM_STEPS = 1200;

/**
 * Returns the problems that the audit found, and a count of each thing that happened. The options
 * plant a fault: in what the host is handed, in the world at each step, in what a client shows, or
 * in what the element offers.
 */
export async function simulate(seed, faults = {}) {
  const { wrap, tamper = () => {}, show = (given) => given, isOffered = () => true } = faults;
  const random = createRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const turnMs = seed % 4 === 3 ? 6000 : null;
  const world = await createWorld({ seed, wrap, paceMs: 300, awayMs: AWAY_MS, callMs: 1000 });
  const audit = startAudit(world);
  const devices = [...NAMES, 'Late', undefined].map((name) => ({ name, storage: memoryStorage() }));
  const counts = {};
  const count = (what) => (counts[what] = (counts[what] ?? 0) + 1);

  function openPage(device) {
    // Some pages know the name as they join, and others ask for it.
    const name = random() < 0.5 && !isTooEarlyFor(device) ? device.name : undefined;
    const seat = world.join({ name, storage: device.storage }, device);
    device.seat = seat;
    seat.subscribe((snapshot) => audit.saw(show(snapshot), seat));
  }

  const isTooEarlyFor = ({ name }) => name === 'Late' && !audit.state();

  function closePage(device) {
    audit.excuse(device.seat);
    device.seat?.dispose();
    device.seat = null;
  }

  /** Takes an offer of the element, by the seat's method of that name. */
  function take({ seat }, offer, ...given) {
    if (offer && seat[offer.type](...(given.length ? given : [offer.seat]))) count(offer.type);
    return offer;
  }

  /** What someone with no seat would do: find their name, or give it. */
  function findSeat(device, { players }, offered) {
    const own = players.findIndex(({ name }) => name === device.name);
    if (take(device, offered('askFor', own)) || isTooEarlyFor(device)) return;
    take(device, offered('sitDown'), device.name);
  }

  function prepareGame(device, { players, view }, offered, isLastGame) {
    const hasComputer = players.some(({ skill }) => skill !== null);
    if (!hasComputer || (!isLastGame && random() < 0.2)) {
      const order = [players.length - 1];
      if (take(device, offered('setUp'), { rules: RULES, computers: [0], turnMs, order })) return;
    }
    const isTime = view ? random() < 0.1 : players.length > NAMES.length;
    if ((isTime || isLastGame) && take(device, offered('start'))) return;
    take(device, offered('playAgain'));
  }

  /** What a person would do with the screen as it is, however out of date that may be. */
  function tap(device, { isLastGame }) {
    const { seat } = device;
    if (!seat) return openPage(device);
    const snapshot = seat.getSnapshot();
    const { view, game, call, connection, seat: own } = snapshot;
    if (connection !== 'open' || !device.name) return;
    const offers = offersOf(snapshot).filter(isOffered);
    const offered = (type, at) =>
      offers.find((offer) => offer.type === type && (at === undefined || offer.seat === at));
    if (own === null) return findSeat(device, snapshot, offered);

    const answer = isLastGame || random() < 0.7 ? 'letIn' : 'turnAway';
    const question = offered('comeBack') ?? offered(answer) ?? offered('goOnWithout');
    if (question && (isLastGame || random() < 0.5)) return take(device, question);
    if (!view || view.phase === 'game-over') {
      if (!view || !isLastGame) prepareGame(device, snapshot, offered, isLastGame);
    } else if (offered('ready')) {
      seat.act({ type: 'next-round' });
    } else if (call === 'possible' && random() < 0.5) {
      if (seat.call()) count('call');
    } else if (view.legalActions.length > 0) {
      const action = pick(view.legalActions);
      if (seat.act(action)) audit.sent(seat, { game, step: view.step, action });
    }
  }

  /** Has anyone who is offered this take it. */
  function anyoneTakes(type, ...given) {
    const device = pick(devices);
    const offers = device.seat ? offersOf(device.seat.getSnapshot()) : [];
    take(device, pick(offers.filter((offer) => offer.type === type)), ...given);
  }

  function losePhone() {
    const device = pick(devices);
    closePage(device);
    device.storage = memoryStorage();
    return true;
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

  /** Each trouble, with its chance in a step. It returns something truthy if it could happen. */
  const TROUBLES = [
    ['cut', 0.012, (link = anyLink()) => link && !world.network.cut(link)],
    ['freeze', 0.004, (link = anyLink()) => link && !world.network.freeze(link)],
    ['repeat', 0.03, repeatMessage],
    ['reload', 0.006, () => !closePage(pick(devices))],
    ['kill', 0.002, () => world.isUp() && !world.kill()],
    ['kill part-way', 0.003, () => (world.killAfter = pick([0, 1, 2, 3])) >= 0],
    ['hibernate', 0.02, () => !world.hibernate()],
    ['lose a phone', 0.004, losePhone],
    ['put a phone down', 0.01, () => (pick(devices).idleUntil = Date.now() + 3 * AWAY_MS)],
    ['free a seat', 0.1, () => anyoneTakes('freeSeat')],
    ['leave', 0.003, () => anyoneTakes('leave')],
    ['say', 0.02, () => anyoneTakes('say', 'Chicken foot!')],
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
    const device = pick(devices);
    if (Date.now() >= (device.idleUntil ?? 0)) tap(device, { isLastGame: false });
    await world.settle();
    await vi.advanceTimersByTimeAsync(random() < 0.01 ? 3000 : random() * 200);
    await world.settle();
  }

  for (let step = 0; step < TROUBLED_STEPS; step++) await troubledStep();

  Object.assign(world, { writes: 'stored', killAfter: null });
  world.finishWrite?.('stored');
  if (!world.isUp()) world.restart();
  const isOver = () => audit.state()?.phase === 'game-over';
  const isSeated = ({ seat }) => seat && seat.getSnapshot().seat !== null;
  // Those who stay are some who have seats, or else all who want one. The rest go, or doze off.
  await world.wait(20_000);
  const some = devices.filter((device) => isSeated(device) && random() < 0.5);
  const stayers = some.length > 0 ? some : devices;
  for (const device of devices) if (!stayers.includes(device) && random() < 0.5) closePage(device);
  if (!devices.some(isSeated)) {
    // There may be nobody left who could let the others in.
    for (const device of devices) closePage(device);
    await world.flush();
    await world.jump(7 * 86_400_000);
  }
  for (let step = 0; step < MOST_CALM_STEPS && !isOver(); step++) {
    for (const device of stayers) tap(device, { isLastGame: true });
    await world.wait(250);
  }
  // Long enough for a link that only looks open to be noticed.
  await world.wait(20_000);

  const snapshots = devices.filter(({ seat }) => seat).map(({ seat }) => seat.getSnapshot());
  const problems = audit.finish(snapshots);
  const surprises = world.errors.filter(({ code }) => code !== 'store-failed');
  world.stop();
  return { problems: [...problems, ...surprises.map(String)], counts };
}
