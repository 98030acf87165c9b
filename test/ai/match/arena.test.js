import { createEngine, totals, winners } from 'chickenfoot-dominoes';
import { arena, easy, medium, mergeArenas, playGame } from 'chickenfoot-dominoes/ai';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { refusal, throughJson } from '../../helpers.js';

const rules = { set: 6, handSize: 2, rounds: 2, doubleBlank: 0 };
const strategies = [medium(), easy(), easy()];
const run = (firstSeed, seeds, more) => arena({ strategies, rules, firstSeed, seeds, ...more });
const untimed = ({ players, ...rest }) => ({
  ...rest,
  players: players.map(({ name, wins, score }) => ({ name, wins, score })),
});
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

function standardError(values) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

afterEach(() => vi.restoreAllMocks());

describe('arena', () => {
  it('plays each seat of each deal, shares ties, and takes each seed as one observation', () => {
    const [a, b, c] = strategies;
    const seatings = [
      [a, b, c],
      [b, c, a],
      [c, a, b],
    ];
    let ties = 0;
    const bySeed = Array.from({ length: 31 }, (_, index) => {
      const games = seatings.map((seated) => {
        const game = playGame({ strategies: seated, rules, seed: 100 + index });
        const [seat, won] = [seated.indexOf(a), winners(game)];
        if (won.length > 1 && won.includes(seat)) ties++;
        return { wins: won.includes(seat) / won.length, score: totals(game)[seat] };
      });
      return {
        wins: mean(games.map((one) => one.wins)),
        score: mean(games.map((one) => one.score)),
      };
    });
    const result = run(100, 31);
    expect(ties).toBeGreaterThan(0);
    expect(result).toMatchObject({ games: 93, seeds: [[100, 130]], variant: null, rules });
    expect(mean(result.players.map(({ wins }) => wins.mean))).toBeCloseTo(1 / 3, 10);
    for (const key of ['wins', 'score']) {
      const values = bySeed.map((one) => one[key]);
      expect(result.players[0][key].mean).toBeCloseTo(mean(values), 10);
    }
    const { score, wins } = result.players[0];
    // Student's t for 30 degrees of freedom.
    expect(score.margin / standardError(bySeed.map((one) => one.score))).toBeCloseTo(2.042, 2);
    // A share has four seeds added, so 34 degrees, and half a seed's width on each side.
    const padded = [...bySeed.map((one) => one.wins), 0, 0, 1, 1];
    expect(((wins.high - wins.low) / 2 - 0.5 / 35) / standardError(padded)).toBeCloseTo(2.032, 2);
  });

  it('does not take ten seeds without a loss for a certainty', () => {
    const [best, worst] = arena({ strategies: [medium(), easy()], seeds: 10 }).players;
    expect(best.wins).toMatchObject({ mean: 1, high: 1, low: expect.closeTo(0.61, 2) });
    expect(worst.wins).toMatchObject({ mean: 0, low: 0, high: expect.closeTo(0.39, 2) });
    expect(best.wins.margin).toBeCloseTo(0.39, 2);
  });

  it('gives no interval from one seed, and is plain JSON', () => {
    const result = run(0, 1);
    expect(result.players[0].wins.margin).toBeNull();
    expect(throughJson(result)).toEqual(result);
  });

  it('times only the moves that are not forced', () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const slow = {
      name: 'slow',
      choose(view) {
        now += view.legalActions[0].type === 'play' ? 7 : 1000;
        return view.legalActions[0];
      },
    };
    const { players } = arena({ strategies: [slow, easy()], seeds: 2 });
    expect(players.map((player) => player.msPerDecision)).toEqual([7, 0]);
  });

  it('reports the result so far after each seed', () => {
    const reports = [];
    const result = run(5, 3, { onProgress: (soFar) => reports.push(soFar) });
    expect(reports.map(untimed)).toEqual([run(5, 1), run(5, 2), result].map(untimed));
  });

  it('plays a variant', () => {
    const engine = createEngine({ name: 'flat', scoreHand: () => 10 });
    expect(run(0, 2, { engine })).toMatchObject({
      variant: 'flat',
      players: Array(3).fill({ score: { mean: 20, margin: 0 }, wins: { mean: 1 / 3 } }),
    });
  });

  it('names a strategy that cheats or is async', () => {
    const cheat = { name: 'cheat', choose: (view) => ({ type: 'pass', seat: view.seat }) };
    expect(refusal(() => run(0, 1, { strategies: [easy(), cheat] })).message).toContain("'cheat'");
    const later = { name: 'later', choose: async (view) => view.legalActions[0] };
    expect(refusal(() => run(0, 1, { strategies: [easy(), later] })).code).toBe('strategy-failed');
  });

  it('says which seed and seating repeat a failure', () => {
    const fussy = {
      name: 'fussy',
      choose(view) {
        if (view.seat === 0 && view.hand.includes('5-4')) throw new Error('Not that tile.');
        return view.legalActions[0];
      },
    };
    const strategies = [easy(), fussy];
    const error = refusal(() => run(40, 50, { strategies }));
    expect(error).toMatchObject({ code: 'strategy-failed', field: 'strategies[1]' });
    expect(error.cause.message).toBe('Not that tile.');
    const seed = Number(/firstSeed: (\d+) .* in the order 1, 0\.$/.exec(error.message)[1]);
    expect(refusal(() => run(seed, 1, { strategies })).message).toBe(error.message);
    const alone = refusal(() => playGame({ strategies: [fussy, easy()], rules, seed }));
    expect(error.message).toContain(alone.message);
  });

  it.each([
    [{ seeds: 0 }, 'seeds'],
    [{ seeds: undefined }, 'seeds'],
    [{ firstSeed: 'a' }, 'firstSeed'],
    [{ games: 5 }, 'options.games'],
    [{ strategies: [easy()] }, 'strategies'],
    [{ strategies: [easy, easy] }, 'strategies[0]'],
    [{ onProgress: true }, 'onProgress'],
    [{ rules: { spokes: 9 } }, 'rules.spokes'],
  ])('refuses %j', (options, field) => {
    expect(refusal(() => run(0, 1, options)).field).toBe(field);
  });
});

describe('mergeArenas', () => {
  it('gives exactly the result of one run, in any order and through JSON', () => {
    const parts = throughJson([run(7, 5), run(0, 1), run(1, 6)]);
    expect(untimed(mergeArenas(parts))).toEqual(untimed(run(0, 12)));
    expect(untimed(mergeArenas([mergeArenas(parts.slice(0, 2)), parts[2]]))).toEqual(
      untimed(run(0, 12)),
    );
    expect(parts[1].seeds).toEqual([[0, 0]]);
  });

  it('keeps gaps between the seeds', () => {
    expect(mergeArenas([run(9, 2), run(0, 2)])).toMatchObject({
      seeds: [
        [0, 1],
        [9, 10],
      ],
      games: 12,
    });
  });

  it.each([
    ['a seed played twice', () => [run(0, 3), run(2, 3)], 'is 2'],
    ['other rules', () => [run(0, 1), run(1, 1, { rules: { ...rules, toes: 2 } })], 'results[1]'],
    [
      'other players',
      () => [run(0, 1), run(1, 1, { strategies: [easy(), easy(), easy()] })],
      'results[1]',
    ],
    ['a part of a result', () => [untimed(run(0, 1))], 'results[0].players[0].sums'],
    ['nothing', () => [], 'results'],
    ['null', () => [null], 'results[0]'],
  ])('refuses %s', (_, results, text) => {
    const error = refusal(() => mergeArenas(results()));
    expect(error.code).toBe('invalid-argument');
    expect(error.message).toContain(text);
  });
});
