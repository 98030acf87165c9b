/**
 * The most that the library accepts. Each is far above real use, and is there so that a mistake or
 * a hostile input is refused at once. Later releases may raise them, and never lower them.
 */
export const limits: {
  /** Rounds in a game. */
  readonly rounds: number;
  /** Characters in the name of a player, a strategy or a variant. */
  readonly nameLength: number;
  /** Characters in a seed. */
  readonly seedLength: number;
  /** Characters in a typed hand. */
  readonly handTextLength: number;
  /** Characters in a save: enough for the longest game that the other limits allow. */
  readonly saveLength: number;
} = /* @__PURE__ */ Object.freeze({
  rounds: 1000,
  nameLength: 200,
  seedLength: 1000,
  handTextLength: 10_000,
  saveLength: 100_000_000,
});
