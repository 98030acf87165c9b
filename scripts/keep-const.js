/**
 * esbuild turns each top-level `const` into a `var`. V8 must then look the kernel's arrays up at every
 * use, which costs a fifth of Hard's time, so this turns those back.
 */
export const keepArraysConst = (code) =>
  code.replace(/^var (?=\w+ = \/\* @__PURE__ \*\/ new Int32Array\()/gm, 'const ');
