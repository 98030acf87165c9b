import { play } from './play.js';

console.log(JSON.stringify(await play()));
