import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';

const isCustomElement = (tag) => tag === 'chickenfoot-table';

export default defineConfig({
  base: './',
  // The examples share one node_modules, and two servers with one cache would spoil each other's.
  cacheDir: '../../node_modules/.vite-vue',
  plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
});
