import { type DependencyList, useEffect, useState, useSyncExternalStore } from 'react';
import { checkCallback } from '../core/base/input.js';
import type { Playable, PlayableSnapshot } from '../table/session/index.js';

/**
 * Keeps a session, or a seat at an online table, for as long as the component is mounted, and then
 * disposes of it. It is `null` on the server and in the first render.
 *
 * @param create - Makes the session, or returns `null` if there is no game yet. StrictMode calls it
 * twice in development, and disposes of the first.
 * @param deps - When one of these changes, the session is disposed of and a new one is made.
 */
export function useSession<Game extends Playable>(
  create: () => Game | null,
  deps: DependencyList = [],
): Game | null {
  checkCallback(create ?? null, 'create');
  const [session, setSession] = useState<Game | null>(null);
  // It is made in the effect that disposes of it, so that each clean-up has its own to dispose of.
  useEffect(() => {
    const made = create();
    setSession(made);
    return () => made?.dispose();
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
