import { writeFileSync, mkdirSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';

const SHAPES = {
  'is right': '{ name: orNull(isText), sizes: [isCount], flag: optional(isFlag) }',
  'lacks an optional key': '{ name: orNull(isText), sizes: [isCount] }',
  'would refuse a null': '{ name: isText, sizes: [isCount], flag: optional(isFlag) }',
  'would demand an optional key': '{ name: orNull(isText), sizes: [isCount], flag: isFlag }',
  'tests for another type': '{ name: orNull(isText), sizes: [isText], flag: optional(isFlag) }',
  'has a key too many':
    '{ name: orNull(isText), sizes: [isCount], flag: optional(isFlag), more: isFlag }',
};

it('has the compiler refuse each shape that has drifted from its type', () => {
  const head =
    "import { isCount, isFlag, isText, optional, orNull, type Shape } from '../src/core/base/shape.js';" +
    'interface Stored { name: string | null; sizes: readonly number[]; flag?: boolean }';
  const lines = Object.values(SHAPES).map((shape, at) => `const s${at}: Shape<Stored> = ${shape};`);
  mkdirSync('temp', { recursive: true });
  writeFileSync('temp/shapes.ts', [head, ...lines].join('\n'));
  const program = ts.createProgram(['temp/shapes.ts'], {
    strict: true,
    types: [],
    lib: ['lib.es2022.d.ts'],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const file = program.getSourceFile('temp/shapes.ts');
  const refused = program
    .getSemanticDiagnostics(file)
    .map(({ start }) => Object.keys(SHAPES)[file.getLineAndCharacterOfPosition(start).line - 1]);
  expect(refused).toEqual(Object.keys(SHAPES).slice(1));
});
