import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { node, root } from './run.js';

const PROGRAM = `
  const states = fc.sample(kit.arbitraryState({ stage: 'mid-foot' }), { numRuns: 3, seed: 1 });
  console.log(kit.arbitraryTile() instanceof fc.Arbitrary, states.map((one) => core.openFoot(one).isCenter).join());
  kit.checkLaws({ games: 1, laws: { ...kit.laws, never: () => false } }).catch((error) =>
    console.log(error instanceof core.ChickenFootError, error.law, core.loadGame(error.save).step));
`;
const MODULES = {
  fc: 'fast-check',
  core: 'chickenfoot-dominoes',
  kit: 'chickenfoot-dominoes/testing',
};

describe('the built testing kit', () => {
  it.each([
    ['module', ([name, path]) => `import * as ${name} from '${path}';`],
    ['commonjs', ([name, path]) => `const ${name} = require('${path}');`],
  ])("works with the user's own fast-check, from a %s", async (type, load) => {
    const code = Object.entries(MODULES).map(load).join('') + PROGRAM;
    expect(await node([`--input-type=${type}`], code)).toEqual({
      status: 0,
      stdout: 'true false,false,false\ntrue never 0\n',
      stderr: '',
    });
  });

  it.each(['js', 'cjs'])('is the only entry point that loads fast-check, as .%s', async (ext) => {
    const loadsIt = async (entry) => {
      const { metafile } = await build({
        absWorkingDir: root,
        entryPoints: [`dist/${entry}.${ext}`],
        bundle: true,
        write: false,
        metafile: true,
        logLevel: 'silent',
      });
      return Object.keys(metafile.inputs).some((path) => path.includes('fast-check'));
    };
    const entries = ['index', 'ai', 'ui', 'words', 'session', 'element', 'testing'];
    expect(await Promise.all(entries.map(loadsIt))).toEqual(
      entries.map((one) => one === 'testing'),
    );
  });
});
