// A game's score sheet, on paper or as a file.

import { createScorecard, type PublicState, type Scorecard } from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import { useEffect } from 'react';
import { language } from './preferences';
import { download, forFileName } from './store';

type Scored = PublicState | Scorecard;

/** The game on the screen, which the browser's own Print gives, and a sheet that a button asked for. */
let onScreen: Scored | null = null;
let asked: { game: Scored; blank: boolean } | null = null;

// The sheet has a style sheet of its own, which a shadow root keeps from the page.
const paper = Object.assign(document.createElement('div'), { className: 'printed-sheet' });
const sheet = paper.attachShadow({ mode: 'open' });

function fillPaper(): void {
  const { game, blank } = asked ?? { game: onScreen, blank: false };
  if (!game) return paper.remove();
  sheet.innerHTML = scoreSheet(game, { format: 'html', blank, words: language().words });
  document.body.append(paper);
}

addEventListener('beforeprint', fillPaper);
addEventListener('afterprint', () => (asked = null));

export function useSheetOf(game: Scored | null): void {
  useEffect(() => {
    onScreen = game;
    return () => void (onScreen = null);
  }, [game]);
}

export function printSheet(game: Scored, blank = false): void {
  asked = { game, blank };
  fillPaper();
  print();
}

/** A sheet for other people and another evening, so with these rules and no names. */
export function printBlankSheet({ names, rules }: Scored): void {
  printSheet(createScorecard({ players: names.length, rules }), true);
}

export function exportSheet(game: Scored, date?: string): void {
  // Where decimals are written with a comma, a spreadsheet expects semicolons between cells.
  const separator = (0.5).toLocaleString(navigator.language).includes(',') ? ';' : ',';
  const csv = scoreSheet(game, { format: 'csv', separator, words: language().words });
  download(`chicken-foot-${forFileName(date ? new Date(date) : new Date())}.csv`, 'text/csv', csv);
}
