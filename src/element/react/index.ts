/**
 * The elements as components, and a session as a hook, for React 18 and later. They work under
 * server rendering, StrictMode and `<Activity>`.
 *
 * @module chickenfoot-dominoes/react
 */

'use client';

import { createElement, type DependencyList, forwardRef, type HTMLAttributes } from 'react';
import { useEffect, useImperativeHandle, useInsertionEffect, useRef } from 'react';
import { useState, useSyncExternalStore } from 'react';
import { checkCallback } from '../../core/base/input.js';
import type { Playable, PlayableSnapshot, Session } from '../../table/session/index.js';
import { define } from '../browser.js';
import { ChickenFootRules, RULES_PROPERTIES } from '../rules-element.js';
import type { TableHint } from '../scene.js';
import { ChickenFootTable, TABLE_PROPERTIES, type TableEventMap } from '../table-element.js';

/** An element's properties as props, with any attribute of an HTML element. */
type PropsOf<Tag, Name extends keyof Tag> = Omit<HTMLAttributes<Tag>, 'onChange'> & {
  readonly [Key in Name]?: Tag[Key] | undefined;
};

/** The properties and events of `<chickenfoot-table>`. Children fill its slots. */
export interface GameTableProps extends PropsOf<
  ChickenFootTable,
  Exclude<(typeof TABLE_PROPERTIES)[number], 'hint'>
> {
  /** A move to suggest. Of a list, the first is taken. */
  readonly hint?: TableHint | readonly TableHint[] | null | undefined;
  /** The player has chosen a move. With a `session`, the table plays it. */
  readonly onAction?: ((event: TableEventMap['action']) => void) | undefined;
  /** The game has moved on. `detail` has the events since the last view. */
  readonly onGameEvents?: ((event: TableEventMap['gameevents']) => void) | undefined;
  /** The player has pressed Play again. Call `preventDefault` to start the next game yourself. */
  readonly onPlayAgain?: ((event: TableEventMap['playagain']) => void) | undefined;
  /** The player has opened a screen, which `detail` closes, or none is open any more. */
  readonly onScreenChange?: ((event: TableEventMap['screenchange']) => void) | undefined;
  /** The player has switched between pips and numerals. */
  readonly onNumeralsChange?: ((event: TableEventMap['numeralschange']) => void) | undefined;
}

/** The properties and the event of `<chickenfoot-rules>`. */
export interface RulesFormProps extends PropsOf<
  ChickenFootRules,
  (typeof RULES_PROPERTIES)[number]
> {
  /** The form has been edited. Read `value`, `players` and `error` from the event's `target`. */
  readonly onChange?: ((event: Event & { readonly target: ChickenFootRules }) => void) | undefined;
}

/**
 * React 18 passes a custom element only attributes, and no version sets properties while it hydrates.
 * So the component renders the bare tag, and sets the properties itself.
 *
 * @param handlers - Each is named for its event: `onPlayAgain` for `playagain`.
 */
function componentFor<Tag extends HTMLElement, Props extends { className?: string | undefined }>(
  tag: string,
  elementClass: new () => Tag,
  properties: readonly string[],
  handlers: readonly string[],
) {
  return forwardRef<Tag, Props>(function Element(given, ref) {
    const props = given as Record<string, unknown>;
    const element = useRef<Tag>(null);
    const applied = useRef<typeof props>({});
    useImperativeHandle(ref, () => element.current!, []);

    useEffect(() => {
      define(tag, elementClass);
      const listeners = new AbortController();
      for (const name of handlers) {
        const forward = (event: Event) =>
          (applied.current[name] as EventListener | undefined)?.(event);
        const type = name.slice('on'.length).toLowerCase();
        element.current!.addEventListener(type, forward, { signal: listeners.signal });
      }
      return () => listeners.abort();
    }, []);

    // Only what has changed is set, so a render does not undo the player's own choice of numerals.
    useEffect(() => {
      const before = applied.current;
      applied.current = props;
      for (const name of properties) {
        if (props[name] !== before[name]) Reflect.set(element.current!, name, props[name]);
      }
    });

    // React 18 does not rename `className` on a custom element.
    const attributes: typeof props = { ...props, class: props.className, ref: element };
    for (const name of [...properties, ...handlers, 'className']) delete attributes[name];
    return createElement(tag, attributes);
  });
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
export const GameTable = /* @__PURE__ */ componentFor<ChickenFootTable, GameTableProps>(
  'chickenfoot-table',
  ChickenFootTable,
  TABLE_PROPERTIES,
  ['onAction', 'onGameEvents', 'onPlayAgain', 'onScreenChange', 'onNumeralsChange'],
);

/** `<chickenfoot-rules>` as a React component. Its `ref` is the element. */
export const RulesForm = /* @__PURE__ */ componentFor<ChickenFootRules, RulesFormProps>(
  'chickenfoot-rules',
  ChickenFootRules,
  RULES_PROPERTIES,
  ['onChange'],
);

/** Pauses a game on this device, unless the app has. Returns the way to undo that. */
function pauseWhileHidden(game: Playable | null): () => void {
  if (game?.getSnapshot().kind !== 'session') return () => {};
  const { getSnapshot, pause, resume } = game as Session;
  if (getSnapshot().isPaused) return () => {};
  pause();
  return resume;
}

/**
 * Keeps a session, or a seat at an online table, for as long as the component is mounted, and then
 * disposes of it. While `<Activity>` hides the component, a session is paused. It is `null` on the
 * server and in the first render.
 *
 * @param create - Makes the session, or returns `null` if there is no game yet.
 * @param deps - When one of these changes, the session is disposed of and a new one is made.
 */
export function useSession<Game extends Playable>(
  create: () => Game | null,
  deps: DependencyList = [],
): Game | null {
  checkCallback(create ?? null, 'create');
  const [session, setSession] = useState<Game | null>(null);
  const kept = useRef<{ game: Game | null; resume?: () => void } | null>(null);

  // React cleans other effects up whenever it hides a component. This kind lasts until it unmounts.
  useInsertionEffect(
    () => () => {
      kept.current?.game?.dispose();
      kept.current = null;
    },
    deps,
  );

  useEffect(() => {
    const current = (kept.current ??= { game: create() });
    current.resume?.();
    setSession(current.game);
    return () => void (current.resume = pauseWhileHidden(current.game));
  }, deps);
  return session;
}

const NO_SESSION = { subscribe: () => () => {}, getSnapshot: () => null };

/** A session's snapshot. The component renders again whenever it changes. */
export function useSnapshot<Shown extends PlayableSnapshot>(session: Playable<Shown>): Shown;
/** The same, or `null` while there is no session. */
export function useSnapshot<Shown extends PlayableSnapshot>(
  session: Playable<Shown> | null | undefined,
): Shown | null;
export function useSnapshot<Shown extends PlayableSnapshot>(
  session: Playable<Shown> | null | undefined,
): Shown | null {
  const { subscribe, getSnapshot } = session ?? NO_SESSION;
  return useSyncExternalStore<Shown | null>(subscribe, getSnapshot, getSnapshot);
}
