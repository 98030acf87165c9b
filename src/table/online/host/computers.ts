// The host's computer players. It is imported on first use, so that a bundler can keep the search
// out of a page that only joins a table.

import { askStrategy } from '../../../ai/match/play.js';
import { computer } from '../../../ai/players/computer.js';
import { medium } from '../../../ai/players/medium.js';
import type { GameState } from '../../../core/game/state.js';
import type { HostedTable } from './hosted-table.js';

/** The game after a computer has moved for the seat on turn. A stand-in plays as Medium. */
export function computerMove({ settings, state, players }: HostedTable): Promise<GameState> {
  const { skill } = players[state!.round.turn]!;
  const strategy = skill === null ? medium() : computer({ skill });
  return askStrategy(settings.engine, state!, strategy, new AbortController().signal);
}
