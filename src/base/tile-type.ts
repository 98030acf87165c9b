/** A tile, written high half first, such as `'9-4'`, so that `===` compares tiles. */
export type Tile = `${number}-${number}`;
