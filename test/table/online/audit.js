// What must hold in every run of the simulation. It reads the store by itself, without the host's help.

import { isDeepStrictEqual } from 'node:util';
import { loadGame, newsFor, reduce, saveGame, stateAt, viewFor } from 'chickenfoot-dominoes';
import { actionsOf } from '../../../src/core/record/replay.js';
import { throughJson } from '../../helpers.js';

const isSame = (a, b) => isDeepStrictEqual(throughJson(a), throughJson(b));

/** Someone who takes a free seat renames it, in the whole game. */
const withoutNames = (view) => ({ ...view, names: null });

export function startAudit(world) {
  const problems = new Set();
  /** The latest stored state of each game, by its number. */
  const games = [];
  let room = null;
  /** The steps that were a person's to make, for all the store says of stand-ins. */
  const peoplesSteps = new Set();
  /** By name, the number of the latest request to go on without a person, and to end that. */
  const [lastAsked, lastBack] = [new Map(), new Map()];
  /** Every request that the server has had, by its connection and id. */
  const requests = new Map();
  let requestCount = 0;
  /** When the turn began, and whose it is. */
  let turn = { key: null, since: 0 };
  /** Each view that a client has had, and its game. */
  const seenViews = new Map();
  const moves = [];
  const tokens = new Set();

  let lastRecord = null;

  const isAskedFor = (name) => (lastAsked.get(name) ?? -1) > (lastBack.get(name) ?? 0);

  /** Notes who may make an action, from how things stood before it. */
  function noteAction(action, { step }) {
    const player = room.players[action.seat];
    const isClockOut = room.turnMs !== null && Date.now() >= turn.since + room.turnMs;
    const isPersons = player?.key && !player.waitsForDeal && !isAskedFor(player.name);
    if (isPersons && !isClockOut) peoplesSteps.add(`${room.game} ${step}`);
  }

  function readRecord(text) {
    const { actions = [], names, save, room: changes } = JSON.parse(text);
    const { game } = { ...room, ...changes };
    const before = games[game];
    if (save) games[game] = loadGame(save);
    const added = save && before ? actionsOf(games[game], before.step) : actions;
    let state = before;
    for (const action of added) {
      noteAction(action, state);
      state = reduce(state, action);
    }
    if (!save && state) games[game] = names ? loadGame(saveGame({ ...state, names })) : state;
    room = { ...room, ...changes };

    const { round } = games[game] ?? {};
    const key = round && `${game} ${round.index} ${round.turn}`;
    if (key !== turn.key) turn = { key, since: world.writeStartedAt };
    const isSeated = ({ key }) => key && room.players.some((player) => player.key === key);
    if (!room.visitors.some(isSeated)) lastAsked.clear();
  }

  world.onReceive = (link, text) => {
    if (text === 'ping') return;
    const request = { ...JSON.parse(text), number: ++requestCount, isFirst: !link.hasSpoken };
    link.hasSpoken = true;
    const key = `${link.id} ${request.id}`;
    if (!requests.has(key)) requests.set(key, request);
    if (request.type === 'go-on-without') lastAsked.set(request.name, request.number);
  };

  function noteReturn(link, { id, seat }) {
    const { type, isFirst, number } = requests.get(`${link.id} ${id}`) ?? {};
    const isBack = type === 'come-back' || (type === 'hello' && isFirst);
    if (isBack && room.players[seat]) lastBack.set(room.players[seat].name, number);
  }

  world.onStore = () => {
    const { records } = world;
    const unread = records.at(-2) === lastRecord ? records.slice(-1) : records;
    unread.forEach(readRecord);
    lastRecord = records.at(-1);
  };

  /** The hand that a device may see: that of the person with its name, who holds the seat now. */
  function handOf({ id, device }, state) {
    const { key } = room.visitors.find((visitor) => visitor.id === id) ?? {};
    const person = room.players.find((player) => player.name === device.name);
    if (!key || person?.key !== key) return null;
    if (state.phase === 'game-over') return person.lastSeat;
    return person.waitsForDeal && state.phase === 'playing' ? null : room.players.indexOf(person);
  }

  function hasHiddenTile(text, state, hand) {
    // Later messages name the tiles of earlier rounds, which are no secret any more.
    if (state.results.length > 0) return false;
    const { hands, boneyard } = state.round;
    const hidden = [...boneyard, ...hands.filter((_, seat) => seat !== hand).flat()];
    return hidden.some((tile) => text.includes(`"${tile}"`));
  }

  function hasMoreThanItsShare({ view, news }, state, hand) {
    if (view && !isSame(view, viewFor(state, hand))) return true;
    return news && !isSame(news, newsFor(state, hand, state.step - news.length));
  }

  world.onSend = (link, text) => {
    if (text === 'pong' || !room) return;
    const message = JSON.parse(text);
    if (message.type === 'update') noteReturn(link, message);
    const state = games[room.game];
    const hashes = room.players.flatMap(({ key, askedBy }) => [key, askedBy]).filter(Boolean);
    const secrets = [...tokens, ...hashes, ...games.map(({ seed }) => seed)];
    if (secrets.some((secret) => text.includes(secret))) problems.add('a secret was sent');
    if (
      message.type === 'update' &&
      (message.game !== room.game || message.step !== (state?.step ?? null))
    ) {
      problems.add('a move was sent before it was stored');
    } else if (state) {
      const hand = handOf(link, state);
      const isLeak = hasHiddenTile(text, state, hand) || hasMoreThanItsShare(message, state, hand);
      if (isLeak) problems.add('a hidden tile was sent');
    }
  };

  function checkSeenViews() {
    for (const [view, game] of seenViews) {
      const state = games[game];
      const then = state && state.step >= view.step && stateAt(state, view.step);
      const isKept = then && isSame(withoutNames(view), withoutNames(viewFor(then, view.seat)));
      if (!isKept) problems.add('a move that was seen is lost');
    }
  }

  function checkMoves() {
    const played = games.map((state) => actionsOf(state, 0));
    const isPlayed = ({ game, step, action }) => isSame(played[game]?.[step] ?? null, action);
    if (moves.some((move) => !isPlayed(move) && !move.isExcused)) {
      problems.add('a move was lost in silence');
    }
    const chosen = new Set(moves.filter(isPlayed).map(({ game, step }) => `${game} ${step}`));
    if ([...peoplesSteps].some((step) => !chosen.has(step))) {
      problems.add('a tile was played for a person, unasked');
    }
  }

  return {
    problems,
    room: () => room,
    state: () => room && games[room.game],
    saw({ game, view, token, error }, seat) {
      if (token) tokens.add(token);
      if (view) seenViews.set(view, game);
      if (error) this.excuse(seat);
    },
    sent: (seat, move) => moves.push({ seat, ...move }),
    /** The person has been shown an error, or has closed the page. */
    excuse(seat) {
      const move = moves.findLast((one) => one.seat === seat);
      if (move) move.isExcused = true;
    },
    finish(snapshots) {
      const state = games[room.game];
      if (state?.phase !== 'game-over') problems.add('the game cannot be finished');
      for (const { view } of state ? snapshots : []) {
        if (!view || !isSame(view, viewFor(state, view.seat)))
          problems.add('a view is out of date');
      }
      checkSeenViews();
      checkMoves();
      return [...problems];
    },
  };
}
