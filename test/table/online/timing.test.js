import { createEngine } from 'chickenfoot-dominoes';
import { onlineLimits } from 'chickenfoot-dominoes/online';
import { describe, expect, it } from 'vitest';
import { errorOf, isOver, onTurn, playersOf, playUntil, started, viewOf } from './tables.js';

const isWaitingFor =
  (type, seat) =>
  ({ waitingFor }) =>
    waitingFor?.type === type && (seat === undefined || waitingFor.seat === seat);

it('has a computer player take paceMs over its move', async () => {
  const { world, seats } = await started(1, { computers: [50], paceMs: 2000 });
  await playUntil(world, seats, isWaitingFor('computer'));
  const { step } = viewOf(seats[0]);
  await world.wait(1750);
  expect(viewOf(seats[0]).step).toBe(step);
  await world.wait(250);
  expect(viewOf(seats[0]).step).toBe(step + 1);
});

it('deals the next round when all who are there are ready', async () => {
  const { world, seats } = await started(3);
  await playUntil(world, seats, isWaitingFor('next-round'));
  seats[0].act({ type: 'next-round' });
  seats[1].act({ type: 'next-round' });
  await world.wait(60_000);
  expect(playersOf(seats[2]).map(({ isReady }) => isReady)).toEqual([true, true, false]);
  expect(viewOf(seats[0]).round.index).toBe(0);
  seats[2].dispose();
  await world.wait(250);
  expect(viewOf(seats[0]).round.index).toBe(1);
});

describe('someone who is away', () => {
  it('gets a stand-in after awayMs, with no more waiting, until they are back', async () => {
    const { world, seats, devices, open } = await started(2, { rules: { rounds: 7 } });
    await playUntil(world, seats, isWaitingFor('person', 1));
    const { step } = viewOf(seats[0]);
    seats[1].dispose();
    await world.wait(9750);
    expect(playersOf(seats[0])[1]).toMatchObject({ isHere: false, hasStandIn: false });
    expect(viewOf(seats[0]).step).toBe(step);
    await world.wait(750);
    expect(viewOf(seats[0]).step).toBe(step + 1);

    await playUntil(world, [seats[0]], isWaitingFor('person', 0));
    await playUntil(world, [seats[0]], ({ waitingFor }) => waitingFor.seat === 1);
    expect(seats[0].getSnapshot().waitingFor.type).toBe('computer');
    const back = await open(devices[1]);
    expect(back.getSnapshot().waitingFor).toEqual({ type: 'person', seat: 1 });
  });

  it('is noticed even if their socket looks open', async () => {
    const { world, seats, devices, linkOf } = await started(2);
    world.network.freeze(linkOf(devices[1]));
    // A phone that sleeps runs no timers either.
    seats[1].dispose();
    await world.wait(onlineLimits.silenceMs);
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
    expect(playersOf(north)[1]).toMatchObject({ isHere: false, hasStandIn: false });
    expect(viewOf(north).step).toBe(step);
  });
});

describe('with no person connected', () => {
  it('moves nothing, even for a watcher, and keeps only the timer of its expiry', async () => {
    const { world, seats, open } = await started(1, { computers: [0, 0] });
    const watcher = await open({});
    await playUntil(world, seats, isWaitingFor('computer'));
    seats[0].dispose();
    await world.flush();
    const { step } = viewOf(watcher);
    expect(world.alarm).toBe(Date.now() + onlineLimits.keepMs);
    await world.wait(60_000);
    expect(viewOf(watcher).step).toBe(step);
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
