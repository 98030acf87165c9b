// React 18 passes a custom element only attributes, and no version sets properties while it
// hydrates. So the component renders the bare tag, and sets the properties itself in an effect.

import { createElement, forwardRef, type HTMLAttributes, useEffect } from 'react';
import { useImperativeHandle, useRef } from 'react';
import { defineTable } from '../element/define.js';
import type { TableHint } from '../element/properties.js';
import { type ChickenFootTable, TAG, type TableEventMap } from '../element/table-element.js';
import type { Playable } from '../table/session/index.js';
import type { PlayerView } from '../core/view/view.js';
import type { Words } from '../words/words.js';

/** The element's properties and events, and any attribute of an HTML element. Children fill its slots. */
export interface GameTableProps extends HTMLAttributes<ChickenFootTable> {
  /** The game to play: a session, or a seat at an online table. */
  readonly session?: Playable | null | undefined;
  /** What to show, for an app that runs the game itself and has no `session`. */
  readonly view?: PlayerView | null | undefined;
  /** A language, or only the sentences to change. */
  readonly words?: Partial<Words> | undefined;
  /** A move to suggest. Of a list, the first is taken. */
  readonly hint?: TableHint | readonly TableHint[] | null | undefined;
  /** Text to show and announce in place of the latest move. */
  readonly message?: string | null | undefined;
  /** Whether tiles show numerals in place of pips. */
  readonly numerals?: boolean | undefined;
  /** Leaves out the button that deals. */
  readonly hideNextRound?: boolean | undefined;
  /** Whether a tile clicks as it is laid, and a chime marks the player's turn. */
  readonly sound?: boolean | undefined;
  /** The player has chosen a move. With a `session`, the table plays it. */
  readonly onAction?: ((event: TableEventMap['action']) => void) | undefined;
  /** The game has moved on. `detail` has the events since the last view. */
  readonly onGameEvents?: ((event: TableEventMap['gameevents']) => void) | undefined;
  /** The player has pressed Play again. Call `preventDefault` to start the next game yourself. */
  readonly onPlayAgain?: ((event: TableEventMap['playagain']) => void) | undefined;
  /** The player has switched between pips and numerals. */
  readonly onNumeralsChange?: ((event: TableEventMap['numeralschange']) => void) | undefined;
}

/** In the order that they are set. A hint comes after the view that it is for. */
const PROPERTIES = [
  'words',
  'numerals',
  'hideNextRound',
  'sound',
  'session',
  'view',
  'hint',
  'message',
] as const;
const HANDLERS = ['onAction', 'onGameEvents', 'onPlayAgain', 'onNumeralsChange'] as const;

function attributesIn({ className, ...props }: GameTableProps): Record<string, unknown> {
  // React 18 does not rename `className` on a custom element.
  const attributes: Record<string, unknown> = { ...props, class: className };
  for (const name of [...PROPERTIES, ...HANDLERS]) delete attributes[name];
  return attributes;
}

/** Passes each event to the latest handler for it. Returns the way to stop. */
function forwardEvents(table: ChickenFootTable, latest: { current: GameTableProps }): () => void {
  function listen<Type extends keyof TableEventMap>(
    type: Type,
    listener: (event: TableEventMap[Type]) => void,
  ): () => void {
    table.addEventListener(type, listener);
    return () => table.removeEventListener(type, listener);
  }
  const stops = [
    listen('action', (event) => latest.current.onAction?.(event)),
    listen('gameevents', (event) => latest.current.onGameEvents?.(event)),
    listen('playagain', (event) => latest.current.onPlayAgain?.(event)),
    listen('numeralschange', (event) => latest.current.onNumeralsChange?.(event)),
  ];
  return () => stops.forEach((stop) => stop());
}

/**
 * `<chickenfoot-table>` as a React component. Its `ref` is the element.
 *
 * @example
 * ```tsx
 * import { createGame } from 'chickenfoot-dominoes';
 * import { medium } from 'chickenfoot-dominoes/ai';
 * import { GameTable, useSession } from 'chickenfoot-dominoes/react';
 * import { createSession } from 'chickenfoot-dominoes/session';
 *
 * export function Game() {
 *   const session = useSession(() =>
 *     createSession({ state: createGame({ players: 2 }), seats: ['person', medium()] }),
 *   );
 *   return <GameTable session={session} style={{ height: '100dvh' }} />;
 * }
 * ```
 */
export const GameTable = /* @__PURE__ */ forwardRef<ChickenFootTable, GameTableProps>(
  function GameTable(props, ref) {
    const table = useRef<ChickenFootTable>(null);
    const applied = useRef<GameTableProps>({});
    useImperativeHandle(ref, () => table.current!, []);

    useEffect(() => {
      defineTable();
      return forwardEvents(table.current!, applied);
    }, []);

    // Only what has changed is set, so a render does not undo the player's own choice of numerals.
    useEffect(() => {
      const before = applied.current;
      applied.current = props;
      for (const name of PROPERTIES) {
        if (props[name] !== before[name]) Reflect.set(table.current!, name, props[name]);
      }
    });

    return createElement(TAG, { ...attributesIn(props), ref: table });
  },
);
