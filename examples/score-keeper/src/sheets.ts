// A game's score sheet, on paper or as a file.

import { scoreSheet } from 'chickenfoot-dominoes/ui';
import type { Game } from './page';
import { words } from './text/languages';

export function printSheet({ card }: Game): void {
  document.querySelector('iframe')?.remove();
  const frame = document.createElement('iframe');
  frame.title = words()['sheet.title']();
  frame.srcdoc = scoreSheet(card, { format: 'html', words: words() });
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

export function download(name: string, type: string, content: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
}

export function exportSheet({ card, date }: Game): void {
  // Swedish writes a date as 2030-12-31. The ISO text would have the day in Greenwich, and not here.
  const day = date ? `-${new Date(date).toLocaleDateString('sv')}` : '';
  const csv = scoreSheet(card, { format: 'csv', words: words() });
  download(`chicken-foot${day}.csv`, 'text/csv', csv);
}
