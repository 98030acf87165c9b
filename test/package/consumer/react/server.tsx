import { renderToString } from 'react-dom/server';
import { App } from './app.js';

console.log(`<!doctype html>
<link rel="icon" href="data:,">
<div id="root">${renderToString(<App />)}</div>
<script type="module" src="client.js"></script>`);
