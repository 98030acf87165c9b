import { Coordinates } from './browser/coordinates.js';

/** What each part of the table is given: the nodes that were rendered, and a way to render again. */
export class ShadowDom {
  readonly coordinates: Coordinates;

  /** @param render - Renders the whole table, synchronously. */
  constructor(
    readonly shadow: ShadowRoot,
    readonly render: () => void,
  ) {
    this.coordinates = new Coordinates(shadow);
  }

  find<Found extends Element = HTMLElement>(selector: string): Found | null {
    return this.shadow.querySelector<Found>(selector);
  }

  findAll<Found extends Element = HTMLElement>(selector: string): Found[] {
    return [...this.shadow.querySelectorAll<Found>(selector)];
  }
}
