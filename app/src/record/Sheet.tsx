import { type GameState, totals } from 'chickenfoot-dominoes';
import { Dialog } from '../shell/controls';
import { namesIn, useLanguage } from '../shell/preferences';
import { exportSheet, printSheet } from '../shell/sheets';

/** A finished game's scores, round by round. */
export function Sheet({
  state,
  date,
  onClose,
}: {
  state: GameState;
  date: string;
  onClose: () => void;
}) {
  const { words, text } = useLanguage();
  const row = (label: string, scores: readonly number[], key: number) => (
    <tr key={key}>
      <th scope="row">{label}</th>
      {scores.map((score, seat) => (
        <td key={seat}>{score}</td>
      ))}
    </tr>
  );
  const buttons = (
    <>
      <button onClick={() => printSheet(state)}>{text.print}</button>
      <button onClick={() => exportSheet(state, date)}>{text.exportCsv}</button>
    </>
  );
  return (
    <Dialog title={text.record.sheet} buttons={buttons} onClose={onClose}>
      <table className="figures">
        <thead>
          <tr>
            {[words['sheet.center'](), ...namesIn(state.names, words)].map((name, column) => (
              <th key={column} scope="col" dir="auto">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {state.results.map(({ center, scores }, at) => row(`${center}-${center}`, scores, at))}
        </tbody>
        <tfoot>{row(words['sheet.total'](), totals(state), 0)}</tfoot>
      </table>
    </Dialog>
  );
}
