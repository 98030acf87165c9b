import type { Tile } from 'chickenfoot-dominoes';
import { renderTile } from 'chickenfoot-dominoes/ui';
import { useLanguage, usePage } from './game/store';

/** A tile standing on end, as wide as `--tile`. */
export function TilePicture({ tile }: { tile: Tile }) {
  const { numerals } = usePage();
  const { words } = useLanguage();
  const __html = renderTile(tile, { upright: true, numerals, words });
  return <span className="tile" dangerouslySetInnerHTML={{ __html }} />;
}
