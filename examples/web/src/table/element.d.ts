// Tells React's types of the element. React itself sets its properties and listens for its events.

import type { ChickenFootTable, TableEventMap } from 'chickenfoot-dominoes/element';
import type { Snapshot } from 'chickenfoot-dominoes/session';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';

type Properties = Pick<
  ChickenFootTable,
  'view' | 'words' | 'message' | 'numerals' | 'hideNextRound'
>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'chickenfoot-table': DetailedHTMLProps<HTMLAttributes<ChickenFootTable>, ChickenFootTable> &
        Partial<Properties> & {
          hint?: Snapshot['hints'];
          onaction?: (event: TableEventMap['action']) => void;
          onnumeralschange?: (event: TableEventMap['numeralschange']) => void;
        };
    }
  }
}
