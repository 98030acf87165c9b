import { deepFreeze } from '../frozen.js';
import { markOurs, owned } from '../game/ownership.js';
import { shuffle, takeKey } from '../game/random.js';
import type { GameState } from '../game/state.js';
import { type PlayerView, readView } from '../view/view.js';
import { beliefsOf } from './beliefs.js';
import { seedDice } from './sim/dice.js';
import { guess, startGuessing } from './sim/guess.js';
import { roll } from './strategy.js';

/**
 * One of Hard's guesses, as an ordinary state that `reduce` can play out: a world that this view
 * could be of. `viewFor(sample, view.seat)` equals the view.
 *
 * A sample has a seed of its own for later deals. It has no real past, so it cannot be saved or
 * undone, and the other seats' draws in earlier rounds stay `null`.
 *
 * @example
 * ```ts
 * import { createGame, createRandom, viewFor } from 'chickenfoot-dominoes';
 * import { sampleState } from 'chickenfoot-dominoes/ai';
 *
 * const view = viewFor(createGame({ players: 3 }), 0);
 * console.log(sampleState(view, createRandom(1)).round.hands[1]); // what seat 1 might hold
 * ```
 */
export function sampleState(view: PlayerView, random: () => number): GameState {
  const own = owned(readView(view));
  const checked = () => roll(random);
  const beliefs = beliefsOf(own);
  seedDice(checked() * 2 ** 32);
  startGuessing(own, beliefs);
  const placed = beliefs.slots.map(({ seat, step }, slot) => {
    const place = guess[slot]!;
    return { seat, step, tile: beliefs.tiles[place]!, isHeld: place < beliefs.unseen };
  });
  const heldBy = (seat: number) =>
    placed.flatMap((one) => (one.seat === seat && one.isHeld ? [one.tile] : [])).reverse();

  const { format, variant, restricted, rules, names, phase, step, history, results } = own;
  const { index, center, lead, turn, hasDrawn, hasPlayed, board, handSizes } = own.round;
  const events = own.round.events.map((event) =>
    event.type === 'drew' && event.seat !== own.seat
      ? { ...event, tile: placed.find((one) => one.step === event.step)!.tile }
      : event,
  );
  const hands = handSizes.map((_, seat) => (seat === own.seat ? own.hand : heldBy(seat)));
  const boneyard = shuffle(heldBy(-1), checked);
  const sample: GameState = {
    ...{ format, variant, restricted, rules, names, phase, step, history, results },
    round: { index, center, lead, turn, hasDrawn, hasPlayed, board, events, hands, boneyard },
    seed: takeKey(checked),
    deals: [],
    sampled: true,
  };
  return markOurs(deepFreeze(sample));
}
