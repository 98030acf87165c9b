import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built page work from any folder of a site.
  base: './',
  // The examples share one node_modules, and two servers with one cache would spoil each other's.
  cacheDir: '../../node_modules/.vite-score-keeper',
  // Each build's service worker differs from the last, which is how a browser knows to update.
  define: { BUILD_TIME: Date.now() },
  build: {
    rolldownOptions: {
      input: { keeper: 'index.html', 'service-worker': 'src/service-worker.ts' },
      // The service worker lists the files by name, so the names have no hash.
      output: { entryFileNames: '[name].js', assetFileNames: '[name][extname]' },
    },
  },
});
