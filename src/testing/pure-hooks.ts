// Catches a hook that remembers earlier calls, such as which seats have played. Its memory
// fills up in the first game, and from then on it gives the same answers, so asking twice in a row
// shows nothing. So it is asked some questions before any game, and the same ones after the last.

import type { PlayAction } from '../game/actions.js';
import { HOOK_NAMES, type Variant } from '../game/variant.js';
import { last } from '../base/lists.js';
import { writeSave } from '../record/save.js';
import { isDouble, pipsOf, type Tile } from '../tiles/tile.js';
import type { Setup } from './arbitraries/setups.js';
import { LawBrokenError } from './laws/law.js';
import { upTo } from './model/model-game.js';
import { wordsFor } from './model/model-turn.js';
import { PLAIN, playRecipe, type Walk } from './walk.js';

/** Enough deals that each seat of twelve is likely to hold a double that fits at its first turn. */
const DEALS = 60;
const QUESTIONS_PER_SEAT = 20;

interface Question {
  readonly play: PlayAction;
  /** The game up to the play. */
  readonly walk: Walk;
}

/** Plays that seats could make as their first. They come from the plain game, so no hook is asked. */
function firstPlays(setup: Setup): Question[] {
  const questions: Question[] = [];
  for (const seed of upTo(DEALS)) {
    for (const walk of playRecipe(PLAIN, { setup, seed, style: seed })) {
      const { phase, round } = walk.state;
      if (phase !== 'playing' || round.board.tiles.length > 2 * setup.players) break;
      if (round.board.tiles.some(({ seat }) => seat === round.turn)) continue;
      const soFar = { ...walk, actions: [...walk.actions] };
      for (const play of PLAIN.legalActions(walk.state)) {
        if (play.type === 'play') questions.push({ play, walk: soFar });
      }
    }
  }
  return questions;
}

/**
 * Only a seat's first question may find the memory empty, and it shows that only if the hook cares
 * about that tile. So the seats start with different kinds: doubles, light tiles and heavy ones.
 */
function inOrderOfAsking(questions: readonly Question[], players: number): Question[] {
  const ranks = [
    ({ play }: Question) => (isDouble(play.tile) ? 0 : 1),
    ({ play }: Question) => pipsOf(play.tile),
    ({ play }: Question) => -pipsOf(play.tile),
  ];
  const tilesDown = ({ walk }: Question) => walk.state.round.board.tiles.length;
  return upTo(players).flatMap((seat) => {
    const rank = ranks[seat % ranks.length]!;
    return questions
      .filter(({ play }) => play.seat === seat)
      .sort((a, b) => rank(a) - rank(b) || tilesDown(a) - tilesDown(b))
      .slice(0, QUESTIONS_PER_SEAT);
  });
}

type HookName = (typeof HOOK_NAMES)[number];

/** What a hook says of a play, or of the hands as they stand before it. */
function answerOf(variant: Variant, hook: HookName, { play, walk: { state } }: Question): string {
  const { round, rules } = state;
  const { hands, board } = round;
  const hand = hands[play.seat]!;
  const points = (tiles: readonly Tile[]) => PLAIN.scoreHand(tiles, rules).total;
  const ask = {
    allows: () =>
      variant.allows!(play, { hand, board, rules, drawn: round.hasDrawn ? last(hand)! : null }),
    nextSeat() {
      const after = PLAIN.reduce(state, play).round;
      const handSizes = after.hands.map(({ length }) => length);
      return variant.nextSeat!(play, { next: after.turn, handSizes, board: after.board, rules });
    },
    scoreHand: () => variant.scoreHand!(hand, { points: points(hand), rules }),
    scoreRound: () => variant.scoreRound!(hands.map(points), { hands, wentOut: null, rules }),
  };
  try {
    return String(ask[hook]());
  } catch {
    // The variant itself may never reach this position, so a hook may rightly have no answer.
    return 'an error';
  }
}

/** Asks the questions now, and returns the function that asks them again. */
export function probeMemory(variant: Variant, setup: Setup): () => void {
  const hooks = HOOK_NAMES.filter((hook) => variant[hook]);
  const asked = inOrderOfAsking(firstPlays(setup), setup.players).flatMap((question) =>
    hooks.map((hook) => ({ hook, question, first: answerOf(variant, hook, question) })),
  );
  return () => {
    // Backward, so that a hook that clears its memory at each deal does not repeat itself.
    for (const { hook, question, first } of [...asked].reverse()) {
      const again = answerOf(variant, hook, question);
      if (again === first) continue;
      const { play, walk } = question;
      const cause = new Error(
        `Asked at ${wordsFor(play)}, ${hook} answered ${first} at first, and ${again} later. ` +
          'A hook must not remember earlier calls: read the board instead.',
      );
      const save = writeSave({ ...walk.state, variant: variant.name }, walk.actions);
      const law = 'answersRepeat';
      throw new LawBrokenError(`The law ${law} is broken: ${cause.message}`, { law, save, cause });
    }
  };
}
