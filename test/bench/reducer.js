import { Chess } from 'chess.js';
import {
  createGame,
  createRandom,
  legalActions,
  loadGame,
  reduce,
  saveGame,
} from 'chickenfoot-dominoes';
import { rates, report } from './measure.js';

const random = createRandom('bench');
const picks = Array.from({ length: 4099 }, random);
let picked = 0;
const pick = (items) => items[Math.floor(picks[picked++ % picks.length] * items.length)];

/** Plays random actions until `stop`, and returns the last state. */
export function playRandomly(start, stop = (state) => state.phase === 'game-over') {
  let state = start;
  while (!stop(state)) state = reduce(state, pick(legalActions(state)));
  return state;
}

function chessGame() {
  const chess = new Chess();
  let plies = 0;
  for (let moves = chess.moves(); moves.length > 0 && plies < 200; moves = chess.moves()) {
    chess.move(pick(moves));
    plies++;
  }
  return plies;
}

/** Plays the same deals in whichever round they are put, so that only the game's length differs. */
function roundNumber(number) {
  const starts = Array.from({ length: 8 }, (_, seed) => {
    const { hands, boneyard } = createGame({ players: 4, seed }).round;
    const deals = Array(number).fill({ hands, boneyard, lead: 0 });
    const game = createGame({ players: 4, rules: { rounds: Array(101).fill(9) }, deals, seed });
    return playRandomly(game, (state) => state.round.index === number - 1);
  });
  const isOver = (state) => state.phase !== 'playing';
  return () =>
    starts.reduce((sum, start) => sum + playRandomly(start, isOver).step - start.step, 0);
}

function loading(rounds) {
  const rules = { rounds: Array(rounds).fill(9) };
  const text = saveGame(playRandomly(createGame({ players: 4, rules, seed: 'load' })));
  return () => loadGame(text).step;
}

export default function benchReducer() {
  let seed = 0;
  const rate = rates({
    ours: () => playRandomly(createGame({ players: 4, seed: seed++ })).step,
    chess: chessGame,
    first: roundNumber(1),
    hundredth: roundNumber(100),
    short: loading(10),
    long: loading(200),
  });
  report('legalActions + reduce, whole games with their deals', rate.ours, 'actions/s');
  report('chess.js moves() + move()', rate.chess, 'moves/s');
  report('Ratio', rate.ours / rate.chess, '×');
  report('Cost of an action, round 100 over round 1', rate.first / rate.hundredth, '×');
  report('Cost of loading an action, 200 rounds over 10', rate.short / rate.long, '×');
}
