import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built game play from any folder of a site.
  base: './',
  // The examples share one node_modules, and two servers with one cache would spoil each other's.
  cacheDir: '../../node_modules/.vite-web',
  plugins: [react()],
  // React gets a file of its own, which stays in browsers' caches when the game changes.
  build: {
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'react', test: /node_modules.react/ }] } },
    },
  },
});
