// An authoritative table. It alone holds the state: a client sends actions, and gets back views
// or news. docs/networked-play.md lists the messages.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { commitDeal, createGame, createRandom, loadGame, openDeal } from 'chickenfoot-dominoes';
import { newsFor, reduce, tryReduce, viewFor } from 'chickenfoot-dominoes';
import { decisionSeed, medium } from 'chickenfoot-dominoes/ai';
import { WebSocketServer } from 'ws';

const MAX_MESSAGE_BYTES = 1024;
const MAX_UNREAD_BYTES = 64 * 1024 * 1024;
/** The least wait before the table tries a move of its own again, after it could not be stored. */
const RETRY_MS = 1000;

export async function openTable({
  game = { players: 4 }, // as for createGame
  save, // a game to carry on with, in place of `game`: from saveGame
  tokens = [], // by seat: who was playing it
  hasStarted = tokens.length > 0, // whether the game goes on at once
  onChange = () => {}, // stores the state, the tokens and hasStarted. If it throws, nothing changes.
  host = '127.0.0.1',
  port = 0,
  origins = [], // the web pages that may connect
  pauseMs = 800, // before a computer's move, and between rounds
  graceMs = 30_000, // before a computer moves for someone who has dropped out
} = {}) {
  let state = save === undefined ? createGame(game) : loadGame(save);
  let timer;
  // By seat: { token, socket, wantsNews, isAwaited }. Any seat beyond these is a computer's.
  const people = tokens.map((token) => ({ token, socket: null, isAwaited: true }));
  const deals = [...state.history, state.round].map((_, round) => dealOf(state, round));

  function send(socket, message) {
    if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
    else socket.send(JSON.stringify(message));
  }
  const refuse = (socket, code, message) => send(socket, { type: 'refused', code, message });

  function sendView(seat) {
    const { socket } = people[seat];
    if (socket && hasStarted) send(socket, { type: 'view', view: viewFor(state, seat), deals });
  }

  /** Stores a change before it is made. If that fails, it tells whoever asked, and returns false. */
  function store(change, socket) {
    const next = { state, tokens: people.map(({ token }) => token), hasStarted, ...change };
    try {
      onChange(next.state, next.tokens, next.hasStarted);
      return true;
    } catch (error) {
      console.error(`The game could not be stored: ${error.message}`);
      if (socket) refuse(socket, 'not-stored', 'The server could not store that. Try again.');
      return false;
    }
  }

  function moveTo(next) {
    const before = state;
    state = next;
    const round = state.round.index;
    const isDealNews = round !== before.round.index || state.phase !== before.phase;
    if (isDealNews) deals[round] = dealOf(state, round);
    for (const [seat, { socket, wantsNews }] of people.entries()) {
      if (socket && wantsNews && state !== before) {
        const news = newsFor(state, seat, before.step);
        send(socket, {
          type: 'news',
          news,
          ...(isDealNews && { deal: { round, ...deals[round] } }),
        });
      } else sendView(seat);
    }
    schedule();
  }

  /** Lines up the next action, unless it is for someone who is here to take it. */
  function schedule() {
    clearTimeout(timer);
    if (!hasStarted || state.phase === 'game-over') return;
    const person = state.phase === 'playing' ? people[state.round.turn] : undefined;
    if (person?.socket) return;
    timer = setTimeout(moveByItself, person?.isAwaited ? graceMs : pauseMs);
  }

  function moveByItself() {
    const next = reduce(state, ownAction());
    if (store({ state: next })) moveTo(next);
    else timer = setTimeout(schedule, RETRY_MS);
  }

  function ownAction() {
    if (state.phase === 'round-over') return { type: 'next-round' };
    return medium().choose(viewFor(state, state.round.turn), createRandom(decisionSeed(state)));
  }

  /** A seat that no one has had, or else one whose holder left before the start; -1 if neither. */
  function freeSeat() {
    if (hasStarted) return -1;
    return people.length < state.names.length
      ? people.length
      : people.findIndex(({ socket }) => !socket);
  }

  function join(socket, { token, news }) {
    const isNew = token === undefined;
    const seat = isNew ? freeSeat() : people.findIndex((person) => person.token === token);
    if (seat < 0 && isNew) return refuse(socket, 'no-seat', 'Every seat is taken.');
    if (seat < 0) return refuse(socket, 'bad-token', 'No seat has that token.');
    const tokens = people.map((person) => person.token);
    if (isNew) {
      tokens[seat] = randomUUID();
      if (!store({ tokens }, socket)) return;
    }
    people[seat]?.socket?.close(4000, 'The seat has moved to a new connection.');
    people[seat] = { token: tokens[seat], socket, wantsNews: news === true, isAwaited: true };
    send(socket, { type: 'seated', seat, token: tokens[seat], ...(!isNew && { hasStarted }) });
    sendView(seat);
    if (seat === state.round.turn) schedule();
  }

  function act(socket, seat, action) {
    // The reducer knows whose turn it is. Only the server knows who is speaking.
    if (action?.seat !== seat || action.type === 'next-round') {
      return refuse(socket, 'not-your-seat', `You may only play, draw or pass for seat ${seat}.`);
    }
    const result = tryReduce(state, action);
    if (!result.ok) refuse(socket, result.error.code, result.error.message);
    else if (store({ state: result.state }, socket)) moveTo(result.state);
  }

  // A seat belongs to a connection, and never to what a message claims.
  const seatOf = (socket) => people.findIndex((person) => person.socket === socket);

  function receive(socket, message) {
    const seat = seatOf(socket);
    if (message?.type === 'join' && seat < 0) return join(socket, message);
    if (message?.type === 'act' && seat >= 0 && hasStarted)
      return act(socket, seat, message.action);
    if (message?.type === 'start' && seat >= 0 && !hasStarted) {
      hasStarted = store({ hasStarted: true }, socket);
      return hasStarted && moveTo(state);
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
      // No one waits for a player who left before the game began.
      people[seat].isAwaited = hasStarted;
      if (seat === state.round.turn) schedule();
    });
  });
  await once(server, 'listening');
  schedule();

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

function dealOf(state, round) {
  const isOver = round < state.results.length;
  return { commitment: commitDeal(state, round), opening: isOver ? openDeal(state, round) : null };
}

function parse(data) {
  try {
    return JSON.parse(data);
  } catch {
    return null;
  }
}
