import { createGame, describeRules, totals, viewFor, winners } from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import { describe, expect, it } from 'vitest';
import { deal, play, playOut, refusal } from '../helpers.js';

const afterOneRound = play(deal(['9-4', '8-6 0-0'], { rounds: 2 }), '9-4');
const finish = (options) => playOut(createGame({ players: 3, seed: 1, ...options })).at(-1);

const grid = (text) => text.split('\n').filter((line) => /^[+|]/.test(line));
const textRows = (text) =>
  grid(text)
    .filter((line) => line.startsWith('|'))
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
const htmlRows = (html) =>
  html
    .match(/<tr.*?<\/tr>/g)
    .map((row) => [...row.matchAll(/<t[hd][^>]*>(?:<bdi>)?([^<]*)/g)].map(([, cell]) => cell));

describe('scoreSheet', () => {
  it('fills in the finished rounds, and leaves rows for the rest', () => {
    expect(grid(scoreSheet(afterOneRound))).toEqual([
      '+-------+--------+----------+----------+',
      '| Round | Center | Player 1 | Player 2 |',
      '+-------+--------+----------+----------+',
      '|     1 |    9-9 |        0 |       64 |',
      '|     2 |    8-8 |          |          |',
      '+-------+--------+----------+----------+',
      '| Total |        |        0 |       64 |',
      '+-------+--------+----------+----------+',
    ]);
    expect(htmlRows(scoreSheet(viewFor(afterOneRound, null), { format: 'html' }))).toEqual([
      ['Round', 'Center', 'Player 1', 'Player 2'],
      ['1', '9-9', '0', '64'],
      ['2', '8-8', '', ''],
      ['Total', '0', '64'],
    ]);
  });

  it('puts the agreed rules at the top', () => {
    const text = scoreSheet(afterOneRound, { format: 'text' });
    const html = scoreSheet(afterOneRound, { format: 'html' });
    for (const rule of describeRules(afterOneRound.rules)) {
      expect(text.split('+--')[0].replaceAll('\n  ', ' ')).toContain(rule);
      expect(html.split('<table>')[0]).toContain(rule);
    }
    expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
  });

  it('names the winner, and has no rows for rounds that a target score cut off', () => {
    const state = finish({ rules: { targetScore: 60 } });
    const text = scoreSheet(state);
    expect(state.results.length).toBeLessThan(10);
    expect(textRows(text)).toHaveLength(state.results.length + 2);
    expect(textRows(text).at(-1).slice(2).map(Number)).toEqual(totals(state));
    expect(text).toContain(`Winner: ${state.names[winners(state)[0]]}\n`);
  });

  it('names all the winners of a tie', () => {
    const tie = play(deal(['9-4', '0-0'], { rounds: 1, doubleBlank: 0 }), '9-4');
    expect(scoreSheet(tie)).toContain('Winners: Player 1 and Player 2');
  });

  it.each(['text', 'html'])("makes a blank %s sheet that is a new game's", (format) => {
    const options = { players: 3, rules: { targetScore: 60 } };
    expect(scoreSheet(finish(options), { format, blank: true })).toBe(
      scoreSheet(createGame(options), { format }),
    );
  });

  it("shows a center under 'highest-held' only once it is dealt", () => {
    const rules = { center: 'highest-held', rounds: 3 };
    const state = createGame({ players: 2, rules, seed: 3 });
    const centers = (options) => textRows(scoreSheet(state, options)).map((row) => row[1]);
    const { center } = state.round;
    expect(centers()).toEqual(['Center', `${center}-${center}`, '', '', '']);
    expect(centers({ blank: true })).toEqual(['Center', '', '', '', '']);
  });

  it('keeps markup and control characters in names as text', () => {
    const players = ['<img src=x onerror="1">', 'a\u001b[2J\nb\u202e', "&amp; '$&'"];
    for (const seed of [1, 2, 3]) {
      const state = finish({ players, rules: { rounds: 1 }, seed });
      const html = scoreSheet(state, { format: 'html' });
      expect(htmlRows(html)[0].slice(2)).toEqual([
        '&#60;img src=x onerror=&#34;1&#34;&#62;',
        'a\ufffd[2J\ufffdb\ufffd',
        '&#38;amp; &#39;$&#38;&#39;',
      ]);
      expect(html).not.toContain('<img');
      expect(textRows(scoreSheet(state))[0][3]).toBe('a\ufffd[2J\ufffdb\ufffd');
      expect(html + scoreSheet(state)).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    }
  });

  it.each([
    ['東西南北', 8],
    ['Cafe\u0301 noir', 9],
    ['Hen 🐔', 6],
    ['Crew 👩🏽‍🌾', 7],
    ['Flag 🇳🇿', 7],
  ])('lines %s up as %i columns of a terminal', (name, columns) => {
    const [rule] = grid(scoreSheet(createGame({ players: [name, 'B'] })));
    expect(rule.split('+')[3]).toHaveLength(columns + 2);
  });

  it.each([
    [{ format: 'pdf' }, "format is 'pdf'. Use 'text', 'html' or 'csv'."],
    [{ blank: 'yes' }, "blank is 'yes'. Use true or false."],
    ['html', "options is 'html'. Use an object with format, separator, blank or words."],
    [{ separator: ';' }, "format is 'text'. Use 'csv', or give no separator."],
  ])('refuses %j', (options, message) => {
    expect(refusal(() => scoreSheet(afterOneRound, options)).message).toBe(message);
  });
});
