import './shims.js';
import { play } from './play.js';

play().then(
  (result) => print(JSON.stringify(result)),
  (error) => print(JSON.stringify({ error: String(error), stack: error.stack })),
);
