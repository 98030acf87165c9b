import { createGame, saveGame } from 'chickenfoot-dominoes';
import { joinTable } from 'chickenfoot-dominoes/online';
import { describe, expect, it } from 'vitest';
import { refusal } from '../../helpers.js';
import { errorOf, isOver, NAMES, onTurn, playUntil, seated, SHORT_GAME } from './tables.js';
import { started, viewOf } from './tables.js';

/** Has the host's messages changed on their way out. */
const changing = (change) => (options) => ({
  ...options,
  send: (id, text) =>
    options.send(id, text === 'pong' ? text : JSON.stringify(change(JSON.parse(text)))),
});

async function atSomeonesTurn(options) {
  const table = await started(2, options);
  const mover = onTurn(table.seats);
  const { step, legalActions, seat } = viewOf(mover);
  const link = table.linkOf(table.devices[seat]);
  return { ...table, mover, link, step, move: legalActions[0] };
}

describe('a move', () => {
  it('is sent once for a double tap', async () => {
    const { world, mover, move, step } = await atSomeonesTurn();
    expect([mover.act(move), mover.act(move)]).toEqual([true, false]);
    await world.flush();
    expect(mover.getSnapshot()).toMatchObject({ view: { step: step + 1 }, error: null });
  });

  it('is played once if the network repeats it', async () => {
    const { world, mover, move, step, link } = await atSomeonesTurn();
    mover.act(move);
    link.up.push(link.up.at(-1));
    await world.flush();
    expect(mover.getSnapshot()).toMatchObject({ view: { step: step + 1 }, error: null });
  });

  it('is sent again if it was lost with the connection', async () => {
    const { world, mover, move, step, link } = await atSomeonesTurn();
    mover.act(move);
    world.network.cut(link);
    await world.wait(2000);
    expect(mover.getSnapshot()).toMatchObject({ view: { step: step + 1 }, error: null });
  });

  it('is not played again if only its answer was lost', async () => {
    const { world, mover, move, step } = await atSomeonesTurn();
    world.killAfter = 0;
    mover.act(move);
    await world.flush();
    expect(viewOf(mover).step).toBe(step);
    world.restart();
    await world.wait(2000);
    expect(mover.getSnapshot()).toMatchObject({ view: { step: step + 1 }, error: null });
  });

  it('says that it was not sent while there is no connection', async () => {
    const { world, mover, move } = await atSomeonesTurn();
    world.kill();
    await world.flush();
    expect(mover.act(move)).toBe(false);
    expect(mover.getSnapshot()).toMatchObject({
      connection: 'lost',
      error: { code: 'not-connected' },
    });
  });

  it('is refused if the store fails, and can then be made again', async () => {
    const { world, seats, mover, move, step } = await atSomeonesTurn();
    world.writes = 'failed';
    mover.act(move);
    await world.flush();
    expect(errorOf(mover).code).toBe('store-failed');
    expect(seats.map((seat) => viewOf(seat).step)).toEqual([step, step]);
    expect(world.errors[0].cause.message).toBe('The disk is full.');
    world.writes = 'stored';
    mover.act(move);
    await world.flush();
    expect(seats.map((seat) => viewOf(seat).step)).toEqual([step + 1, step + 1]);
  });
});

it('notices a link that only looks open, and catches up', async () => {
  const { world, seats, devices, linkOf, mover, move } = await atSomeonesTurn();
  const other = seats.find((seat) => seat !== mover);
  world.network.freeze(linkOf(devices[seats.indexOf(other)]));
  mover.act(move);
  await world.wait(13_000);
  expect(other.getSnapshot()).toMatchObject({
    connection: 'open',
    view: { step: viewOf(mover).step },
  });
});

it('takes one view for each game, and news for every other step', async () => {
  const { world, seats, devices } = await started(2);
  await playUntil(world, seats, isOver);
  for (const seat of seats) seat.playAgain();
  await world.flush();
  const heard = world.sent.filter(({ link }) => link.device === devices[1]);
  expect(heard.filter(({ text }) => text.includes('"view":'))).toHaveLength(2);
});

describe('the deal', () => {
  const isRoundOver = ({ view }) => view.phase === 'round-over';

  it('is found fair when it is', async () => {
    const { world, seats } = await started(2);
    await playUntil(world, seats, isOver);
    expect(seats.map(errorOf)).toEqual([null, null]);
  });

  it.each([
    ['opens another commitment', (deal) => (deal.opening ? deal : { ...deal, commitment: 'ab' })],
    ['keeps the opening back', (deal) => ({ ...deal, opening: undefined })],
  ])('is found unfair when the host %s', async (_, change) => {
    const wrap = changing((message) => ({ ...message, deals: message.deals?.map(change) }));
    const { world, seats } = await started(2, { wrap });
    await playUntil(world, seats, isRoundOver);
    expect(errorOf(seats[1]).code).toBe('unfair-deal');
  });

  it('is still checked after a reload, and the verdict is not forgotten by another', async () => {
    const { world, seats, devices, open } = await started(2);
    seats[1].dispose();
    // The host deals the round again, and from then on is true to its new deal.
    const first = JSON.parse(world.records[0]);
    const save = saveGame(createGame({ players: NAMES.slice(0, 2), rules: SHORT_GAME, seed: 1 }));
    world.records = [JSON.stringify({ ...first, save }), ...world.records.slice(1)];
    world.kill();
    world.restart();
    expect(errorOf(await open(devices[1])).code).toBe('unfair-deal');
    expect(errorOf(await open(devices[1])).code).toBe('unfair-deal');
  });
});

it('ignores keys and types of message that a later release may add', async () => {
  const wrap = (options) => ({
    ...options,
    send(id, text) {
      options.send(id, '{"type":"chat","text":"hello"}');
      options.send(id, text.replace('{', '{"later":true,'));
    },
  });
  const { world, seats } = await started(2, { wrap });
  await playUntil(world, seats, isOver);
  expect(seats.map(errorOf)).toEqual([null, null]);
});

it('stops, and says why, if the other end is not a table', async () => {
  const wrap = (options) => ({ ...options, send: (id) => options.send(id, '<html>') });
  const { seats } = await started(1, { wrap });
  expect(seats[0].getSnapshot()).toMatchObject({
    connection: 'closed',
    error: { code: 'bad-message' },
  });
});

it('says that it cannot reach a table whose socket has never opened, until it does', async () => {
  const { world, open } = await seated(1);
  world.kill();
  const seat = await open({});
  expect(errorOf(seat).facts).toEqual({ type: 'cannot-reach' });
  world.restart();
  await world.wait(1000);
  expect(seat.getSnapshot()).toMatchObject({ connection: 'open', error: null });
});

it('gives hints for its own view', async () => {
  const { mover } = await atSomeonesTurn();
  const hints = await mover.hint();
  expect(viewOf(mover).legalActions).toContainEqual(hints[0].action);
  expect(mover.getSnapshot().hints).toBe(hints);
});

it('draws and passes by itself under skipForced', async () => {
  const { world, seats } = await started(2);
  for (const seat of seats) seat.configure({ skipForced: true, paceMs: 100 });
  // `playUntil` moves only where the table waits for a person.
  const asked = [];
  seats[0].subscribe(({ waitingFor, view }) => {
    if (waitingFor?.type === 'person' && waitingFor.seat === 0) asked.push(view.legalActions);
  });
  await playUntil(world, seats, isOver);
  expect(asked.filter(([first, second]) => first.type !== 'play' && !second)).toEqual([]);
  expect(world.sent.some(({ text }) => text.includes('"draw"'))).toBe(true);
});

it('does not connect again once it is disposed of', async () => {
  const { world, seats } = await started(2);
  for (const seat of seats) seat.dispose();
  await world.wait(30_000);
  expect(world.network.links.size).toBe(0);
  expect(seats[0].act({ type: 'pass', seat: 0 })).toBe(false);
});

it.each([
  ['/tables/1', {}, 'url'],
  ['ws://localhost/tables/1', { name: '' }, 'name'],
  ['ws://localhost/tables/1', { token: 7 }, 'token'],
  ['ws://localhost/tables/1', { nmae: 'North' }, 'options.nmae'],
  ['ws://localhost/tables/1', { WebSocket: null }, 'WebSocket'],
])('refuses to join %s with %j', (url, options, field) => {
  expect(refusal(() => joinTable(url, options)).field).toBe(field);
});
