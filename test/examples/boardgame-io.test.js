import { spawn } from 'node:child_process';
import { on } from 'node:events';
import { Client, LobbyClient } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { saveGame, stateAt, totals, viewFor } from 'chickenfoot-dominoes';
import { checkLaws } from 'chickenfoot-dominoes/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { chickenFoot as game } from '../../examples/boardgame-io/game.js';
import { root } from './run.js';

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

/** Has a client make its first legal move whenever it can. Resolves with the result of the game. */
function playSeat(client) {
  let stateID;
  return new Promise((resolve) => {
    client.subscribe((state) => {
      if (!state || state._stateID === stateID) return;
      stateID = state._stateID;
      if (state.ctx.gameover) resolve(state.ctx.gameover);
      else if (!state.isActive) return;
      else if (state.G.view?.phase === 'playing') client.moves.act(state.G.view.legalActions[0]);
      else client.moves.deal();
    });
    client.start();
  });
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
  const results = clients.map((client) => playSeat(client));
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
  const { clients, stored, lobby } = await dealtMatch();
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

/** A match of two whose first round is dealt, with the client that is on turn. */
async function dealtMatch() {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const match = await hosted();
  const clients = [match.connect(0), match.connect(1)];
  for (const client of clients) client.start();
  await vi.waitUntil(() => clients[0].getState(), 30_000);
  clients[0].moves.deal();
  await vi.waitUntil(() => clients.every((client) => client.getState()?.G.view), 30_000);
  return { ...match, clients, onTurn: clients[match.stored().round.turn] };
}

it("refuses boardgame.io's own events from the client on turn", async () => {
  const { onTurn, stored } = await dealtMatch();
  const before = onTurn.getState();
  const { playerID, credentials } = onTurn;
  for (const [type, ...args] of [
    ['endGame', { winners: [1] }],
    ['endGame'],
    ['endPhase'],
    ['endTurn'],
    ['endTurn', { next: String(1 - playerID) }],
    ['pass'],
    ['setActivePlayers', { all: 'any' }],
    ['setStage', 'any'],
  ]) {
    const payload = { type, args, playerID, credentials };
    onTurn.transport.sendAction(before, { type: 'GAME_EVENT', payload });
  }
  // This is for the same state, so the server takes it only if it took none of those.
  onTurn.moves.act(before.G.view.legalActions[0]);
  await vi.waitUntil(() => stored().step > 0, 30_000);
});

async function runServer(...flags) {
  const args = ['examples/boardgame-io/server.js', '--port=0', ...flags];
  const child = spawn(process.execPath, args, { cwd: root });
  onTestFinished(() => void child.kill());
  for await (const [data] of on(child.stdout, 'data')) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(data)?.[0];
    if (url) return { url };
  }
}

function clientAt(url, options) {
  const multiplayer = SocketIO({ server: url });
  const client = Client({ game, multiplayer, matchID: 'open', debug: false, ...options });
  onTestFinished(() => client.stop());
  return client;
}

it('lets a playerID that is no seat watch, and outlives a malformed message', async () => {
  const { url } = await runServer();
  const first = clientAt(url, { playerID: '0' });
  first.start();
  await vi.waitUntil(() => first.getState(), 30_000);
  first.moves.deal();
  await vi.waitUntil(() => first.getState().G.view, 30_000);
  const payload = {
    type: 'setPhase',
    args: ['none'],
    playerID: first.getState().ctx.currentPlayer,
  };
  first.transport.socket.emit(
    'update',
    { type: 'GAME_EVENT', payload },
    1,
    'open',
    payload.playerID,
  );
  first.transport.socket.emit('chat', 'open');
  for (const playerID of ['length', 'map', '01']) {
    const odd = clientAt(url, { playerID });
    odd.start();
    await vi.waitUntil(() => odd.getState(), 30_000);
    expect(odd.getState().G.view).toMatchObject({ seat: null, hand: [] });
  }
});

it('lets in only the web pages that it was told of, by socket and in the lobby', async () => {
  const { url } = await runServer('--origin=http://localhost:1');
  const opens = (origin) =>
    new Promise((resolve) => {
      const address = `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
      const socket = new WebSocket(address, { origin }).on('error', () => resolve(false));
      socket.on('open', () => resolve(socket.terminate() ?? true));
    });
  const statusOf = async (path, origin) =>
    (await fetch(url + path, { headers: { origin } })).status;
  for (const [origin, isAllowed] of [
    ['http://localhost:1', true],
    ['http://localhost:2', false],
  ]) {
    expect(await opens(origin)).toBe(isAllowed);
    for (const path of ['/games', '/socket.io/?EIO=4&transport=polling']) {
      expect(await statusOf(path, origin)).toBe(isAllowed ? 200 : 403);
    }
  }
});
