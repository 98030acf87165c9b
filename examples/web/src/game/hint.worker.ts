import type { PlayerView } from 'chickenfoot-dominoes';
import { hint } from 'chickenfoot-dominoes/ai';

self.onmessage = ({ data: view }: MessageEvent<PlayerView>) => self.postMessage(hint(view)[0]);
