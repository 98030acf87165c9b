import { checkCallback, invalid, readName, readRecord } from '../../../core/base/input.js';
import { readPreferences } from '../../session/preferences.js';
import type { JoinOptions } from './seat-types.js';

const CODE = 'invalid-argument';
const KEYS = [
  ...['name', 'token', 'storage', 'engine', 'hint', 'WebSocket'],
  ...['paceMs', 'skipForced', 'words'],
];

export function readJoinOptions(address: string | URL, options: JoinOptions) {
  const { name, token, storage, hint } = readRecord(options, 'options', KEYS);
  const url = String(address).replace(/^http/i, 'ws');
  if (!/^wss?:\/\/[^/]/i.test(url)) {
    throw invalid(CODE, 'url', address, "a table's whole address, such as 'wss://host/tables/id'");
  }
  if (name !== undefined) readName(name, 'name', 'invalid-players');
  if (token !== undefined && token !== null && (typeof token !== 'string' || !token)) {
    throw invalid(CODE, 'token', token, "an earlier snapshot's token");
  }
  if (storage && typeof options.storage?.getItem !== 'function') {
    throw invalid(CODE, 'storage', storage, 'an object like localStorage');
  }
  checkCallback(hint, 'hint');
  const { WebSocket = globalThis.WebSocket, paceMs, skipForced, words } = options;
  if (typeof WebSocket !== 'function') {
    throw invalid(
      CODE,
      'WebSocket',
      WebSocket,
      'a WebSocket class, such as that of the ws package',
    );
  }
  return { url, WebSocket, preferences: readPreferences({ paceMs, skipForced, words }) };
}
