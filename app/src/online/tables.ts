// The server's tables, and the addresses that lead to them.

import type { OnlineSnapshot } from 'chickenfoot-dominoes/online';
import { useEffect, useRef, useState } from 'react';
import { setNotice } from '../shell/messages';
import { goTo, IS_AT_KEEPER } from '../shell/navigation';

const ROOT = new URL(IS_AT_KEEPER ? '../' : './', location.href);

/** A server of tables answers here. Any other serves public/tables, which says that there are none. */
export const TABLES = new URL('tables', ROOT).href;

/** A phone that is put down in a lift may never get its answer. */
const ANSWER_MS = 8000;

/** The server's answer, with its `status`. That is 0 if it cannot be reached. */
async function ask(method: 'GET' | 'POST'): Promise<{ status: number } & Record<string, unknown>> {
  try {
    const response = await fetch(TABLES, {
      method,
      cache: 'no-store',
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    return { ...(await response.json().catch(() => ({}))), status: response.status };
  } catch {
    return { status: 0 };
  }
}

interface Server {
  /** Whether it has tables, or `null` if it could not be asked. */
  readonly isOffered: boolean | null;
  /** The address for invitations. A page on `localhost` gets one that phones can open. */
  readonly address: string;
}

/** `null` until the server has answered, or failed to. */
export function useServer(): Server | null {
  const [server, setServer] = useState<Server | null>(null);
  useEffect(() => {
    void ask('GET').then(({ status, online, address }) => {
      const isLocal = /^(localhost|127\.|\[::1\])/.test(location.host);
      setServer({
        isOffered: status === 0 || status >= 500 ? null : online === true,
        address: isLocal && typeof address === 'string' ? `${address}/` : ROOT.href,
      });
    });
  }, []);
  return server;
}

export function useOnlinePlay() {
  const isOffered = useServer()?.isOffered;
  const isMaking = useRef(false);
  async function makeTable() {
    if (isOffered === false) return setNotice({ kind: 'noTablesHere' });
    if (isMaking.current) return;
    isMaking.current = true;
    const { id, status } = await ask('POST');
    isMaking.current = false;
    if (typeof id === 'string') goTo(`table=${id}`);
    else setNotice({ kind: status === 429 ? 'tooManyTables' : 'noNewTable' });
  }
  return { isOffered, makeTable };
}

/** Where the name that this browser goes by at a table is kept. */
export const nameKeyOf = (id: string) => `chickenfoot.table.${id}`;

/** Whether the others cannot go on until the person in this seat does something. */
export function isWaitingFor(
  { waitingFor, players, view }: OnlineSnapshot,
  seat: number | null,
): boolean {
  const own = players[seat ?? -1];
  if (!own) return false;
  if (waitingFor?.type === 'next-round') return !own.isReady;
  if (waitingFor) return waitingFor.type !== 'computer' && waitingFor.seat === seat;
  const others = players.filter((one) => one !== own && one.skill === null);
  return view
    ? !own.isReady && others.some(({ isReady }) => isReady)
    : own.isOwner && others.length > 0;
}
