import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs Node, by default from the top of the repository, as the examples' own comments say to. */
export function node(args, input = '', cwd = root) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, args, { cwd }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    // A program may finish without reading all of its input.
    child.stdin.on('error', () => {}).end(input);
  });
}
