import { guardTaps } from 'chickenfoot-dominoes/element';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import './styles/page.css';
import './styles/table.css';
import './styles/panel.css';
import './styles/dialogs.css';
import './styles/online.css';
import './styles/print.css';

guardTaps(document);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
