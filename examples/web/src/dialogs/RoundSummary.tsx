import { type PlayerView, sortTiles, totals, winners } from 'chickenfoot-dominoes';
import type { DialogName } from '../Bar';
import { act, useLanguage } from '../game/store';
import { namesIn } from '../text/languages';
import { TilePicture } from '../TilePicture';
import { Dialog } from './Dialog';

interface Props {
  readonly view: PlayerView;
  readonly title: string;
  readonly onClose: () => void;
  readonly onDialog: (name: DialogName) => void;
}

export function RoundSummary({ view, title, onClose, onDialog }: Props) {
  const { words, text } = useLanguage();
  const result = view.results.at(-1);
  const points = totals(view);
  const names = namesIn(view, words);
  const isOver = view.phase === 'game-over';
  const best = isOver ? winners(view) : result!.winners;
  const goOn = () => (isOver ? onDialog('newGame') : act({ type: 'next-round', step: view.step }));
  const buttons = (
    <>
      <button onClick={() => onDialog('scores')}>{text.scoreSheet}</button>
      {isOver && <button onClick={() => onDialog('review')}>{text.review}</button>}
      <button className="primary" onClick={goOn}>
        {isOver ? text.playAgain : words['table.nextRound']()}
      </button>
    </>
  );
  return (
    <Dialog title={title} buttons={buttons} onClose={onClose}>
      <table className="summary">
        <thead>
          <tr>
            <th scope="col">{text.leftInHand}</th>
            <th scope="col">{text.roundNumber(view.results.length)}</th>
            <th scope="col">{words['sheet.total']()}</th>
          </tr>
        </thead>
        <tbody>
          {result?.hands.map(({ tiles, pips, penalties, total }, seat) => (
            <tr key={seat} data-won={best.includes(seat)}>
              <th scope="row">
                <b>{names[seat]}</b>
                {best.includes(seat) && <span className="badge">{text.winner}</span>}
                <span className="shown">
                  {sortTiles(tiles).map((tile) => (
                    <TilePicture key={tile} tile={tile} />
                  ))}
                  {result.wentOut === seat && <small>{text.wentOut}</small>}
                </span>
                {penalties.length > 0 && (
                  <small>
                    {text.pips(pips)}
                    {penalties.map((one) => text.penalty(one.points, one.tile))}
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
