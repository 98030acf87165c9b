import { createGame, limits, loadGame, saveGame } from 'chickenfoot-dominoes';
import { describe, expect, it, vi } from 'vitest';
import { deal, play, playOut, refusal } from '../../helpers.js';

const states = playOut(
  createGame({ players: ['Ä', 'B', '🐔'], rules: { rounds: 2 }, seed: 'saved' }),
);
const last = states.at(-1);
const text = saveGame(last);

const LATER = [
  'drawnTile',
  'playAgain',
  'missedCall',
  'centerSearch',
  'reserve',
  'block',
  'deadFoot',
];
const rulesOfVersion1 = (rules) =>
  Object.fromEntries(Object.entries(rules).filter(([name]) => !LATER.includes(name)));

function edited(change, original = text) {
  const save = JSON.parse(original);
  change(save);
  return refusal(() => loadGame(JSON.stringify(save)));
}

describe('a save', () => {
  it('holds the rules, the seed, the fixed deals, the actions and the scores', () => {
    const hands = [['9-1'], ['2-2']];
    const game = createGame({ players: 2, seed: 7, deals: [{ hands, lead: 0 }] });
    expect(JSON.parse(saveGame(play(game, '9-1 next')))).toEqual({
      format: 'chickenfoot-dominoes',
      version: 4,
      variant: null,
      names: ['Player 1', 'Player 2'],
      rules: game.rules,
      seed: '7',
      deals: [{ center: 9, hands, lead: 0 }],
      step: 2,
      actions: [{ type: 'play', seat: 0, tile: '9-1', end: '9-9:0' }, { type: 'next-round' }],
      scores: [[0, 4]],
    });
  });

  it('opens as the same game at every step', () => {
    for (const state of [...states, deal(['9-1', '2-2'])])
      expect(loadGame(saveGame(state))).toStrictEqual(state);
  });

  it('opens when a database has already parsed it', () => {
    expect(loadGame(JSON.parse(text))).toEqual(last);
  });

  it('opens with a byte order mark, CRLF, other indentation and its keys in any order', () => {
    const reversed = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
    const retyped = `\ufeff${JSON.stringify(reversed, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    expect(loadGame(retyped)).toEqual(last);
  });
});

describe('a bad save', () => {
  it.each([
    [null, 'is null'],
    [Buffer.from(text), 'TextDecoder'],
    [new Uint8Array(Buffer.from(text)).buffer, 'TextDecoder'],
    [' \n', 'is empty'],
    [text.slice(0, -40), 'cut short'],
    [Buffer.from(text, 'utf16le').toString(), 'UTF-16'],
    ['null', 'is null'],
    ['[]', 'a list of 0'],
    ['{}', 'format is undefined'],
    [JSON.stringify(last), 'format is 1'],
  ])('is not a save at all, case %#', (bad, words) => {
    expect(refusal(() => loadGame(bad))).toMatchObject({
      code: 'invalid-save',
      message: expect.stringContaining(words),
    });
  });

  it.each(Object.keys(JSON.parse(text)))('lacks its %s', (key) => {
    expect(edited((save) => delete save[key])).toMatchObject({
      code: 'invalid-save',
      field: expect.stringContaining(key),
    });
  });

  it.each(Object.keys(rulesOfVersion1(last.rules)))(
    "lacks the option %s, and is not given today's default",
    (option) => {
      expect(edited((save) => delete save.rules[option])).toMatchObject({
        code: 'invalid-save',
        field: `rules.${option}`,
      });
    },
  );

  it.each(LATER)('of version 2 lacks the option %s', (option) => {
    const newer = saveGame(createGame({ players: 2, rules: { reserve: 2 } }));
    expect(edited((save) => delete save.rules[option], newer)).toMatchObject({
      code: 'invalid-save',
      field: `rules.${option}`,
    });
  });

  it('has rules that no game could have', () => {
    expect(edited((save) => (save.rules.toes = 9))).toMatchObject({
      code: 'invalid-save',
      field: 'rules.toes',
      message: expect.stringContaining('damaged: rules.toes is 9'),
    });
  });

  it('is from a newer format', () => {
    expect(edited((save) => (save.version = 5))).toMatchObject({
      code: 'newer-format',
      message: expect.stringContaining('save is in format 5'),
    });
  });

  it('names the action at which it fails', () => {
    const error = edited((save) => (save.actions[12].seat = (save.actions[12].seat + 1) % 3));
    expect(error).toMatchObject({
      code: 'inconsistent-save',
      field: 'actions[12]',
      cause: { code: 'out-of-turn' },
    });
    expect(error.message).toContain('does not replay at actions[12]: Seat');
    expect(edited((save) => (save.actions[3] = null)).field).toBe('actions[3]');
  });

  it.each([
    ['an edited score', (save) => save.scores[1][0]++, 'scores[1]'],
    ['a score too many', (save) => save.scores[0].push(0), 'scores[0]'],
    ['a round of scores too few', (save) => save.scores.pop(), 'scores[1]'],
    ['a round of scores too many', (save) => save.scores.push([0, 0, 0]), 'scores'],
    ['an edited option', (save) => (save.rules.blankHalf = 25), expect.stringMatching(/^scores/)],
    ['an edited seed', (save) => (save.seed = 'other'), expect.stringMatching(/^actions\[/)],
    ['actions lost from its end', (save) => save.actions.pop(), 'actions'],
  ])('has %s', (_, change, field) => {
    expect(edited(change)).toMatchObject({ code: 'inconsistent-save', field });
  });

  it.each(['{}', '[]', '0', '{"a":0}'])('has millions of %s, and is not even parsed', (part) => {
    const parse = vi.spyOn(JSON, 'parse');
    const huge = text.replace('"actions":[', `"actions":[${`${part},`.repeat(2e6)}`);
    expect(refusal(() => loadGame(huge)).code).toBe('limit-exceeded');
    expect(parse).not.toHaveBeenCalled();
    parse.mockRestore();
  });

  it('is parsed with as many real actions as a thousand long rounds have', () => {
    const pass = '{ "seat": 11, "type": "pass" },';
    const long = text.replace('"actions":[', `"actions":[${pass.repeat(600_000)}`);
    expect(refusal(() => loadGame(long)).field).toBe('actions[0]');
  });

  it('is past a limit', () => {
    expect(refusal(() => loadGame(' '.repeat(limits.saveLength + 1))).code).toBe('limit-exceeded');
    expect(edited((save) => (save.rules.rounds = Array(1001).fill(9))).code).toBe('limit-exceeded');
  });
});
