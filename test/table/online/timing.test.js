import { createEngine, eventsSince } from 'chickenfoot-dominoes';
import { onlineLimits } from 'chickenfoot-dominoes/online';
import { describe, expect, it } from 'vitest';
import { errorOf, isOver, isWaitingFor, onTurn, playersOf, playUntil } from './tables.js';
import { rawClient, seated, SHORT_GAME, started, viewOf, whyNot } from './tables.js';

it('has a computer player take paceMs over its move', async () => {
  const { world, seats } = await started(1, { computers: [50], paceMs: 2000 });
  await playUntil(world, seats, isWaitingFor('computer'));
  const { step } = viewOf(seats[0]);
  await world.wait(1750);
  expect(viewOf(seats[0]).step).toBe(step);
  await world.wait(250);
  expect(viewOf(seats[0]).step).toBe(step + 1);
});

it('deals the next round when every person is ready, connected or not', async () => {
  const { world, seats, devices, open } = await started(3);
  await playUntil(world, seats, isWaitingFor('next-round'));
  seats[0].act({ type: 'next-round' });
  seats[1].act({ type: 'next-round' });
  seats[2].dispose();
  await world.wait(60_000);
  expect(playersOf(seats[0]).map(({ isReady }) => isReady)).toEqual([true, true, false]);
  expect(viewOf(seats[0]).round.index).toBe(0);
  (await open(devices[2])).act({ type: 'next-round' });
  await world.flush();
  expect(viewOf(seats[0]).round.index).toBe(1);
});

describe('going on without someone', () => {
  async function heldUpByEast() {
    const table = await started(2, { rules: { rounds: 7 } });
    await playUntil(table.world, table.seats, isWaitingFor('person', 1));
    return { ...table, step: viewOf(table.seats[0]).step };
  }

  async function goneOnWithoutEast() {
    const table = await heldUpByEast();
    await table.world.wait(10_000);
    table.seats[0].goOnWithout(1);
    await table.world.wait(500);
    return table;
  }

  it('never happens unasked, however people come and go', async () => {
    const { world, seats, devices, open, step } = await heldUpByEast();
    seats[1].dispose();
    await world.wait(45_000);
    seats[0].dispose();
    await world.flush();
    await world.jump(86_400_000);
    const north = await open(devices[0]);
    await world.wait(45_000);
    expect(viewOf(north).step).toBe(step);
  });

  it('can be asked for once an open page has held the table up for awayMs', async () => {
    const { world, seats, step } = await heldUpByEast();
    await world.wait(9750);
    expect(await whyNot(world, seats[0], (seat) => seat.goOnWithout(1))).toBe('not-holding-up');
    await world.wait(250);
    expect(playersOf(seats[0]).map(({ isHoldingUp }) => isHoldingUp)).toEqual([false, true]);
    seats[0].goOnWithout(1);
    await world.wait(500);
    expect(viewOf(seats[0]).step).toBe(step + 1);
    expect(playersOf(seats[1])[1]).toMatchObject({ hasStandIn: true, standInAskedBy: 'North' });
    expect(seats[1].getSnapshot().notices).toMatchObject([{ name: 'East', by: 'North' }]);
  });

  it.each([
    ['says so', ({ seats }) => seats[1].comeBack() && seats[1]],
    ['connects again', ({ open, devices }) => open(devices[1])],
  ])('ends when the person %s, who is told what was played', async (_, comeBack) => {
    const table = await goneOnWithoutEast();
    const { world, seats, step } = table;
    await playUntil(world, [seats[0]], ({ view }) => view.step > step + 4);
    const east = await comeBack(table);
    await world.flush();
    const { playedForYou, players, view } = east.getSnapshot();
    expect(players[1]).toMatchObject({ hasStandIn: false, standInAskedBy: null });
    const theirs = eventsSince(view, step).filter(({ seat }) => seat === 1);
    expect(playedForYou).toEqual(theirs.filter(({ type }) => /played|drew|passed/.test(type)));
    expect(playedForYou.length).toBeGreaterThan(1);
  });

  it('ends when the last person leaves, and does not start again by itself', async () => {
    const { world, seats, devices, open } = await goneOnWithoutEast();
    await playUntil(world, [seats[0]], isWaitingFor('person', 0));
    await playUntil(world, [seats[0]], isWaitingFor('computer', 1));
    const { step } = viewOf(seats[0]);
    for (const seat of seats) seat.dispose();
    await world.wait(5000);
    const north = await open(devices[0]);
    await world.wait(60_000);
    expect(viewOf(north).step).toBe(step);
  });

  it('ends a wait for the next round too', async () => {
    const { world, seats } = await started(2);
    await playUntil(world, seats, isWaitingFor('next-round'));
    seats[0].act({ type: 'next-round' });
    await world.wait(10_000);
    seats[0].goOnWithout(1);
    await world.flush();
    expect(viewOf(seats[0]).round.index).toBe(1);
  });

  it('is the only way to take over from an owner who has left the page, until they are back', async () => {
    const { world, seats, devices, open } = await seated(2);
    const owners = () => playersOf(seats[1]).map(({ isOwner }) => isOwner);
    seats[0].dispose();
    await world.wait(60_000);
    expect(await whyNot(world, seats[1], (seat) => seat.start())).toBe('not-owner');
    seats[1].goOnWithout(0);
    await world.flush();
    expect(owners()).toEqual([false, true]);
    await open(devices[0]);
    expect(owners()).toEqual([true, false]);
  });
});

describe('someone who is away', () => {
  it('is noticed even if their socket looks open', async () => {
    const { world, seats, devices, linkOf } = await started(2);
    world.network.freeze(linkOf(devices[1]));
    // A phone that sleeps runs no timers either.
    seats[1].dispose();
    await world.wait(onlineLimits.silenceMs + 5000);
    expect(playersOf(seats[0])[1].isHere).toBe(false);
  });

  it('is not everyone, when the server has been down for an hour', async () => {
    const { world, seats, devices, open } = await started(2);
    const { step } = viewOf(seats[0]);
    world.kill();
    for (const seat of seats) seat.dispose();
    await world.jump(3_600_000);
    world.restart();
    const north = await open(devices[0]);
    await world.wait(9000);
    expect(playersOf(north)[1]).toMatchObject({ isHere: false, isAway: false, isHoldingUp: false });
    expect(viewOf(north).step).toBe(step);
  });
});

describe('with no person connected', () => {
  it('has the computers finish their turns, and then keeps only the timer of its expiry', async () => {
    const { world, seats } = await started(1, { computers: [0, 0] });
    await playUntil(world, seats, isWaitingFor('computer'));
    seats[0].dispose();
    const leftAt = Date.now();
    await world.wait(10_000);
    expect((await world.host().status()).waitingFor).toEqual([0]);
    expect(world.alarm).toBe(leftAt + onlineLimits.keepMs);
  });

  it('erases a table at which nobody sat after an hour, even if someone is looking', async () => {
    const { world, open } = await seated(0);
    await world.jump(3_599_000);
    const watcher = await open({});
    await world.wait(1000);
    expect([world.records, errorOf(watcher).code]).toEqual([[], 'no-table']);
  });

  it('keeps a table that has finished a game for 400 days after its last visit', async () => {
    const { world, seats, devices, open } = await started(2);
    await playUntil(world, seats, isOver);
    for (const seat of seats) seat.dispose();
    await world.flush();
    await world.jump(onlineLimits.keepPlayedMs - 1000);
    (await open(devices[0])).dispose();
    await world.flush();
    await world.jump(onlineLimits.keepPlayedMs - 1000);
    expect(world.records).not.toEqual([]);
    await world.jump(1000);
    expect(world.records).toEqual([]);
  });

  it('erases the table after 30 days, and then says that there is none', async () => {
    const { world, seats, devices, open } = await started(2);
    for (const seat of seats) seat.dispose();
    await world.flush();
    await world.jump(onlineLimits.keepMs - 1000);
    expect(world.records).not.toEqual([]);
    await world.jump(1000);
    expect(world.records).toEqual([]);
    expect((await open(devices[0])).getSnapshot()).toMatchObject({
      connection: 'closed',
      error: { code: 'no-table' },
    });
    expect(world.records).toEqual([]);
  });
});

it('shows the turn clock, and finishes the turn when it runs out', async () => {
  const { world, seats } = await started(2, { turnMs: 5000 });
  const { view, deadline } = seats[0].getSnapshot();
  expect(deadline).toBe(Date.now() + 5000);
  await world.wait(4750);
  expect(viewOf(seats[0]).step).toBe(view.step);
  await world.wait(500);
  expect(viewOf(seats[0]).round.turn).not.toBe(view.round.turn);
});

it('has the clock that its owner chose, which covers getting ready and stops with nobody there', async () => {
  const { world, seats, devices, open } = await seated(2);
  seats[0].setUp({ rules: SHORT_GAME, turnMs: 5000 });
  seats[0].start();
  await world.flush();
  await playUntil(world, seats, isWaitingFor('next-round'));
  for (const seat of seats) seat.dispose();
  await world.wait(60_000);
  const north = await open(devices[0]);
  await world.wait(4750);
  expect(viewOf(north).round.index).toBe(0);
  await world.wait(250);
  expect(viewOf(north).round.index).toBe(1);
});

it.each([
  [1, 1],
  [2, 8],
])('wakes for %i idle people at most %i times in two hours', async (people, most) => {
  let wakes = 0;
  const wrap = (options) => ({
    ...options,
    // As on Cloudflare, where the runtime answers heartbeats.
    connections: () => Array.from(options.connections(), ({ id }) => ({ id, heardAt: Date.now() })),
    setAlarm: (time) => options.setAlarm(time, wakes++),
  });
  const { world } = await seated(0, { wrap });
  for (const name of ['North', 'East'].slice(0, people))
    await (await rawClient(world)).hello(name, name);
  wakes = 0;
  for (let minute = 0; minute < 120; minute++) await world.jump(60_000);
  expect(wakes).toBeLessThanOrEqual(most);
});

describe('the last-tile call', () => {
  async function atLastTile() {
    const table = await started(2, { rules: { missedCall: 1, rounds: 7 }, callMs: 3000 });
    await playUntil(table.world, table.seats, isWaitingFor('call'));
    const { seat } = table.seats[0].getSnapshot().waitingFor;
    return { ...table, caller: table.seats[seat], other: table.seats[1 - seat] };
  }

  it('counts even if it arrives a little late', async () => {
    const { world, caller } = await atLastTile();
    await world.wait(3500);
    caller.call();
    await world.wait(5000);
    expect(viewOf(caller).hand).toHaveLength(1);
  });

  it('costs tiles if it is missed, and makes other moves wait', async () => {
    const { world, caller, other } = await atLastTile();
    other.act(viewOf(other).legalActions[0]);
    await world.flush();
    expect(errorOf(other)).not.toBeNull();
    await world.wait(4250);
    expect(viewOf(caller).hand).toHaveLength(2);
  });

  it('is asked for again after a restart', async () => {
    const { world, caller } = await atLastTile();
    world.kill();
    world.restart();
    await world.wait(1000);
    expect(caller.getSnapshot()).toMatchObject({ connection: 'open', call: 'possible' });
    await world.wait(5000);
    expect(viewOf(caller).hand).toHaveLength(2);
  });
});

it('plays a variant, for clients that do not have its engine', async () => {
  const engine = createEngine({
    name: 'backwards, and double',
    turnOrder: (seat, { handSizes }) => (seat + handSizes.length - 1) % handSizes.length,
    scoreRound: (scores) => scores.map((score) => score * 2),
  });
  const { world, seats } = await started(2, { engine, computers: [50] });
  const first = viewOf(seats[0]).round.turn;
  await playUntil(world, seats, ({ view }) => view.round.turn !== first);
  expect(viewOf(seats[0]).round.turn).toBe((first + 2) % 3);
  await playUntil(world, seats, isOver);
  expect(onTurn(seats)).toBeUndefined();
  expect(seats.map(errorOf)).toEqual([null, null]);
  expect(
    viewOf(seats[1])
      .results.flatMap(({ scores }) => scores)
      .filter((n) => n % 2),
  ).toEqual([]);
});
