import { type Penalty, type PlayerView, sortTiles, totals, winners } from 'chickenfoot-dominoes';
import { TilePicture } from '../TilePicture';
import { Dialog } from './Dialog';

interface Props {
  readonly view: PlayerView;
  readonly title: string;
  readonly onClose: () => void;
  readonly onScores: () => void;
  readonly onNextRound: () => void;
  readonly onNewGame: () => void;
}

function describePenalty({ kind, tile, points }: Penalty): string {
  return ` + ${points} for ${kind === 'go-out-on-double' ? 'going out on a double' : tile}`;
}

export function RoundSummary({ view, title, onClose, onScores, onNextRound, onNewGame }: Props) {
  const result = view.results.at(-1)!;
  const points = totals(view);
  const isOver = view.phase === 'game-over';
  const best = isOver ? winners(view) : result.winners;
  const buttons = (
    <>
      <button onClick={onScores}>Score sheet</button>
      <button className="primary" onClick={isOver ? onNewGame : onNextRound}>
        {isOver ? 'Play again' : 'Next round'}
      </button>
    </>
  );
  return (
    <Dialog title={title} buttons={buttons} onClose={onClose}>
      <table className="summary">
        <thead>
          <tr>
            <th scope="col">Left in hand</th>
            <th scope="col">Round {view.results.length}</th>
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {result.hands.map(({ tiles, pips, penalties, total }, seat) => (
            <tr key={seat} data-won={best.includes(seat)}>
              <th scope="row">
                <b>{view.names[seat]}</b>
                {best.includes(seat) && <span className="badge">Winner</span>}
                <span className="shown">
                  {sortTiles(tiles).map((tile) => (
                    <TilePicture key={tile} tile={tile} />
                  ))}
                  {result.wentOut === seat && <small>Went out</small>}
                </span>
                {penalties.length > 0 && (
                  <small>
                    {pips} in pips{penalties.map(describePenalty)}
                  </small>
                )}
              </th>
              <td>{total}</td>
              <td>
                <b>{points[seat]}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
