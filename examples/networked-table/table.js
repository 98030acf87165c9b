// An authoritative table. It alone holds the state: a client sends actions and gets back views.
// docs/networked-play.md lists the messages.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { commitDeal, createGame, createRandom, openDeal } from 'chickenfoot-dominoes';
import { reduce, tryReduce, viewFor } from 'chickenfoot-dominoes';
import { decisionSeed, medium } from 'chickenfoot-dominoes/ai';
import { WebSocketServer } from 'ws';

const MAX_MESSAGE_BYTES = 1024;
const MAX_UNREAD_BYTES = 64 * 1024 * 1024;

export async function openTable({
  game = { players: 4 }, // as for createGame
  host = '127.0.0.1',
  port = 0,
  origins = [], // the web pages that may connect
  pauseMs = 800, // before a computer's move, and between rounds
  graceMs = 30_000, // before a computer moves for someone who has dropped out
} = {}) {
  let state = createGame(game);
  let hasStarted = false;
  let timer;
  const people = []; // by seat: { token, socket }. Any seat beyond these is a computer's.
  const deals = []; // by round: { commitment, opening }

  function send(socket, message) {
    if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
    else socket.send(JSON.stringify(message));
  }
  const refuse = (socket, code, message) => send(socket, { type: 'refused', code, message });

  function sendView(seat) {
    const { socket } = people[seat];
    if (socket && hasStarted) send(socket, { type: 'view', view: viewFor(state, seat), deals });
  }

  function moveTo(next) {
    state = next;
    const deal = (deals[state.round.index] ??= { commitment: commitDeal(state), opening: null });
    if (state.phase !== 'playing') deal.opening = openDeal(state);
    for (const seat of people.keys()) sendView(seat);
    schedule();
  }

  /** Lines up the next action, unless it is for someone who is here to take it. */
  function schedule() {
    clearTimeout(timer);
    if (!hasStarted || state.phase === 'game-over') return;
    const person = state.phase === 'playing' ? people[state.round.turn] : undefined;
    if (person?.socket) return;
    timer = setTimeout(() => moveTo(reduce(state, ownAction())), person ? graceMs : pauseMs);
  }

  function ownAction() {
    if (state.phase === 'round-over') return { type: 'next-round' };
    return medium().choose(viewFor(state, state.round.turn), createRandom(decisionSeed(state)));
  }

  function join(socket, token) {
    let seat = people.findIndex((person) => person.token === token);
    if (seat < 0) {
      if (token !== undefined) return refuse(socket, 'bad-token', 'No seat has that token.');
      if (hasStarted || people.length === state.names.length) {
        return refuse(socket, 'no-seat', 'Every seat is taken.');
      }
      seat = people.push({ token: randomUUID() }) - 1;
    }
    people[seat].socket?.close(4000, 'The seat has moved to a new connection.');
    people[seat].socket = socket;
    send(socket, { type: 'seated', seat, token: people[seat].token });
    sendView(seat);
    if (seat === state.round.turn) schedule();
  }

  function act(socket, seat, action) {
    // The reducer knows whose turn it is. Only the server knows who is speaking.
    if (action?.seat !== seat || action.type === 'next-round') {
      return refuse(socket, 'not-your-seat', `You may only play, draw or pass for seat ${seat}.`);
    }
    const result = tryReduce(state, action);
    if (result.ok) moveTo(result.state);
    else refuse(socket, result.error.code, result.error.message);
  }

  // A seat belongs to a connection, and never to what a message claims.
  const seatOf = (socket) => people.findIndex((person) => person.socket === socket);

  function receive(socket, message) {
    const seat = seatOf(socket);
    if (message?.type === 'join' && seat < 0) return join(socket, message.token);
    if (message?.type === 'act' && seat >= 0 && hasStarted)
      return act(socket, seat, message.action);
    if (message?.type === 'start' && seat >= 0 && !hasStarted) {
      hasStarted = true;
      return moveTo(state);
    }
    refuse(socket, 'bad-message', "Send JSON with the type 'join', then 'start', then 'act'.");
  }

  const server = new WebSocketServer({
    host,
    port,
    maxPayload: MAX_MESSAGE_BYTES,
    // Any page in a browser can reach loopback, so a page has to be named to get in.
    verifyClient: ({ origin }) => origin === undefined || origins.includes(origin),
  });
  server.on('connection', (socket) => {
    socket.on('message', (data) => {
      if (socket.readyState === socket.OPEN) receive(socket, parse(data));
    });
    // ws closes the connection after an oversized or broken frame. Unheard, the error would throw.
    socket.on('error', () => {});
    socket.on('close', () => {
      const seat = seatOf(socket);
      if (seat < 0) return;
      people[seat].socket = null;
      if (seat === state.round.turn) schedule();
    });
  });
  await once(server, 'listening');

  return {
    address: server.address(),
    state: () => state,
    async close() {
      hasStarted = false;
      clearTimeout(timer);
      for (const socket of server.clients) socket.terminate();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

function parse(data) {
  try {
    return JSON.parse(data);
  } catch {
    return null;
  }
}
