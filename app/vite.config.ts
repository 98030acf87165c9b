import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const WORKER = 'service-worker.js';

/** Tells the service worker which files to keep, and gives the score keeper its own address. */
const finish: Plugin = {
  name: 'finish',
  writeBundle({ dir = '' }) {
    const names = readdirSync(dir);
    const assets = readdirSync(join(dir, 'assets')).map((name) => `assets/${name}`);
    const files = [...names.filter((name) => name.includes('.') && name !== WORKER), ...assets];
    // A browser updates the app when the worker's text changes, so that has a hash of every file.
    const hash = createHash('sha256');
    for (const file of files) hash.update(readFileSync(join(dir, file)));
    const build = JSON.stringify({ files, hash: hash.digest('hex') });
    writeFileSync(join(dir, WORKER), `const BUILD = ${build};${readFileSync(join(dir, WORKER))}`);
    // A whole copy, since a home screen's icon and its service worker cannot leave their folder.
    for (const name of names)
      cpSync(join(dir, name), join(dir, 'score-keeper', name), { recursive: true });
  },
};

export default defineConfig({
  // Relative addresses let the built app run from any folder of a site.
  base: './',
  plugins: [react(), finish],
  build: {
    outDir: '../dist/app',
    emptyOutDir: true,
    rolldownOptions: {
      input: { app: 'index.html', 'service-worker': 'src/service-worker.ts' },
      output: {
        entryFileNames: ({ name }) => (name === 'app' ? 'assets/app-[hash].js' : WORKER),
        // React gets a file of its own, which stays in browsers' caches when the app changes.
        codeSplitting: { groups: [{ name: 'react', test: /node_modules.react/ }] },
      },
    },
  },
});
