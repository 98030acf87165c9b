import { spawn } from 'node:child_process';
import { on } from 'node:events';
import { Client, LobbyClient } from 'boardgame.io/dist/cjs/client.js';
import { Local, SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { saveGame, stateAt, totals, viewFor } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { checkLaws } from 'chickenfoot-dominoes/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { botOf, playSeat } from '../../examples/boardgame-io/bot.js';
import { chickenFoot as game } from '../../examples/boardgame-io/game.js';
import { node, root } from './run.js';

const RULES = { set: 6, handSize: 5, rounds: 2, playAgain: 'after-double' };

/** A real server with a match of two, and a way to connect to it as a seat or a spectator. */
async function hosted() {
  const host = Server({ games: [game], origins: [] });
  const running = await host.run({ port: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => host.kill(running));
  const server = `http://127.0.0.1:${running.appServer.address().port}`;
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, {
    numPlayers: 2,
    setupData: { rules: RULES },
  });
  const seats = [];
  for (const playerName of ['North', 'South']) {
    seats.push(await lobby.joinMatch(game.name, matchID, { playerName }));
  }
  function connect(seat) {
    const { playerID, playerCredentials: credentials } = seats[seat] ?? {};
    const multiplayer = SocketIO({ server });
    const client = Client({ game, multiplayer, matchID, playerID, credentials, debug: false });
    onTestFinished(() => client.stop());
    return client;
  }
  const stored = () => host.db.fetch(matchID, { state: true }).state.G.state;
  return { lobby, connect, stored };
}

/** All that comes down a client's socket, from its start. */
function overheard(client) {
  const heard = [];
  client.transport.socket.onAny((type, _, state, log) => heard.push({ type, state, log }));
  return heard;
}

it('plays a lawful match, and sends no one a hand or a seed', async () => {
  const { connect, stored } = await hosted();
  const clients = [connect(0), connect(1)];
  const results = clients.map((client) => playSeat(client, medium()));
  const heard = clients.map(overheard);
  const [result] = await Promise.all(results);
  const last = stored();
  expect(result.totals).toEqual(totals(last));
  expect(await checkLaws({ save: saveGame(last) })).toMatchObject({ games: 1 });

  // Whoever comes late is sent the initial state and the whole log.
  const spectator = connect(null);
  spectator.start();
  heard.push(overheard(spectator));
  await vi.waitUntil(() => spectator.getState(), 30_000);
  const { initialState, log } = heard[2].find(({ type }) => type === 'sync').state;
  expect(initialState.G.state).toBeNull();
  const named = log.flatMap(({ action }) => action.payload.args?.[0]?.tile ?? []);
  const events = [...last.history, last.round.events].flat();
  expect(named).toEqual(events.flatMap(({ type, tile }) => (type === 'played' ? [tile] : [])));

  for (const [index, seat] of [0, 1, null].entries()) {
    expect(JSON.stringify(heard[index])).not.toMatch(new RegExp(`${last.seed}|"boneyard"`));
    for (const { state } of heard[index].filter(({ type }) => type === 'update')) {
      expect(state.G).toEqual({
        rules: last.rules,
        view: viewFor(stateAt(last, state.G.view.step), seat),
      });
    }
  }
  expect(heard[0].length).toBeGreaterThan(last.step);
  expect(spectator.getState().G.view).toEqual(viewFor(last, null));
});

it("refuses a second deal, the host's actions, junk and bad rules", async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { connect, stored, lobby } = await hosted();
  const clients = [connect(0), connect(1)];
  for (const client of clients) client.start();
  await vi.waitUntil(() => clients[0].getState(), 30_000);
  clients[0].moves.deal();
  await vi.waitUntil(() => clients.every((client) => client.getState()?.G.view), 30_000);
  const dealt = stored();
  const seat = dealt.round.turn;
  const { moves } = clients[seat];
  moves.deal();
  for (const action of [null, 7, { type: 'end-game' }, { type: 'end-game', seat }])
    moves.act(action);
  moves.act(clients[seat].getState().G.view.legalActions[0]);
  await vi.waitUntil(() => stored().step > 0, 30_000);
  expect(stored()).toMatchObject({ seed: dealt.seed, step: 1, phase: 'playing' });

  const tooMany = lobby.createMatch(game.name, { numPlayers: 8 });
  await expect(tooMany).rejects.toMatchObject({ details: expect.stringContaining('56 tiles') });
});

it('gives a local game its bots', async () => {
  const local = {
    ...game,
    setup: (context) => game.setup(context, { rules: { ...RULES, rounds: 1 } }),
  };
  const multiplayer = Local({ bots: { 1: botOf(medium()) } });
  const client = Client({ game: { ...local, ai: {} }, multiplayer, playerID: '0', debug: false });
  expect((await playSeat(client, medium())).totals).toHaveLength(2);
});

it('runs from the command line', async () => {
  const server = spawn(process.execPath, ['examples/boardgame-io/server.js', '--port=0'], {
    cwd: root,
  });
  onTestFinished(() => void server.kill());
  let url;
  for await (const [data] of on(server.stdout, 'data')) {
    if ((url = /http:\/\/127\.0\.0\.1:\d+/.exec(data)?.[0])) break;
  }
  const { status, stdout, stderr } = await node(['examples/boardgame-io/match.js', url]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^Easy \d+, Medium \d+, Hard \d+\n$/i);
});
