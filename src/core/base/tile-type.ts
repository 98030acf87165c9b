// The type is here, below `tiles/`, because the facts of an error name tiles.

/** A tile, written high half first, such as `'9-4'`, so that `===` compares tiles. */
export type Tile = `${number}-${number}`;
