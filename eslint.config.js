import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// Imports point one way: a part of src/ may import only from the rows above its own.
// test/imports.test.js checks that every file of src/ is in one of these.
export const LAYERS = [
  ['core/base'],
  ['core/tiles'],
  ['core/rules'],
  ['core/game'],
  ['core/view'],
  ['core/record', 'words'],
  ['scorecard'],
  ['core/engine.ts'],
  ['ai', 'ui'],
  ['table/machine'],
  ['table/seat'],
  ['table/session', 'testing'],
  ['table/online'],
  ['element', 'server'],
  ['index.ts'],
];

const isFile = (part) => part.endsWith('.ts');

/** Matches an import of a part of src/, from beside that part or from further away. */
function importOf(part) {
  const target = isFile(part) ? part.replace('.ts', '\\.js$') : `${part}/`;
  const regex = `^(\\.\\.?/)+${target.replace(/^(core|table)\//, '($1/)?')}`;
  return { regex, message: 'Imports point one way: see LAYERS.' };
}

function importRule(part, row) {
  const barred = LAYERS.slice(row).flat();
  const packages = part === 'testing' ? ['node:*'] : ['node:*', 'fast-check'];
  const patterns = [
    { group: packages },
    {
      regex: '/kernel/(?!index\\.js$)',
      message: "The kernel's offsets are private: use its index.",
    },
    ...barred.filter((one) => one !== part).map(importOf),
  ];
  return {
    files: [isFile(part) ? `src/${part}` : `src/${part}/**/*.{ts,tsx}`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

// The oldest runtimes, which docs/getting-started.md names, have ES2020 and only part of the web's API.
const tooNew = { message: 'Safari 14 or Hermes lacks this.' };
const NEWER_PROPERTIES = [
  ...['at', 'replaceAll', 'throwIfAborted'].map((property) => ({ property })),
  { object: 'Object', property: 'hasOwn' },
  { object: 'AbortSignal' },
  { object: 'Intl' },
].map((one) => ({ ...one, ...tooNew }));
const NEWER_GLOBALS = ['structuredClone', 'TextDecoder', 'WeakRef', 'DOMException'].map((name) => ({
  name,
  ...tooNew,
}));
const LOOKBEHIND = { selector: 'Literal[regex.pattern=/\\(\\?<[=!]/]', ...tooNew };

// Babel rewrites \p{…} for Hermes in a regular expression's literal, but cannot in a string.
const PROPERTY_CLASS_IN_STRING = {
  selector: 'TemplateElement[value.cooked=/\\\\p\\{/], Literal[value=/\\\\p\\{/]:not([regex])',
  ...tooNew,
};

const barGlobals = (...names) => ({
  'no-restricted-globals': ['error', 'process', 'Buffer', ...names, ...NEWER_GLOBALS],
});

export default defineConfig(
  globalIgnores(['**/dist', 'site', 'coverage', 'reports', 'temp', '.stryker-tmp']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { ignores: ['src/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['app/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  {
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unnecessary-type-assertion': 'error',
      '@typescript-eslint/no-unsafe-call': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        ...NEWER_PROPERTIES,
      ],
      'no-restricted-syntax': ['error', LOOKBEHIND, PROPERTY_CLASS_IN_STRING],
      ...barGlobals('window', 'document', 'setTimeout', 'Date'),
    },
  },
  // Only what runs a game in real time may set a timer or read the date, and only the element may touch the DOM.
  {
    files: ['src/{ai/match,table/seat,table/session,table/online/client}/**/*.ts'],
    rules: barGlobals('window', 'document'),
  },
  { files: ['src/element/**/*.{ts,tsx}'], rules: barGlobals() },
  // These enums are tables of numbers, which a bundler writes in place, so two may be equal.
  {
    files: ['src/ai/{habits,kernel/*}.ts'],
    rules: { '@typescript-eslint/no-duplicate-enum-values': 'off' },
  },
  LAYERS.flatMap((parts, row) => parts.map((part) => importRule(part, row))),
  // A server's runtime is a new one, and only the Node server may import from Node.
  {
    files: ['src/server/**/*.ts'],
    rules: { 'no-restricted-globals': 'off', 'no-restricted-properties': 'off' },
  },
  {
    files: ['src/server/node/*.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [importOf('element')] }] },
  },
);
