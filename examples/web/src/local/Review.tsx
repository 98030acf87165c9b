import { type Action, type GameState, openEnds, sortTiles } from 'chickenfoot-dominoes';
import { stateAt, viewFor } from 'chickenfoot-dominoes';
import { review, type ReviewedMove } from 'chickenfoot-dominoes/ai';
import { renderSvg } from 'chickenfoot-dominoes/ui';
import { useEffect, useState } from 'react';
import { Choices } from '../controls/Choices';
import { Dialog } from '../controls/Dialog';
import { TilePicture } from '../controls/TilePicture';
import { useLanguage, usePreferences } from '../preferences';
import { namesIn } from '../text/languages';
import { currentState, useLocalGame } from './store';

interface Game {
  readonly state: GameState;
  readonly seat: number;
}

/** The round that has just ended. At the end of the game, every round is reviewed. */
const roundToReview = ({ phase, round }: GameState) =>
  phase === 'game-over' ? undefined : round.index;

/** A mistake in a sentence, which opens to the table and the hand as they were. */
function Mistake({ state, seat, move }: Game & { move: ReviewedMove }) {
  const { numerals } = usePreferences();
  const { words, text } = useLanguage();
  const [view] = useState(() => viewFor(stateAt(state, move.step), seat));
  const [isOpen, setOpen] = useState(false);
  const endOf = (action: Action) =>
    openEnds(view).filter(({ id }) => action.type === 'play' && id === action.end);
  const said = (action: Action) => text.move(action, endOf(action)[0]?.value);
  const [lost, margin] = [move.pointsLost.toFixed(1), move.uncertainty.toFixed(1)];
  const why = move.reasons.length > 0 ? ` (${move.reasons.join('; ')})` : '';
  const highlight = endOf(move.best).map(({ id }) => id);
  return (
    <details className="mistake" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{`${text.roundNumber(view.round.index + 1)}: `}</b>
        <span>{`${text.mistake(said(move.played), said(move.best), lost, margin)}${why}.`}</span>
      </summary>
      {isOpen && (
        <>
          <div
            dangerouslySetInnerHTML={{ __html: renderSvg(view, { highlight, numerals, words }) }}
          />
          <span className="shown">
            {sortTiles(view.hand).map((tile) => (
              <TilePicture key={tile} tile={tile} />
            ))}
          </span>
        </>
      )}
    </details>
  );
}

function Findings({ state, seat }: Game) {
  const { words, text } = useLanguage();
  const [progress, setProgress] = useState(0);
  const [moves, setMoves] = useState<readonly ReviewedMove[] | 'failed' | null>(null);

  useEffect(() => {
    const stop = new AbortController();
    const onProgress = (done: number, total: number) => setProgress(done / Math.max(1, total));
    const round = roundToReview(state);
    review(state, seat, { round, words, signal: stop.signal, onProgress }).then(setMoves, () => {
      if (!stop.signal.aborted) setMoves('failed');
    });
    return () => stop.abort();
  }, [state, seat, words]);

  if (moves === 'failed') return <p className="error">{text.reviewFailed}</p>;
  if (!moves) {
    return (
      <label className="progress">
        <span>{text.reviewing}</span>
        <progress value={progress} />
      </label>
    );
  }
  const mistakes = moves
    .filter((move) => move.isMistake)
    .sort((a, b) => b.pointsLost - a.pointsLost);
  return (
    <>
      <p role="status">{text.reviewSummary(moves.length, mistakes.length)}</p>
      {mistakes.map((move) => (
        <Mistake key={move.step} state={state} seat={seat} move={move} />
      ))}
      <p className="aside">{text.reviewHelp}</p>
    </>
  );
}

/** Each choice, judged on what its player could see. The costliest come first. */
export function Review({ onClose }: { onClose: () => void }) {
  const { people } = useLocalGame();
  const { words, text } = useLanguage();
  const [state] = useState(currentState);
  const [seat, setSeat] = useState(0);
  const seats = namesIn(state, words).map((label, value) => ({ value, label }));
  const round = roundToReview(state);
  const title = round === undefined ? text.reviewOfGame : text.reviewOfRound(round + 1);
  return (
    <Dialog title={title} onClose={onClose}>
      {people > 1 && (
        <Choices
          legend={text.player}
          options={seats.slice(0, people)}
          value={seat}
          onChange={setSeat}
        />
      )}
      <Findings key={seat} state={state} seat={seat} />
    </Dialog>
  );
}
