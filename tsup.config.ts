import { defineConfig, type Options } from 'tsup';

const forBrowsers = {
  index: 'src/index.ts',
  ai: 'src/ai/index.ts',
  ui: 'src/ui/index.ts',
  words: 'src/words/index.ts',
  session: 'src/session/index.ts',
};

// seedrandom asks for Node's `crypto` to seed itself, which we never have it do. Left in, that
// request breaks browser bundlers and dev servers.
const withoutNodeCrypto: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'without-node-crypto',
  setup(build) {
    build.onResolve({ filter: /^crypto$/ }, () => ({ path: 'nothing', namespace: 'empty' }));
    build.onLoad({ filter: /^nothing$/, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

const shared: Options = {
  target: 'es2020',
  platform: 'neutral',
  splitting: true,
  removeNodeProtocol: false,
  esbuildPlugins: [withoutNodeCrypto],
};

export default defineConfig([
  {
    ...shared,
    entry: { ...forBrowsers, testing: 'src/testing/index.ts' },
    format: ['esm', 'cjs'],
    // tsup's type build sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  },
  // For a page with no bundler: minified, and with immer inside.
  {
    ...shared,
    entry: forBrowsers,
    outDir: 'dist/browser',
    format: 'esm',
    minify: true,
    noExternal: ['immer'],
    define: { 'process.env.NODE_ENV': '"production"' },
  },
]);
