import type { Rules } from 'chickenfoot-dominoes';
import { lazy, Suspense, useEffect, useState } from 'react';
import { LocalGame } from './local/LocalGame';
import { NotDownloaded } from './online/NotDownloaded';
import { useTableId } from './online/tables';
import { useLanguage } from './preferences';

// Someone who plays on one device does not have to download it.
const OnlineGame = lazy(async () => {
  try {
    return { default: (await import('./online/OnlineGame')).OnlineGame };
  } catch {
    return { default: NotDownloaded };
  }
});

/** The game on this device, or an online table if the address names one. */
export function App() {
  const { words } = useLanguage();
  const tableId = useTableId();
  /** A table that was made from here starts with the rules of the game on this device. */
  const [made, setMade] = useState<{ id: string; rules: Rules } | null>(null);

  useEffect(() => {
    document.documentElement.lang = words.language();
  }, [words]);

  if (tableId === null) return <LocalGame onTableMade={(id, rules) => setMade({ id, rules })} />;
  const firstRules = made?.id === tableId ? made.rules : null;
  return (
    <Suspense>
      <OnlineGame key={tableId} id={tableId} firstRules={firstRules} />
    </Suspense>
  );
}
