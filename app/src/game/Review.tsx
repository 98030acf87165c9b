// Each choice of a round or a game, judged on what its player could see. The costliest come first.

import { type Action, type GameState, openEnds, sortTiles } from 'chickenfoot-dominoes';
import { stateAt, viewFor } from 'chickenfoot-dominoes';
import { review, type ReviewedMove } from 'chickenfoot-dominoes/ai';
import { renderSvg } from 'chickenfoot-dominoes/ui';
import { useEffect, useState } from 'react';
import { Choices, Dialog, TilePicture } from '../shell/controls';
import { namesIn, useLanguage, usePreferences } from '../shell/preferences';
import type { Game } from './game';

interface Subject {
  readonly state: GameState;
  readonly seat: number;
}

/** The round that has just ended. At the end of the game, every round is reviewed. */
const roundToReview = ({ phase, round }: GameState) =>
  phase === 'game-over' ? undefined : round.index;

/** A mistake in a sentence, with the table and the hand as they were. */
function Mistake({
  state,
  seat,
  move,
  isFirst,
}: Subject & { move: ReviewedMove; isFirst: boolean }) {
  const { numerals } = usePreferences();
  const { words, text } = useLanguage();
  const [view] = useState(() => viewFor(stateAt(state, move.step), seat));
  const [isOpen, setOpen] = useState(isFirst);
  const { played, best } = move;
  const endOf = (action: Action) =>
    openEnds(view).filter(({ id }) => action.type === 'play' && id === action.end);
  const tileOf = (action: Action) => (action.type === 'play' ? action.tile : null);
  // The end is worth saying only where it is the whole difference.
  const said = (action: Action) =>
    text.move(action, tileOf(played) === tileOf(best) ? endOf(action)[0]?.value : undefined);
  const highlight = endOf(best).map(({ id }) => id);
  const why = move.reasons.length > 0 ? ` (${move.reasons.join('; ')})` : '';
  const saved = Math.max(1, Math.round(move.pointsLost));
  return (
    <details
      className="mistake"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{`${text.mistake(view.round.index + 1, said(played), said(best), saved)}${why}.`}</summary>
      {isOpen && (
        <>
          <div
            dangerouslySetInnerHTML={{ __html: renderSvg(view, { highlight, numerals, words }) }}
          />
          <div className="tiles">
            {sortTiles(view.hand).map((tile) => (
              <span key={tile} data-best={tile === tileOf(best)}>
                <TilePicture tile={tile} upright />
              </span>
            ))}
          </div>
        </>
      )}
    </details>
  );
}

function Findings({ state, seat }: Subject) {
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

  if (moves === 'failed') return <p className="problem">{text.reviewFailed}</p>;
  if (!moves) {
    return (
      <label className="field">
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
      {mistakes.map((move, index) => (
        <Mistake key={move.step} state={state} seat={seat} move={move} isFirst={index === 0} />
      ))}
      <small>{text.reviewHelp}</small>
    </>
  );
}

export function Review({ game, onClose }: { game: Game; onClose: () => void }) {
  const { words, text } = useLanguage();
  const [{ state, people }] = useState(game);
  const [seat, setSeat] = useState(0);
  const names = namesIn(state.names, words);
  const round = roundToReview(state);
  return (
    <Dialog
      title={round === undefined ? text.reviewOfGame : text.reviewOfRound(round + 1)}
      onClose={onClose}
    >
      {people > 1 && (
        <Choices
          legend={text.player}
          values={[...names.keys()].slice(0, people)}
          labelOf={(one) => names[one]!}
          value={seat}
          onChange={setSeat}
        />
      )}
      <Findings key={seat} state={state} seat={seat} />
    </Dialog>
  );
}
