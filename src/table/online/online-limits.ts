/** The limits of an online table. */
export const onlineLimits: {
  /** Bytes in a message from a client. A longer one closes its connection. */
  readonly messageBytes: number;
  /** Messages that a connection may send at once. Moves that are accepted do not count. */
  readonly burstMessages: number;
  /** Messages that it may go on sending each second. Any more close the connection. */
  readonly messagesPerSecond: number;
  /** Connections to one table that only watch. */
  readonly watchers: number;
  /** Connections with one token. One more closes the oldest. */
  readonly tabs: number;
  /** Rounds in a game: enough to go down a double-18 set and up again. */
  readonly rounds: number;
  /** How long a connection may be silent before it counts as lost. */
  readonly silenceMs: number;
  /** How long a table is kept after the last person has gone: 30 days. */
  readonly keepMs: number;
} = /* @__PURE__ */ Object.freeze({
  messageBytes: 4096,
  burstMessages: 100,
  messagesPerSecond: 20,
  watchers: 32,
  tabs: 8,
  rounds: 40,
  silenceMs: 20_000,
  keepMs: 2_592_000_000,
});

export function isTooLong(message: string): boolean {
  // No character is less than a byte, so a huge message is refused without being encoded.
  const { messageBytes } = onlineLimits;
  return message.length > messageBytes || new TextEncoder().encode(message).length > messageBytes;
}
