import type { Tile } from 'chickenfoot-dominoes';
import { renderTile } from 'chickenfoot-dominoes/ui';
import { memo } from 'react';

/** A tile standing on end, as wide as `--tile`. `null` is face down, and only for show. */
export const TilePicture = memo(function TilePicture({ tile }: { tile: Tile | null }) {
  return (
    <span
      className="tile"
      aria-hidden={tile === null || undefined}
      dangerouslySetInnerHTML={{ __html: renderTile(tile, { upright: true }) }}
    />
  );
});
