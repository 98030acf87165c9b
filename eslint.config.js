import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// Each folder of src/ and what it may not import, so that imports point one way.
const BARRED = {
  tiles: ['rules', 'game', 'view', 'record', 'ai', 'ui', 'testing'],
  rules: ['game', 'view', 'record', 'ai', 'ui', 'testing'],
  game: ['view', 'record', 'ai', 'ui', 'testing'],
  view: ['record', 'ai', 'ui', 'testing'],
  record: ['ai', 'ui', 'testing'],
  ai: ['ui', 'testing'],
  ui: ['record', 'ai', 'testing'],
};

export default defineConfig(
  globalIgnores(['**/dist', 'site', 'coverage', 'reports', 'temp', '.stryker-tmp']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { ignores: ['src/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['examples/web/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unnecessary-type-assertion': 'error',
      '@typescript-eslint/no-unsafe-call': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      'no-restricted-globals': ['error', 'window', 'document', 'process', 'Date', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  Object.entries(BARRED).map(([folder, barred]) => ({
    files: [`src/${folder}/**/*.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: ['node:*', 'fast-check', ...barred.map((other) => `**/${other}/*`)] },
      ],
    },
  })),
);
