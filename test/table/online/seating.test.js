import { spanish } from 'chickenfoot-dominoes/words';
import { describe, expect, it } from 'vitest';
import { errorOf, isOver, playersOf, playUntil, seated, SHORT_GAME } from './tables.js';
import { started, viewOf } from './tables.js';

const namesAt = (seat) => playersOf(seat).map(({ name }) => name);

describe('before the start', () => {
  it('lists people in the order that they came, and then the computer players', async () => {
    const { world, seats, open } = await seated(1);
    seats[0].setUp({ rules: SHORT_GAME, computers: [50] });
    const east = await open({ name: ' East ' });
    await world.flush();
    expect(east.getSnapshot()).toMatchObject({ view: null, seat: 1, rules: SHORT_GAME });
    expect(playersOf(east)).toMatchObject([
      { name: 'North', isHere: true, isOwner: true, skill: null },
      { name: 'East', isHere: true, isOwner: false, skill: null },
      { name: 'Player 3', isHere: true, skill: 50 },
    ]);
  });

  it('lets only the owner set up and start, who is the next person if the first goes', async () => {
    const { world, seats } = await seated(3);
    seats[1].start();
    await world.flush();
    expect(errorOf(seats[1]).code).toBe('not-owner');
    seats[0].leave();
    await world.flush();
    seats[1].start();
    await world.flush();
    expect(viewOf(seats[1]).names).toEqual(['East', 'South']);
    expect(seats[0].getSnapshot()).toMatchObject({ seat: null, token: null, error: null });
  });

  it('refuses a name that is taken, however it is typed', async () => {
    const { seats, open } = await seated(1);
    const second = await open({ name: 'north ' });
    expect(second.getSnapshot()).toMatchObject({ seat: null, error: { code: 'invalid-players' } });
    expect(namesAt(seats[0])).toEqual(['North']);
  });

  it('seats no more than twelve', async () => {
    const { world, seats, open } = await seated(1);
    seats[0].setUp({ computers: Array(11).fill(0) });
    await world.flush();
    expect(errorOf(await open({ name: 'Late' })).facts).toEqual({ type: 'table-full' });
  });

  it.each([
    [{ rules: { spokes: 99 } }, 'invalid-rules'],
    [{ rules: { set: 18, rounds: Array(41).fill(18) } }, 'limit-exceeded'],
    [{ computers: [101] }, 'invalid-argument'],
    [{ computers: Array(12).fill(0) }, 'no-seat'],
  ])('refuses the setup %j, and keeps the one before', async (setup, code) => {
    const { world, seats } = await seated(1);
    seats[0].setUp({ rules: SHORT_GAME });
    seats[0].setUp(setup);
    await world.flush();
    expect(errorOf(seats[0]).code).toBe(code);
    expect(seats[0].getSnapshot()).toMatchObject({ rules: SHORT_GAME, players: { length: 1 } });
  });

  it('says, in the language of the seat, why a game cannot start', async () => {
    const { world, seats } = await seated(1);
    seats[0].start();
    await world.flush();
    const english = errorOf(seats[0]).message;
    seats[0].configure({ words: spanish });
    expect([english, errorOf(seats[0]).message]).toEqual([
      expect.stringContaining('2 to 12 players'),
      expect.stringContaining('de 2 a 12 personas'),
    ]);
  });
});

describe('a token', () => {
  it('finds its seat after a reload and in a second tab, and both tabs stay', async () => {
    const { world, seats, devices, open } = await started(2);
    const tab = await open({ storage: devices[1].storage, name: 'Another name' });
    await world.wait(30_000);
    for (const seat of [tab, seats[1]]) {
      expect(seat.getSnapshot()).toMatchObject({ seat: 1, connection: 'open' });
    }
    expect(viewOf(tab)).toEqual(viewOf(seats[1]));
    expect(namesAt(tab)).toEqual(['North', 'East']);
  });

  it('can be carried to another device', async () => {
    const { seats, open } = await started(2);
    const moved = await open({ token: seats[1].getSnapshot().token });
    expect(viewOf(moved).hand).toEqual(viewOf(seats[1]).hand);
  });

  it('is stored only as a hash', async () => {
    const { world, seats } = await started(2);
    expect(world.records.join()).not.toContain(seats[0].getSnapshot().token);
  });

  it('leaves no ghost if the host is killed between storing a join and answering it', async () => {
    const { world, seats, open } = await seated(1);
    world.killAfter = 0;
    const east = await open({ name: 'East' });
    expect(east.getSnapshot().token).toBeNull();
    world.restart();
    await world.wait(5000);
    expect(east.getSnapshot().seat).toBe(1);
    expect(namesAt(seats[0])).toEqual(['North', 'East']);
  });
});

describe('after the start', () => {
  it('lets a latecomer and a watcher see the table, with no hand', async () => {
    const { world, open } = await started(2);
    const [late, watcher] = [await open({ name: 'Late' }), await open({})];
    expect(errorOf(late).facts).toEqual({ type: 'game-started' });
    expect(errorOf(watcher)).toBeNull();
    expect(viewOf(late)).toEqual(viewOf(watcher));
    expect(viewOf(watcher).seat).toBeNull();
    watcher.act({ type: 'draw', seat: viewOf(watcher).round.turn });
    await world.flush();
    expect(errorOf(watcher).code).toBe('not-your-seat');
  });

  it('frees a seat only once its person has been away for awayMs', async () => {
    const { world, seats } = await started(2);
    seats[1].dispose();
    await world.wait(9000);
    seats[0].freeSeat(1);
    await world.flush();
    expect(errorOf(seats[0]).facts).toEqual({ type: 'seat-in-use' });
    await world.wait(1500);
    seats[0].freeSeat(1);
    await world.flush();
    expect(playersOf(seats[0])[1]).toMatchObject({ isFree: true, hasStandIn: true });
  });

  it('shows whoever takes a freed seat no tiles until the next deal, and revokes its token', async () => {
    const { world, seats, devices, open } = await started(2);
    seats[1].dispose();
    await world.wait(10_500);
    seats[0].freeSeat(1);
    await world.flush();
    const newcomer = await open({ name: 'West' });
    expect(newcomer.getSnapshot()).toMatchObject({ seat: 1, view: { seat: null } });
    expect(viewOf(seats[0]).names).toEqual(['North', 'West']);
    expect((await open(devices[1])).getSnapshot()).toMatchObject({
      seat: null,
      error: { facts: { type: 'seat-lost' } },
    });

    await playUntil(world, [seats[0], newcomer], ({ view }) => view.round.index === 1);
    expect(viewOf(newcomer).seat).toBe(1);
    expect(viewOf(newcomer).hand).toHaveLength(4);
  });

  it('plays again with the same seats and rules, once however many ask', async () => {
    const { world, seats } = await started(2, { computers: [0] });
    const first = viewOf(seats[0]);
    await playUntil(world, seats, isOver);
    for (const seat of seats) seat.playAgain();
    await world.flush();
    for (const seat of seats) expect(seat.getSnapshot()).toMatchObject({ game: 1, error: null });
    expect(viewOf(seats[0])).toMatchObject({ names: first.names, rules: first.rules, results: [] });
    expect(viewOf(seats[0]).hand).not.toEqual(first.hand);
  });
});
