import { hard, serveStrategy } from 'chickenfoot-dominoes/ai';

serveStrategy(self, hard());
