// Detects a hook that keeps state between calls, such as a set of the seats that have played. That
// state fills up during the first game and then stops changing, so calling the hook twice in a row
// shows nothing. Instead it is called with some plays before any game, and again after the last.

import { last } from '../core/base/values.js';
import type { PlayAction } from '../core/game/actions.js';
import { HOOK_NAMES, type Variant } from '../core/game/variant.js';
import { writeSave } from '../core/record/save.js';
import { isDouble, pipsOf, type Tile } from '../core/tiles/tile.js';
import type { Setup } from './arbitraries/setups.js';
import { LawBrokenError } from './laws/law.js';
import { roundOf, upTo, wordsFor } from './model.js';
import { PLAIN, playGameSpec, type Playthrough } from './playthrough.js';

/** Enough deals that each seat of twelve is likely to hold a double that fits at its first turn. */
const DEALS = 60;
const QUESTIONS_PER_SEAT = 20;

interface Question {
  readonly play: PlayAction;
  /** The game up to the play. */
  readonly run: Playthrough;
}

/** Plays that seats could make as their first. They come from the plain game, so no hook is asked. */
function firstPlays(setup: Setup): Question[] {
  const questions: Question[] = [];
  for (const seed of upTo(DEALS)) {
    for (const run of playGameSpec(PLAIN, { setup, seed, style: seed })) {
      const { phase, round } = run.state;
      if (phase !== 'playing' || round.board.tiles.length > 2 * setup.players) break;
      if (round.board.tiles.some(({ seat }) => seat === round.turn)) continue;
      const soFar = { ...run, actions: [...run.actions] };
      for (const play of PLAIN.legalActions(run.state)) {
        if (play.type === 'play') questions.push({ play, run: soFar });
      }
    }
  }
  return questions;
}

/**
 * The hook's state may be empty only for a seat's first question, and that shows only if the hook cares
 * about that tile. So the seats start with different kinds: doubles, light tiles and heavy ones.
 */
function inOrderOfAsking(questions: readonly Question[], players: number): Question[] {
  const ranks = [
    ({ play }: Question) => (isDouble(play.tile) ? 0 : 1),
    ({ play }: Question) => pipsOf(play.tile),
    ({ play }: Question) => -pipsOf(play.tile),
  ];
  const tilesDown = ({ run }: Question) => run.state.round.board.tiles.length;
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
function answerOf(variant: Variant, hook: HookName, { play, run: { state } }: Question): string {
  const { round, rules } = state;
  const { hands, board } = round;
  const hand = hands[play.seat]!;
  const points = (tiles: readonly Tile[]) => PLAIN.scoreHand(tiles, rules).total;
  const afterPlay = () => {
    const after = PLAIN.reduce(state, play).round;
    const handSizes = after.hands.map(({ length }) => length);
    return { next: after.turn, handSizes, board: after.board, rules };
  };
  const scoring = { rules, ...roundOf(state) };
  const ask = {
    allows: () =>
      variant.allows!(play, { hand, board, rules, drawn: round.hasDrawn ? last(hand)! : null }),
    turnOrder: () => variant.turnOrder!(play.seat, afterPlay()),
    nextSeat: () => variant.nextSeat!(play, afterPlay()),
    scoreHand: () =>
      variant.scoreHand!(hand, { points: points(hand), seat: play.seat, ...scoring }),
    scoreRound: () => variant.scoreRound!(hands.map(points), { hands, wentOut: null, ...scoring }),
  };
  try {
    return String(ask[hook]());
  } catch {
    // The variant itself may never reach this position, so a hook may rightly have no answer.
    return 'an error';
  }
}

/** Asks the questions now, and returns the function that asks them again. */
export function watchForHookState(variant: Variant, setup: Setup): () => void {
  const hooks = HOOK_NAMES.filter((hook) => variant[hook]);
  const asked = inOrderOfAsking(firstPlays(setup), setup.players).flatMap((question) =>
    hooks.map((hook) => ({ hook, question, first: answerOf(variant, hook, question) })),
  );
  return () => {
    // Backward, so that a hook that clears its memory at each deal does not repeat itself.
    for (const { hook, question, first } of [...asked].reverse()) {
      const again = answerOf(variant, hook, question);
      if (again === first) continue;
      const { play, run } = question;
      const cause = new Error(
        `Asked at ${wordsFor(play)}, ${hook} answered ${first} at first, and ${again} later. ` +
          'A hook must not remember earlier calls: read the board instead.',
      );
      const save = writeSave({ ...run.state, variant: variant.name }, run.actions);
      const law = 'answersRepeat';
      throw new LawBrokenError(`The law ${law} is broken: ${cause.message}`, { law, save, cause });
    }
  };
}
