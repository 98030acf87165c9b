import { type GameState, type PlayerView, previewUndo } from 'chickenfoot-dominoes';
import type { Hint } from 'chickenfoot-dominoes/ai';
import type { Captions } from 'chickenfoot-dominoes/ui';
import { useState } from 'react';
import { YOU } from '../game/session';
import { act, takeBack } from '../game/store';
import type { Turn } from '../game/useTurn';
import { Icon } from '../Icon';
import { Boneyard } from './Boneyard';
import { Hand } from './Hand';
import { useKeyboardFocus } from './useKeyboardFocus';

function describeHint({ action, reasons }: Hint): string {
  const move = action.type === 'play' ? `play ${action.tile}` : action.type;
  return `Hard would ${move}: ${reasons.slice(0, 2).join('; ')}.`;
}

function promptFor({ picked, refused, hint, isThinking }: Turn, status: string): string {
  if (picked) return `Choose a glowing end for ${picked}.`;
  if (refused) return `${refused} cannot be played now. ${status}`;
  if (isThinking) return 'Hard is thinking…';
  return hint ? describeHint(hint) : status;
}

interface Props {
  readonly state: GameState;
  readonly view: PlayerView;
  readonly words: Captions;
  readonly turn: Turn;
  readonly onSkip: (() => void) | null;
  readonly onSummary: () => void;
}

/** Your side of the table: what has just happened, your hand and your buttons. */
export function Dock({ state, view, words, turn, onSkip, onSummary }: Props) {
  const [undone, setUndone] = useState<{ step: number; revealsTiles: boolean } | null>(null);
  useKeyboardFocus(view, turn.picked);

  const preview = previewUndo(view, { seat: YOU });
  const canUndo = preview !== null && preview.step >= view.round.events[0]!.step;
  if (undone && undone.step !== view.step) setUndone(null);
  const news = undone
    ? `Taken back.${undone.revealsTiles ? ' The hidden tiles have not been shuffled.' : ''}`
    : words.turns.at(-1);

  function undo() {
    if (!canUndo) return;
    setUndone(preview);
    takeBack(state);
  }

  function drawOrPass() {
    const action = view.legalActions.find(({ type }) => type !== 'play');
    if (action) act(state, action);
  }

  return (
    <section className="dock" aria-label="Your side" data-step={view.step}>
      <div className="words">
        <div aria-live="polite">
          <p className="news">{news}</p>
          <p className="prompt" data-yours={turn.isYours}>
            {promptFor(turn, words.status)}
          </p>
        </div>
        {onSkip && (
          <button className="primary" onClick={onSkip}>
            Skip the draws
          </button>
        )}
        {view.phase !== 'playing' && (
          <button className="primary" onClick={onSummary}>
            Summary
          </button>
        )}
      </div>
      <Hand view={view} turn={turn} />
      <Boneyard view={view} onTap={drawOrPass} />
      <div className="tools">
        <button aria-disabled={!turn.isYours} onClick={() => turn.isYours && turn.askForHint()}>
          <Icon name="hint" /> Hint
        </button>
        <button aria-disabled={!canUndo} onClick={undo}>
          <Icon name="undo" /> Undo
        </button>
      </div>
    </section>
  );
}
