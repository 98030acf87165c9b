// A game in progress, on this device or online. The element's own bar is the only one.

import { openFoot } from 'chickenfoot-dominoes';
import type { ChickenFootTable } from 'chickenfoot-dominoes/element';
import { GameTable, useSnapshot } from 'chickenfoot-dominoes/react';
import type { Playable } from 'chickenfoot-dominoes/session';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { IconButton } from '../shell/controls';
import { goTo, useBack } from '../shell/navigation';
import { setPreferences, useLanguage, usePreferences } from '../shell/preferences';
import { Settings } from '../shell/Settings';
import { printBlankSheet, printSheet, useSheetOf } from '../shell/sheets';
import { Tracker } from './Tracker';

interface Props {
  readonly session: Playable;
  readonly paceMs: number;
  readonly above?: ReactNode;
  /** More controls for the menu. */
  readonly settings?: ReactNode;
  readonly onNewGame?: () => void;
  readonly onPlayAgain?: (event: Event) => void;
  /** More content for the table's slots. */
  readonly children?: ReactNode;
}

export function TablePage({
  session,
  paceMs,
  above,
  settings,
  onNewGame,
  onPlayAgain,
  children,
}: Props) {
  const { numerals, sound } = usePreferences();
  const { words, text } = useLanguage();
  // Everything on the page is drawn from this view, so it cannot show a hidden tile.
  const { view, canHint, kind, waitingFor } = useSnapshot(session);
  const table = useRef<ChickenFootTable>(null);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [closeScreen, setCloseScreen] = useState<(() => void) | null>(null);
  const [wantsTracker, setWantsTracker] = useState(false);
  const hasTracker = view !== null && !above && (canHint || kind === 'online');
  // The tracker takes the place of the seats, where the button for the next person's hand goes too.
  const isHandingOver = waitingFor?.type === 'reveal';
  const isTrackerOpen = hasTracker && wantsTracker && !isHandingOver;
  useBack(() => setWantsTracker(false), isTrackerOpen);
  useBack(() => closeScreen?.(), closeScreen !== null);
  useSheetOf(view);

  // After a foot that cannot be finished, there is nothing to do but draw and pass.
  const isHopeless = view?.phase === 'playing' && openFoot(view)?.canFinish === false;
  const [isSkipping, setSkipping] = useState(false);
  if (isSkipping && !isHopeless) setSkipping(false);
  useEffect(() => {
    session.configure({ words, paceMs: isSkipping ? 0 : paceMs, skipForced: isSkipping });
  }, [session, words, paceMs, isSkipping]);

  function skipDraws() {
    table.current?.focus();
    setSkipping(true);
  }

  function newGame() {
    setMenuOpen(false);
    onNewGame?.();
  }

  return (
    <main className="game">
      <h1 className="unseen">Chicken Foot</h1>
      {above}
      <GameTable
        ref={table}
        session={session}
        words={words}
        numerals={numerals}
        sound={sound}
        onNumeralsChange={({ detail }) => setPreferences({ numerals: detail })}
        onPlayAgain={onPlayAgain}
        onScreenChange={({ detail }) => setCloseScreen(() => detail)}
      >
        {hasTracker && (
          <IconButton
            slot="header-actions"
            icon="tracker"
            label={text.tracker}
            aria-expanded={isTrackerOpen}
            disabled={isHandingOver}
            onClick={() => setWantsTracker(!wantsTracker)}
          />
        )}
        <IconButton
          slot="header-actions"
          icon="menu"
          label={text.menu}
          onClick={() => setMenuOpen(true)}
        />
        {isTrackerOpen && <Tracker slot="header-actions" view={view} />}
        {isHopeless && !isSkipping && view.seat !== null && (
          <button slot="prompt" onClick={skipDraws}>
            {text.skipDraws}
          </button>
        )}
        <button slot="scores-actions" onClick={() => view && printSheet(view)}>
          {text.print}
        </button>
        <button slot="scores-actions" onClick={() => view && printBlankSheet(view)}>
          {text.printBlank}
        </button>
        {children}
      </GameTable>
      {hasTracker && <Tracker view={view} />}
      {isMenuOpen && (
        <Settings title={text.menu} onClose={() => setMenuOpen(false)}>
          <div className="buttons">
            <button onClick={() => goTo('home')}>{text.toHome}</button>
            {onNewGame && <button onClick={newGame}>{text.newGame}</button>}
          </div>
          {settings}
        </Settings>
      )}
    </main>
  );
}
