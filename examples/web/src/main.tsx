import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import './styles/page.css';
import './styles/table.css';
import './styles/dock.css';
import './styles/panel.css';
import './styles/dialogs.css';

// The second half of a double click would land on whatever the first half put under the pointer.
document.addEventListener(
  'click',
  (event) => {
    const mayRepeat = (event.target as Element).closest('[data-repeats], label, summary');
    if (event.detail < 2 || mayRepeat) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
