// What the two servers have in common.
//
//   GET  /tables        { "online": true }, which tells the page to offer "Play online"
//   POST /tables        makes a table, and answers { "id": "…" }
//   GET  /tables/<id>   the table's WebSocket

/** Enough for twelve people with eight tabs each, and all the watchers that a table takes. */
export const MAX_CONNECTIONS_PER_TABLE = 150;

/** The close code that tells `joinTable` that there is no such table. */
export const NO_SUCH_TABLE = 4404;

/** 128 random bits. Whoever has the id can sit down, so it must not be guessed. */
export function newTableId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function isTableId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

/** What follows `/tables/` in a path, or `null`. It still has to pass `isTableId`. */
export function idInPath(path: string): string | null {
  return path.startsWith('/tables/') ? path.slice('/tables/'.length) : null;
}
