import { openFoot, type PlayerView } from 'chickenfoot-dominoes';
import type { ChickenFootTable } from 'chickenfoot-dominoes/element';
import { GameTable } from 'chickenfoot-dominoes/react';
import type { Playable } from 'chickenfoot-dominoes/session';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { setPreferences, useLanguage, usePreferences } from '../preferences';
import { knownLacks } from './Tracker';

interface Props {
  readonly session: Playable;
  readonly view: PlayerView;
  readonly paceMs: number;
  readonly children: ReactNode;
}

/** The library's table, with what each seat lacks and a way past the draws after a dead foot. */
export function Table({ session, view, paceMs, children }: Props) {
  const { numerals, sound } = usePreferences();
  const { words, text } = useLanguage();
  const table = useRef<ChickenFootTable>(null);
  const isHopeless = view.phase === 'playing' && openFoot(view)?.canFinish === false;
  const [isSkipping, setSkipping] = useState(false);
  if (isSkipping && !isHopeless) setSkipping(false);

  useEffect(() => {
    session.configure?.({ words, paceMs: isSkipping ? 0 : paceMs, skipForced: isSkipping });
  }, [session, words, paceMs, isSkipping]);

  function skipDraws() {
    table.current?.focus();
    setSkipping(true);
  }

  return (
    <GameTable
      ref={table}
      session={session}
      words={words}
      numerals={numerals}
      sound={sound}
      onNumeralsChange={({ detail }) => setPreferences({ numerals: detail })}
    >
      {knownLacks(view)
        .filter(({ numbers }) => numbers.length > 0)
        .map(({ seat, numbers }) => (
          <span key={seat} slot={`seat-${seat}`} className="lacks">
            {text.lacks(numbers)}
          </span>
        ))}
      {isHopeless && !isSkipping && view.seat !== null && (
        <button slot="prompt" onClick={skipDraws}>
          {text.skipDraws}
        </button>
      )}
      {children}
    </GameTable>
  );
}
