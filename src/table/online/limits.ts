const HOUR_MS = 3_600_000;
const DAY_MS = 86_400_000;

/** The limits of an online table. A connection that breaks one is told why, and no other suffers. */
export const onlineLimits: {
  /** Bytes in a message from a client: 4,096. A longer one closes its connection. */
  readonly messageBytes: number;
  /**
   * Messages that a connection may send at once: 100. A request that makes the host build a whole
   * view counts as 20, any other that is not a move as 4, and a move that is accepted as none.
   */
  readonly burstMessages: number;
  /** Messages that it may go on sending each second: 20. Any more close the connection. */
  readonly messagesPerSecond: number;
  /** Connections to one table that have no seat: 32. */
  readonly watchers: number;
  /** Connections of one person: 8. One more closes the oldest. */
  readonly tabs: number;
  /** Rounds in a game: 40, which is enough to go down a double-18 set and up again. */
  readonly rounds: number;
  /** Characters in a line of chat: 200. */
  readonly chatLength: number;
  /** Lines of chat that a table keeps: 50. */
  readonly chatLines: number;
  /** Finished games that a table keeps: 50. Its count of wins goes on past them. */
  readonly results: number;
  /** How long a connection may be silent before it counts as lost: 20 seconds. */
  readonly silenceMs: number;
  /** How long a table at which nobody has sat is kept: an hour. */
  readonly keepUnusedMs: number;
  /** How long a table is kept after its last visit: 30 days. */
  readonly keepMs: number;
  /** The same, once it has finished a game: 400 days, which covers a yearly gathering. */
  readonly keepPlayedMs: number;
} = /* @__PURE__ */ Object.freeze({
  messageBytes: 4096,
  burstMessages: 100,
  messagesPerSecond: 20,
  watchers: 32,
  tabs: 8,
  rounds: 40,
  chatLength: 200,
  chatLines: 50,
  results: 50,
  silenceMs: 20_000,
  keepUnusedMs: HOUR_MS,
  keepMs: 30 * DAY_MS,
  keepPlayedMs: 400 * DAY_MS,
});

export function isTooLong(message: string): boolean {
  // No character is less than a byte, so a huge message is refused without being encoded.
  const { messageBytes } = onlineLimits;
  return message.length > messageBytes || new TextEncoder().encode(message).length > messageBytes;
}
