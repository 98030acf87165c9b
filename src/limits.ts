/**
 * The most that the library accepts. Each is far above real use, and is there so that a mistake or
 * a hostile input is refused at once. Later releases may raise them, and never lower them.
 */
export const limits = /* @__PURE__ */ Object.freeze({
  /** Rounds in a game. */
  rounds: 1000 as number,
  /** Characters in the name of a player or a variant. */
  nameLength: 200 as number,
  /** Characters in a seed. */
  seedLength: 1000 as number,
  /** Characters in a typed hand. */
  handTextLength: 10_000 as number,
  /** Characters in a save: enough for the longest game that the other limits allow. */
  saveLength: 100_000_000 as number,
});
