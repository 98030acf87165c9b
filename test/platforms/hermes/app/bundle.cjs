// Bundles the app with the settings of React Native 0.70.

const { dirname } = require('node:path');
const Metro = require('metro');
const { getDefaultConfig, mergeConfig } = require('metro-config');

async function bundle() {
  const config = mergeConfig(await getDefaultConfig(__dirname), {
    watchFolders: [dirname(__dirname)],
    resolver: { resolverMainFields: ['react-native', 'browser', 'main'], useWatchman: false },
    transformer: { babelTransformerPath: require.resolve('metro-react-native-babel-transformer') },
    cacheStores: [],
    maxWorkers: 1,
    reporter: { update() {} },
  });
  const options = { entry: 'on-hermes.js', out: 'bundle.js', platform: 'android', minify: false };
  await Metro.runBuild(config, options);
}

bundle();
