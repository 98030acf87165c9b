import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Imports a module that reaches into the source, bundled and minified as a user's build would be. */
export async function importBundled(path) {
  const bundle = new URL(`../temp/bundles/${basename(path)}`, import.meta.url);
  await build({
    entryPoints: [path],
    outfile: fileURLToPath(bundle),
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'es2020',
    external: ['crypto'],
    alias: { 'chickenfoot-dominoes': './src/index.ts' },
  });
  return import(bundle.href);
}
