// Makes a match in the lobby, and has three bots play it, each on a socket of its own.
//   node examples/boardgame-io/match.js http://127.0.0.1:8000

import { Client, LobbyClient } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { easy, hard, medium } from 'chickenfoot-dominoes/ai';
import { playSeat } from './bot.js';
import { chickenFoot as game } from './game.js';

const server = process.argv[2] ?? 'http://127.0.0.1:8000';
const strategies = [easy(), medium(), hard({ rollouts: 300 })];

const LOBBY_TIMEOUT_MS = 10_000;

async function joinNewMatch() {
  const lobby = new LobbyClient({ server });
  const request = { signal: AbortSignal.timeout(LOBBY_TIMEOUT_MS) };
  const setup = { numPlayers: strategies.length, setupData: { rules: { rounds: 2 } } };
  const { matchID } = await lobby.createMatch(game.name, setup, request);
  const clients = [];
  for (const { name } of strategies) {
    const seat = await lobby.joinMatch(game.name, matchID, { playerName: name }, request);
    const { playerID, playerCredentials: credentials } = seat;
    const multiplayer = SocketIO({ server });
    clients.push(Client({ game, multiplayer, matchID, playerID, credentials, debug: false }));
  }
  return clients;
}

try {
  const clients = await joinNewMatch();
  const [{ totals }] = await Promise.all(
    clients.map((client, seat) => playSeat(client, strategies[seat])),
  );
  console.log(strategies.map(({ name }, seat) => `${name} ${totals[seat]}`).join(', '));
  for (const client of clients) client.stop();
} catch (error) {
  console.error(`The match at ${server} could not be played: ${error.message}`);
  process.exit(1);
}
