import { deepFreeze } from '../../core/base/values.js';
import { shuffle, takeKey } from '../../core/game/deal/random.js';
import type { GameState } from '../../core/game/state.js';
import { markOurs, owned } from '../../core/game/validate/ownership.js';
import { type PlayerView, readView } from '../../core/view/view.js';
import { loadView, seedRandom } from '../kernel/index.js';
import { nextRandom, runToEnd } from '../strategy.js';
import { startGuessing } from './guesses/guesser.js';
import { BONEYARD } from './guesses/slots.js';

/**
 * One of Hard's guesses, as an ordinary state that `reduce` can play out: a deal that fits this
 * view. `viewFor(sample, view.seat)` equals the view.
 *
 * A sample of a variant's view is of that variant, so play it with the engine's own functions.
 *
 * A sample has a seed of its own for later deals. It has no real past, so it cannot be saved or
 * undone, and the other seats' draws in earlier rounds stay `null`.
 *
 * @throws `invalid-state` if no deal fits every draw and pass, as when a person overlooked a play.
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
  const checked = () => nextRandom(random);
  const sim = loadView(own);
  seedRandom(sim, checked());
  const { slots, guess, tiles, unseenCount } = runToEnd(startGuessing(own, sim, Infinity, false));
  // Slots run from a seat's last draw back, and a hand is in the order that its tiles came.
  const placed = slots
    .map(({ seat, step }, slot) => ({
      seat,
      step,
      tile: tiles[guess[slot]!]!,
      isHeld: guess[slot]! < unseenCount,
    }))
    .reverse();
  const heldBy = (seat: number) =>
    placed.flatMap((one) => (one.seat === seat && one.isHeld ? [one.tile] : []));
  const takenAt = (step: number) => placed.flatMap((one) => (one.step === step ? [one.tile] : []));

  const { format, variant, restricted, houseRules, rules, names, startingTotals } = own;
  const { phase, step, history, results } = own;
  const { index, center, lead, turn, hasDrawn, hasPlayed, board, handSizes } = own.round;
  const events = own.round.events.map((event) => {
    if (!('seat' in event) || event.seat === own.seat) return event;
    if (event.type === 'drew') return { ...event, tile: takenAt(event.step)[0]! };
    return event.type === 'missed-call' ? { ...event, tiles: takenAt(event.step) } : event;
  });
  const hands = handSizes.map((_, seat) => (seat === own.seat ? own.hand : heldBy(seat)));
  const boneyard = shuffle(heldBy(BONEYARD), checked);
  const sample: GameState = {
    ...{ format, variant, restricted, rules, names, phase, step, history, results },
    ...(houseRules && { houseRules }),
    ...(startingTotals && { startingTotals }),
    round: { index, center, lead, turn, hasDrawn, hasPlayed, board, events, hands, boneyard },
    seed: takeKey(checked),
    deals: [],
    sampled: true,
  };
  return markOurs(deepFreeze(sample));
}
