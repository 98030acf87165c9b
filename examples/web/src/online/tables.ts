// The server's tables, and the addresses that lead to them.

import { useEffect, useState, useSyncExternalStore } from 'react';

/** A server of tables answers here. Any other serves public/tables, which says that there are none. */
const TABLES = new URL('tables', location.href);

/** The server's answer, or nothing if it refuses or cannot be reached. */
async function ask(method: 'GET' | 'POST'): Promise<{ online?: unknown; id?: unknown }> {
  try {
    const response = await fetch(TABLES, { method, cache: 'no-store' });
    return response.ok ? ((await response.json()) ?? {}) : {};
  } catch {
    return {};
  }
}

/** Whether the server has tables, or `null` until it has said. */
export function useIsOnlineOffered(): boolean | null {
  const [isOffered, setOffered] = useState<boolean | null>(null);
  useEffect(() => void ask('GET').then(({ online }) => setOffered(online === true)), []);
  return isOffered;
}

/** The new table's id, or `null` if the server made none. */
export async function createTable(): Promise<string | null> {
  const { id } = await ask('POST');
  return typeof id === 'string' ? id : null;
}

export const socketOf = (id: string) => `${TABLES}/${encodeURIComponent(id)}`;
export const linkTo = (id: string) => new URL(`#table=${id}`, location.href).href;
export const goToTable = (id: string) => location.assign(linkTo(id));
export const goToOwnGame = () => location.assign('#');

function onAddressChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** A chat program may take a full stop or a bracket that follows a link for a part of it. */
const tableInAddress = () => /^#table=([\w-]*)/.exec(location.hash)?.[1] ?? null;

export const useTableId = () => useSyncExternalStore(onAddressChange, tableInAddress);
