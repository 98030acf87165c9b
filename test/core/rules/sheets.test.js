import { createGame, loadGame, roundCount, saveGame } from 'chickenfoot-dominoes';
import { checkLaws } from 'chickenfoot-dominoes/testing';
import { expect, it } from 'vitest';
import { cases } from '../../effort.js';
import { SHEETS } from '../../published-sheets.js';
import { playOut } from '../../helpers.js';

it.each(SHEETS)('plays the sheet $name to its end, at each table size', async (sheet) => {
  for (const players of sheet.players) {
    const states = playOut(createGame({ players, rules: sheet.rules, seed: sheet.name }), players);
    const game = states.at(-1);
    expect(game.results).toHaveLength(roundCount(game));
    expect(loadGame(saveGame(game))).toEqual(game);
    // The laws cost far more than the game, so they check only its first round, and in a quick run
    // only at the smallest table.
    if (players > cases(sheet.players[0], Infinity)) continue;
    const firstRound = states.find(({ phase }) => phase !== 'playing');
    await checkLaws({ save: saveGame(firstRound) });
  }
});
