// The default generator alone. The package's main file would pull in six more.
declare module 'seedrandom/seedrandom.js' {
  export default function seedrandom(key: string): () => number;
}
