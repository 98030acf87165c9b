// What release 0.2.0 sent and stored. If a test fails, mend the code, never the fixture.

import { readFileSync } from 'node:fs';
import { loadGame, newsFor, nextCenter, observe, recordRound, totals } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/0.2.0/${name}.json`, import.meta.url), 'utf8'));

const { save, seats } = stored('news');

describe.each(seats)('the news that a server sent to seat $seat', ({ seat, first, news, last }) => {
  it('brings its view to the end of the game, at once or item by item', () => {
    expect(observe(first, news)).toMatchObject(last);
    expect(news.reduce((view, item) => observe(view, item), first)).toMatchObject(last);
  });

  it('is all in what a server sends now, so that an older client can read it', () => {
    expect(newsFor(loadGame(save), seat, 0)).toMatchObject(news);
  });
});

it("opens the saves inside the web game's storage", () => {
  const storage = stored('web-game');
  const stepOf = (key) => loadGame(JSON.parse(storage[key]).save).step;
  expect([stepOf('chickenfoot.game'), stepOf('chickenfoot.replaced')]).toEqual([6, 24]);
});

it("scores on with the card inside the score keeper's storage", () => {
  const { card } = JSON.parse(stored('score-keeper').betweenRounds['chickenfoot-score-keeper']);
  expect([totals(card), nextCenter(card)]).toEqual([[50, 60, 17], 8]);
  expect(totals(recordRound(card, [12, [], '5-3']))).toEqual([62, 60, 25]);
});
