import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { defineConfig, type Options } from 'tsup';

const forBrowsers = {
  index: 'src/index.ts',
  ai: 'src/ai/index.ts',
  ui: 'src/ui/index.ts',
  element: 'src/element/index.ts',
  words: 'src/words/index.ts',
  session: 'src/table/session/index.ts',
  online: 'src/table/online/index.ts',
};

const library = {
  ...forBrowsers,
  react: 'src/element/react/index.ts',
  testing: 'src/testing/index.ts',
  'online-node': 'src/server/node/index.ts',
  'online-cloudflare': 'src/server/cloudflare/index.ts',
};

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

// seedrandom asks for Node's `crypto` to seed itself, which we never have it do. Left in, that
// request breaks browser bundlers and dev servers.
const withoutNodeCrypto: Plugin = {
  name: 'without-node-crypto',
  setup(build) {
    build.onResolve({ filter: /^crypto$/ }, () => ({ path: 'nothing', namespace: 'empty' }));
    build.onLoad({ filter: /^nothing$/, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

// The element's style sheets go into its script as text, which a user's bundler could not minify.
// They are given another ending, since tsup would write any `.css` out as a file.
const cssAsText: Plugin = {
  name: 'css-as-text',
  setup(build) {
    build.onResolve({ filter: /\.css$/ }, ({ resolveDir, path }) => ({
      path: `${path}.txt`,
      namespace: 'css',
      pluginData: join(resolveDir, path),
    }));
    build.onLoad({ filter: /./, namespace: 'css' }, async ({ pluginData: file }) => {
      const { code } = await transform(await readFile(file), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    });
  },
};

const shared: Options = {
  target: 'es2020',
  platform: 'neutral',
  splitting: true,
  removeNodeProtocol: false,
  esbuildPlugins: [withoutNodeCrypto, cssAsText],
};

export default defineConfig([
  {
    ...shared,
    entry: { ...library, command: 'src/server/node/command.ts' },
    external: [/^node:/],
    // The command shares the ES modules' chunks, and has no use for a CommonJS copy.
    esbuildOptions(options, { format }) {
      if (format === 'cjs') options.entryPoints = library;
    },
    format: ['esm', 'cjs'],
    // tsup's type build sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { entry: library, compilerOptions: { ignoreDeprecations: '6.0' } },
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
