/**
 * The table and its session in React 18 or 19. They work under server rendering and StrictMode.
 *
 * @module chickenfoot-dominoes/react
 */

'use client';

export { GameTable, type GameTableProps } from './game-table.js';
export { useSession, useSnapshot } from './hooks.js';
