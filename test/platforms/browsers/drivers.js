// Starts Firefox and WebKit, each behind its own WebDriver server on this machine's loopback.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';

const HOST = '127.0.0.1';

/** Debian keeps it under the folder of the machine's architecture. */
function findMiniBrowser() {
  const paths = readdirSync('/usr/lib').map((folder) =>
    join('/usr/lib', folder, 'webkit2gtk-4.1/MiniBrowser'),
  );
  const found = process.env.MINIBROWSER || paths.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    "WebKit's MiniBrowser was not found. Install it, or set MINIBROWSER to where it is.",
  );
}

async function start(command, argumentsFor, capabilities) {
  const port = await getPort({ host: HOST });
  // In a process group of its own, so that the browser and its display stop with it.
  const server = spawn(command, argumentsFor(port), { detached: true, stdio: 'ignore' });
  await once(server, 'spawn');
  const kill = () => process.kill(-server.pid);
  try {
    const url = `http://${HOST}:${port}`;
    await waitForServer(url, 60_000);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 900, height: 800 });
    return { driver, stop: () => driver.quit().finally(kill) };
  } catch (error) {
    kill();
    throw error;
  }
}

export const BROWSERS = {
  Firefox: () =>
    start('geckodriver', (port) => ['--host', HOST, '--port', port, '--websocket-port', 0], {
      browserName: 'firefox',
      'moz:firefoxOptions': { args: ['-headless'] },
    }),
  // This driver turns touches into mouse events, and needs a display.
  WebKit: () =>
    start('xvfb-run', (port) => ['-a', 'WebKitWebDriver', `--host=${HOST}`, `--port=${port}`], {
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] },
    }),
};
