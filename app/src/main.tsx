// The app that `npx chickenfoot-dominoes` serves. It imports only the package's public entry points.

import { guardTaps } from 'chickenfoot-dominoes/element';
import { StrictMode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { LocalGame } from './game/LocalGame';
import { Home } from './Home';
import { Keeper } from './keeper/Keeper';
import { OnlineGame } from './online/OnlineGame';
import { Record } from './record/Record';
import { Messages } from './shell/messages';
import { useRoute } from './shell/navigation';
import { useLanguage } from './shell/preferences';
import './styles/page.css';
import './styles/table.css';
import './styles/keeper.css';

const PAGES = { home: Home, game: LocalGame, scores: Keeper, record: Record };

function App() {
  const { words } = useLanguage();
  const { page, table } = useRoute();
  const Page = PAGES[page];
  useEffect(() => void (document.documentElement.lang = words.language()), [words]);
  return (
    <>
      <Messages />
      {table === null ? <Page /> : <OnlineGame key={table} id={table} />}
    </>
  );
}

guardTaps(document);
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// A page that is served by plain HTTP, from anywhere but this device, has no service worker.
if (import.meta.env.PROD) navigator.serviceWorker?.register('service-worker.js').catch(() => {});
