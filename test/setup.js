import fc from 'fast-check';

// Every run tries the same cases. To explore others: FC_SEED=123 npm test
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 2026) });
