// What must hold in every run of the simulation. It reads the store by itself, without the host's help.

import { isDeepStrictEqual } from 'node:util';
import { loadGame, newsFor, reduce, stateAt, viewFor } from 'chickenfoot-dominoes';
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
  /** The steps at which a computer, or a clock that ran out, was entitled to move. */
  const hostsSteps = new Set();
  /** Each view that a client has had, and its game. */
  const seenViews = new Map();
  const moves = [];
  const tokens = new Set();

  let lastRecord = null;

  function readRecord(text) {
    const { actions, save, ...record } = JSON.parse(text);
    ({ room } = record);
    if (save) games[room.game] = loadGame(save);
    for (const action of actions ?? []) games[room.game] = reduce(games[room.game], action);
    if (room.timer) hostsSteps.add(`${room.game} ${room.timer.step}`);
  }

  world.onStore = () => {
    const { records } = world;
    const unread = records.at(-2) === lastRecord ? records.slice(-1) : records;
    unread.forEach(readRecord);
    lastRecord = records.at(-1);
  };

  /** The hand that a device may see: that of the person with its name, who holds the seat now. */
  function handOf({ id, device }) {
    const { tokenHash } = room.visitors.find((visitor) => visitor.id === id) ?? {};
    const seat = room.people.findIndex((person) => person.name === device.name);
    const person = room.people[seat];
    return tokenHash && person?.tokenHash === tokenHash && !person.waitsForDeal ? seat : null;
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
    const state = games[room.game];
    const hashes = room.people.map(({ tokenHash }) => tokenHash).filter(Boolean);
    const secrets = [...tokens, ...hashes, ...games.map(({ seed }) => seed)];
    if (secrets.some((secret) => text.includes(secret))) problems.add('a secret was sent');
    if (
      message.type === 'update' &&
      (message.game !== room.game || message.step !== (state?.step ?? null))
    ) {
      problems.add('a move was sent before it was stored');
    } else if (state) {
      const hand = handOf(link);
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

  function checkMoves({ isTurnTimed }) {
    const played = games.map((state) => actionsOf(state, 0));
    const isPlayed = ({ game, step, action }) => isSame(played[game]?.[step] ?? null, action);
    if (moves.some((move) => !isPlayed(move) && !move.isExcused)) {
      problems.add('a move was lost in silence');
    }
    const chosen = new Set(moves.filter(isPlayed).map(({ game, step }) => `${game} ${step}`));
    const isAccountedFor = (key) => chosen.has(key) || hostsSteps.has(key);
    const isUnasked = (actions, game) =>
      actions.some((_, step) => !isAccountedFor(`${game} ${step}`));
    if (!isTurnTimed && played.some(isUnasked)) problems.add('a move was played that no one chose');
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
    finish(snapshots, options) {
      const state = games[room.game];
      if (state?.phase !== 'game-over') problems.add('the game cannot be finished');
      for (const { view } of state ? snapshots : []) {
        if (!view || !isSame(view, viewFor(state, view.seat)))
          problems.add('a view is out of date');
      }
      checkSeenViews();
      checkMoves(options);
      return [...problems];
    },
  };
}
