import { computer } from '../../../ai/players/computer.js';
import { medium } from '../../../ai/players/medium.js';
import type { Engine } from '../../../core/engine.js';
import type { GameState } from '../../../core/game/state.js';
import { computerMove } from '../../session/computer-turn.js';

/** The state after a computer's move. With no skill it stands in for a person, and plays as Medium. */
export function moveFor(engine: Engine, state: GameState, skill?: number): Promise<GameState> {
  const strategy = skill === undefined ? medium() : computer({ skill, engine });
  return computerMove(engine, state, strategy, new AbortController().signal);
}
