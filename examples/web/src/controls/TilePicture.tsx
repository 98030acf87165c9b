import type { Tile } from 'chickenfoot-dominoes';
import { renderTile } from 'chickenfoot-dominoes/ui';
import { useLanguage, usePreferences } from '../preferences';

/** A tile standing on end, as wide as `--tile`. */
export function TilePicture({ tile }: { tile: Tile }) {
  const { numerals } = usePreferences();
  const { words } = useLanguage();
  const __html = renderTile(tile, { upright: true, numerals, words });
  return <span className="tile" dangerouslySetInnerHTML={{ __html }} />;
}
