import { totals, winners } from 'chickenfoot-dominoes';
import { spanish } from 'chickenfoot-dominoes/words';
import { describe, expect, it } from 'vitest';
import { errorOf, isOver, playersOf, playUntil, seated, SHORT_GAME } from './tables.js';
import { isWaitingFor, started, viewOf, whyNot } from './tables.js';
import { memoryStorage } from './world.js';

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

  it.each([
    'ann lee ',
    'Ann  Lee',
    'Ann\u200b Lee',
    'Ann\u00a0Lee',
    'Ａnn Lee',
    'An\ufeffn Lee\u3164',
  ])('takes %j for a name that is taken', async (name) => {
    const { open } = await seated(0);
    const first = await open({ name: 'Ann Lee' });
    const second = await open({ name });
    expect(second.getSnapshot()).toMatchObject({ seat: null, error: { code: 'invalid-players' } });
    expect(namesAt(first)).toEqual(['Ann Lee']);
  });

  it.each(['\u200b', '\u3164\u2800', '\u0301', '\u0007'])(
    'refuses %j, which shows as nothing',
    async (name) => {
      const { open } = await seated(0);
      expect(errorOf(await open({ name })).facts).toEqual({ type: 'no-name' });
    },
  );

  it("never gives a computer a person's name, in any language", async () => {
    const { world, seats, open } = await seated(1);
    seats[0].setUp({ computers: [0, 0] });
    await world.flush();
    await open({ name: 'Player 3' });
    await open({ name: 'Jugador 4' });
    expect(namesAt(seats[0])).toEqual(['North', 'Player 3', 'Jugador 4', 'Player 5', 'Player 6']);
  });

  it('lets someone who is watching sit down, and try again after a refusal', async () => {
    const { world, open } = await seated(1);
    const storage = memoryStorage();
    const seat = await open({ storage });
    expect(await whyNot(world, seat, () => seat.sitDown('North'))).toBe('name-taken');
    expect(storage.items.size).toBe(0);
    seat.sitDown('East');
    await world.flush();
    expect(seat.getSnapshot()).toMatchObject({ seat: 1, error: null, isRemembered: true });
    expect((await open({ storage })).getSnapshot().seat).toBe(1);
  });

  it('is made with the setup that its host was given', async () => {
    const setup = { rules: SHORT_GAME, computers: [20], turnMs: 9000 };
    const { world, seats } = await seated(1, { setup });
    const players = [{ name: 'North', isOwner: true }, { skill: 20 }];
    expect(seats[0].getSnapshot()).toMatchObject({ rules: SHORT_GAME, turnMs: 9000, players });
    await expect(world.host().create({ rule: {} })).rejects.toMatchObject({ field: 'setup.rule' });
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
    [{ order: [1] }, 'invalid-argument'],
    [{ turnMs: 0 }, 'invalid-argument'],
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

  it('that is given wins over one that is stored, which a dead one leaves alone', async () => {
    const { seats, devices, open } = await started(2);
    const { storage } = devices[0];
    expect(errorOf(await open({ storage, token: 'dead' })).facts).toEqual({ type: 'seat-lost' });
    expect((await open({ storage })).getSnapshot().seat).toBe(0);
    const { token } = seats[1].getSnapshot();
    expect((await open({ storage, token })).getSnapshot().seat).toBe(1);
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

  it('lets whoever took a freed seat get ready for the next round, as anyone would', async () => {
    const { world, seats, open } = await started(2);
    seats[1].leave();
    const west = await open({ name: 'West' });
    await playUntil(world, [seats[0]], isWaitingFor('next-round'));
    expect(viewOf(west).seat).toBe(1);
    for (const seat of [seats[0], west]) seat.act({ type: 'next-round' });
    await world.flush();
    expect(viewOf(west).round.index).toBe(1);
  });
});

describe('between games', () => {
  async function finished(options) {
    const table = await started(2, options);
    await playUntil(table.world, table.seats, isOver);
    return table;
  }

  it('takes no result off a screen until everyone is in', async () => {
    const { world, seats } = await finished({ computers: [0] });
    const first = viewOf(seats[1]);
    seats[0].playAgain();
    await world.wait(60_000);
    expect(viewOf(seats[1])).toBe(first);
    expect(playersOf(seats[1]).map(({ isReady }) => isReady)).toEqual([true, false, true]);
    for (const seat of seats) seat.playAgain();
    await world.flush();
    for (const seat of seats) expect(seat.getSnapshot()).toMatchObject({ game: 1, error: null });
    expect(viewOf(seats[0])).toMatchObject({ names: first.names, rules: first.rules, results: [] });
  });

  it('lets people sit and leave, and the owner change everything and start', async () => {
    const { world, seats, open } = await finished({ computers: [0] });
    const west = await open({ name: 'West' });
    seats[0].setUp({ rules: { rounds: 1 }, computers: [10, 90], order: [3, 2, 1] });
    await world.flush();
    expect(seats[0].getSnapshot()).toMatchObject({ seat: 3, view: { seat: 0 } });
    seats[1].leave();
    await world.flush();
    seats[0].start();
    await world.flush();
    const names = ['Player 1', 'West', 'North', 'Player 4'];
    expect(viewOf(west)).toMatchObject({ seat: 1, names, rules: { rounds: 1, set: 9 } });
    expect(playersOf(west).map(({ skill }) => skill)).toEqual([10, null, null, 90]);
  });

  it('has a seat for someone who gave their name during the last game', async () => {
    const { world, seats, open } = await started(2);
    const late = await open({});
    late.sitDown('Late');
    await world.flush();
    expect(late.getSnapshot()).toMatchObject({ seat: null, isNext: true, error: null });
    expect(seats[0].getSnapshot().nextPlayers).toEqual(['Late']);
    await playUntil(world, seats, isOver);
    for (const seat of seats) seat.playAgain();
    await world.flush();
    expect(viewOf(late)).toMatchObject({ seat: 2, names: ['North', 'East', 'Late'] });
  });

  it('keeps the last 50 results, and counts every win', async () => {
    const { world, seats } = await started(2, { rules: { handSize: 1, rounds: 1 } });
    const results = [];
    for (let game = 0; game < 52; game++) {
      await playUntil(world, seats, isOver);
      const view = viewOf(seats[0]);
      results.push({ names: view.names, totals: totals(view), winners: winners(view) });
      if (game < 51) seats[0].start();
      await world.wait(250);
    }
    expect(seats[1].getSnapshot().results).toEqual(results.slice(2));
    const winsOf = (seat) => results.filter((one) => one.winners.includes(seat)).length;
    expect(playersOf(seats[1]).map(({ wins }) => wins)).toEqual([0, 1].map(winsOf));
  });
});

describe('chat', () => {
  it('keeps the last 50 lines as they were typed, for those who were there and those who come', async () => {
    const { world, seats, open } = await seated(2);
    const lines = Array.from({ length: 53 }, (_, at) => ({
      name: 'East',
      text: `<b>${at}</b> 🐔`,
    }));
    for (const { text } of lines) {
      seats[1].say(text);
      await world.wait(250);
      if (text.includes('7')) world.hibernate();
    }
    for (const seat of [seats[0], await open({})]) {
      expect(seat.getSnapshot().chat).toEqual(lines.slice(3));
    }
  });

  it('refuses a watcher, nothing, and more than 200 characters', async () => {
    const { world, seats, open } = await seated(1);
    expect(await whyNot(world, await open({}), (seat) => seat.say('Hi'))).toBe('only-watching');
    for (const text of [' \u200b', 'x'.repeat(201), '🐔'.repeat(200)]) seats[0].say(text);
    await world.flush();
    expect(seats[0].getSnapshot().chat).toEqual([{ name: 'North', text: '🐔'.repeat(200) }]);
  });
});
