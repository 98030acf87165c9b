import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // The examples share one node_modules, and two servers with one cache would spoil each other's.
  cacheDir: '../../node_modules/.vite-svelte',
  plugins: [svelte({ configFile: false })],
});
