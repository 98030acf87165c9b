import { openFoot } from 'chickenfoot-dominoes';
import type { ChickenFootTable } from 'chickenfoot-dominoes/element';
import { type ReactNode, useRef } from 'react';
import { act, askForHint, callLastTile, type Page, reveal, setPreferences } from '../game/store';
import { skipDraws, undo, useLanguage, usePage } from '../game/store';
import { Icon } from '../Icon';
import { knownLacks } from '../panel/Tracker';
import type { Text } from '../text/en';
import { namesIn } from '../text/languages';

/** What the page has to say in place of the latest move, if anything. */
function messageOf({ snapshot, undone, isCallDue, hasCalled }: Page, text: Text): string | null {
  if (isCallDue) return text.callNow;
  if (snapshot.error) return snapshot.error.message;
  if (snapshot.isHinting) return text.thinking;
  if (undone) return text.undone(undone.revealsTiles);
  return hasCalled ? text.called : null;
}

/** The library's element, with this page's buttons in its slots. */
export function Table({ children, onSummary }: { children: ReactNode; onSummary: () => void }) {
  const page = usePage();
  const { words, text } = useLanguage();
  const table = useRef<ChickenFootTable>(null);
  const { view, hints, waitingFor, undo: preview } = page.snapshot;
  const isYours = view.legalActions.length > 0;
  const canUndo = preview !== null && preview.step >= view.round.events[0]!.step;
  const handOverTo = waitingFor?.type === 'reveal' && !page.isCallDue ? waitingFor.seat : null;
  const mayCall =
    Boolean(view.rules.missedCall) &&
    view.hand.length === 2 &&
    view.legalActions[0]?.type === 'play' &&
    !page.hasCalled;

  /** The one button that stands beside the prompt. */
  function nextStep(): [label: string, onClick: () => void] | null {
    if (view.phase !== 'playing') return [text.summary, onSummary];
    if (page.isCallDue || mayCall) return [text.callLastTile, callLastTile];
    if (handOverTo !== null) return [text.showTiles, () => reveal(handOverTo)];
    const isHopeless = openFoot(view)?.canFinish === false;
    return isHopeless && !page.isSkipping ? [text.skipDraws, skipDraws] : null;
  }
  const step = nextStep();
  const handOver = handOverTo === null ? null : text.handOver(namesIn(view, words)[handOverTo]!);
  const message = [messageOf(page, text), handOver].filter(Boolean).join(' ');

  return (
    <chickenfoot-table
      ref={table}
      view={view}
      words={words}
      hint={hints}
      message={message}
      numerals={page.numerals}
      hideNextRound
      onaction={({ detail }) => act(detail)}
      onnumeralschange={({ detail }) => setPreferences({ numerals: detail })}
    >
      {knownLacks(view)
        .filter(({ numbers }) => numbers.length > 0)
        .map(({ seat, numbers }) => (
          <span key={seat} slot={`seat-${seat}`} className="lacks">
            {text.lacks(numbers)}
          </span>
        ))}
      {children}
      {step && (
        <button
          key={step[0]}
          slot="prompt"
          className="primary"
          autoFocus={page.isCallDue || handOverTo !== null}
          onClick={() => {
            table.current!.focus();
            step[1]();
          }}
        >
          {step[0]}
        </button>
      )}
      <button slot="tools" aria-disabled={!isYours} onClick={() => isYours && askForHint()}>
        <Icon name="hint" /> {text.hint}
      </button>
      <button slot="tools" aria-disabled={!canUndo} onClick={() => canUndo && undo()}>
        <Icon name="undo" /> {text.undo}
      </button>
    </chickenfoot-table>
  );
}
