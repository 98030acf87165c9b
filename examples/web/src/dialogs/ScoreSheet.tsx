import { type PlayerView, totals } from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import { useRef, useState } from 'react';
import { useLanguage } from '../game/store';
import { namesIn } from '../text/languages';
import { useMedia } from '../useMedia';
import { Dialog } from './Dialog';

/** The seats in even groups of at most so many. Each gets a table, so that no column is out of sight. */
function inGroups(seats: number, most: number): number[][] {
  const size = Math.ceil(seats / Math.ceil(seats / most));
  const all = [...Array(seats).keys()];
  return all.filter((seat) => seat % size === 0).map((first) => all.slice(first, first + size));
}

export function ScoreSheet({ view, onClose }: { view: PlayerView; onClose: () => void }) {
  const { words, text } = useLanguage();
  const frame = useRef<HTMLIFrameElement>(null);
  const [blank, setBlank] = useState(false);
  const groups = inGroups(view.names.length, useMedia('(min-width: 520px)') ? 6 : 4);
  const [names, points] = [namesIn(view, words), totals(view)];
  const row = (seats: number[], heading: string, scores: readonly number[], key?: number) => (
    <tr key={key}>
      <th scope="row">{heading}</th>
      {seats.map((seat) => (
        <td key={seat}>{scores[seat]}</td>
      ))}
    </tr>
  );
  const buttons = (
    <>
      <label className="check">
        <input type="checkbox" checked={blank} onChange={() => setBlank(!blank)} />{' '}
        {text.blankSheet}
      </label>
      <button className="primary" onClick={() => frame.current?.contentWindow?.print()}>
        {text.print}
      </button>
    </>
  );
  return (
    <Dialog title={text.scores} buttons={buttons} onClose={onClose}>
      {groups.map((seats) => (
        <table key={seats[0]} className="scores">
          <thead>
            <tr>
              <th scope="col">{words['sheet.center']()}</th>
              {seats.map((seat) => (
                <th key={seat} scope="col">
                  {names[seat]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {view.startingTotals && row(seats, words['sheet.start'](), view.startingTotals)}
            {view.results.map(({ center, scores }, round) =>
              row(seats, `${center}-${center}`, scores, round),
            )}
          </tbody>
          <tfoot>{row(seats, words['sheet.total'](), points)}</tfoot>
        </table>
      ))}
      {/* The sheet that is printed, with the rules in force. */}
      <iframe
        ref={frame}
        className="unseen"
        inert
        title={text.scoreSheet}
        srcDoc={scoreSheet(view, { format: 'html', blank, words })}
      />
    </Dialog>
  );
}
