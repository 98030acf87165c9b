import * as core from 'chickenfoot-dominoes';
import { captions } from 'chickenfoot-dominoes/ui';
import * as words from 'chickenfoot-dominoes/words';
import { describeError, describeOptions, english, spanish } from 'chickenfoot-dominoes/words';
import { describe, expect, it } from 'vitest';
import { actionFor, deal, play, refusal, throughJson } from '../helpers.js';
import { allThatIsTold } from './told.js';

describe('a language', () => {
  it('that marks every sentence leaves no English anywhere', () => {
    const words = Object.fromEntries(Object.keys(english).map((key) => [key, () => '§']));
    const told = allThatIsTold({ words });
    expect(told.filter((text) => /\p{L}/u.test(text))).toEqual([]);
    expect(allThatIsTold({}).length).toBeGreaterThan(500);
  });

  it('of Spanish has every sentence, and shares none with English', () => {
    expect(Object.keys(spanish).sort()).toEqual(Object.keys(english).sort());
    const inEnglish = allThatIsTold({});
    const inSpanish = allThatIsTold({ words: spanish });
    expect(inSpanish.filter((text) => /\p{L}/u.test(text) && inEnglish.includes(text))).toEqual([]);
    expect(
      [...inEnglish, ...inSpanish].filter((text) => /undefined|NaN|null|\[object/.test(text)),
    ).toEqual([]);
  });

  it('may change one sentence, and English fills the gaps', () => {
    const words = { 'turn.center': ({ center }) => `${center} is the engine.` };
    const { turns } = captions(core.viewFor(deal(['9-4', '9-1']), 0), { words });
    expect(turns).toEqual(['9-9 is the engine. You play first.']);
  });

  it.each([
    ['es', 'invalid-argument', 'words'],
    [{ 'turn.centre': () => '' }, 'unknown-option', 'words.turn.centre'],
    [{ 'turn.center': 'text' }, 'invalid-argument', 'words.turn.center'],
    [{ 'turn.center': () => 7 }, 'invalid-argument', 'words.turn.center'],
  ])('cannot be %j', (words, code, field) => {
    expect(refusal(() => captions(deal(['9-4', '9-1']), { words }))).toMatchObject({ code, field });
  });

  it('is told every key that it lacks, and any that is misspelt', () => {
    const keys = Object.keys(english);
    expect(words.missingWords(spanish)).toEqual([]);
    expect(words.missingWords({})).toEqual(keys);
    expect(words.missingWords({ ...spanish, 'status.play': undefined })).toEqual(['status.play']);
    expect(refusal(() => words.missingWords({ 'turn.centre': () => '' })).code).toBe(
      'unknown-option',
    );
    expect(refusal(() => words.missingWords()).field).toBe('words');
  });

  it('is English by default', () => {
    expect(describeOptions()).toEqual(core.ruleOptions);
  });
});

describe('a refusal, for the player', () => {
  it('gives the rule that holds back a last double', () => {
    const rules = { spokes: 2, goOutOnDouble: 'forbidden' };
    const view = core.viewFor(play(deal(['9-4 4-4', '9-1 8-8'], rules), '9-4 9-1'), 0);
    expect(captions(view).status).toBe('You may not go out on a double. Draw a tile.');
    expect(describeError(core.whyRefused(view, actionFor(view, '4-4')))).toBe(
      'You may not go out on a double.',
    );
  });

  it.each([
    [
      { players: 8 },
      'A double-9 set is too small for 8 players with 7 tiles each. Deal 6 each, or use at least a double-10 set.',
    ],
    [{ players: 13 }, 'The game is for 2 to 12 players.'],
    [{ players: ['A', ' '] }, 'Type a name that can be seen.'],
    [{ players: ['A', 'B'.repeat(201)] }, 'That is too long. The most is 200.'],
    [{ rules: { spokes: 7 } }, 'Spokes: use a whole number, from 2 to 6.'],
    [{ rules: { draw: 'all' } }, 'that is not one of the choices.'],
    [{ rules: { handSize: { 3: 7 } } }, 'These rules give no hand size for 2 players.'],
    [{ rules: { handSize: 1, center: 'dealt' } }, 'each player needs at least 2 tiles.'],
    [
      { rules: { center: 'highest-held', firstLead: 'most-matching' } },
      'The lead cannot go by the center',
    ],
    [{ seed: {} }, 'Something went wrong, and nothing was changed.'],
  ])('of the setup %j', (options, sentence) => {
    const error = refusal(() => core.createGame({ players: 2, ...options }));
    expect(describeError(error)).toContain(sentence);
    expect(describeError(error, { words: spanish })).not.toContain(sentence);
  });

  it.each([
    [{ players: 3, startingTotals: [0, 0] }, 'There should be 3 of those, and there are 2.'],
    [{ players: ['A'] }, 'The game is for 2 to 12 players.'],
    [{ players: 2, rules: { rounds: [] } }, 'Rounds: that is not one of the choices.'],
  ])('of a list of the wrong length in %j speaks of no whole number', (options, sentence) => {
    expect(describeError(refusal(() => core.createGame(options)))).toBe(sentence);
  });

  it('carries its facts, which a server can send on', () => {
    const { code, field, facts } = refusal(() => core.createGame({ players: 8 }));
    expect(facts).toMatchObject({ type: 'deal-too-large', fittingHandSize: 6 });
    expect(describeError(throughJson({ code, field, facts }))).toContain('Deal 6 each');
    expect(describeError({ code, facts: { type: 'from-a-later-release' } })).toContain(
      'went wrong',
    );
    expect(describeError(refusal(() => core.loadGame('{')))).toContain('damaged');
    expect(refusal(() => describeError('oops')).field).toBe('error');
  });

  it('keeps what people typed as harmless text', () => {
    const state = core.createGame({
      players: ['A\u001b[2J', 'B'],
      rules: { firstLead: 'first-seat' },
    });
    expect(describeError(core.whyRefused(state, { type: 'draw', seat: 1 }))).toBe(
      "It is A\ufffd[2J's turn.",
    );
    expect(describeError(refusal(() => core.parseTile('\u001b')))).toContain('"\ufffd"');
  });
});
