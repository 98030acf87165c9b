// A socket that connects again by itself, and that notices when it only looks open.

import ReconnectingWebSocket from 'partysocket/ws';
import { FINAL_CLOSE, PING, PONG } from '../protocol.js';

/** Well within `onlineLimits.silenceMs`, after which the host gives a connection up. */
const PING_EVERY_MS = 5000;
/** How long the host has to answer anything, before the link counts as dead. */
const ANSWER_WITHIN_MS = 7000;

export interface LinkEvents {
  onOpen(): void;
  onMessage(text: string): void;
  /** @param isFinal - Whether the host has said that connecting again is no use. */
  onClose(code: number, isFinal: boolean): void;
}

export interface Link {
  send(text: string): void;
  /** Closes it for good. No event follows. */
  close(): void;
}

const isFinal = (code: number) => Object.values<number>(FINAL_CLOSE).includes(code);

export function openLink(url: string, WebSocket: unknown, events: LinkEvents): Link {
  const socket = new ReconnectingWebSocket(url, null, {
    WebSocket,
    minReconnectionDelay: 250,
    reconnectionDelayGrowFactor: 1.5,
    maxReconnectionDelay: 4000,
    connectionTimeout: ANSWER_WITHIN_MS,
    // Nothing may be sent on a new connection before its hello.
    maxEnqueuedMessages: 0,
    shouldReconnectOnClose: ({ code }) => !isFinal(code),
  });
  let pingTimer: ReturnType<typeof setTimeout> | undefined;
  let answerTimer: ReturnType<typeof setTimeout> | undefined;

  function stopTimers(): void {
    clearTimeout(pingTimer);
    clearTimeout(answerTimer);
    pingTimer = undefined;
    answerTimer = undefined;
  }

  function send(text: string): void {
    socket.send(text);
    answerTimer ??= setTimeout(() => socket.reconnect(), ANSWER_WITHIN_MS);
  }

  function ping(): void {
    pingTimer = undefined;
    send(PING);
  }

  socket.onopen = () => events.onOpen();
  socket.onmessage = ({ data }) => {
    clearTimeout(answerTimer);
    answerTimer = undefined;
    // Set here and not by an interval, which a browser would slow to one a minute in a hidden tab.
    pingTimer ??= setTimeout(ping, PING_EVERY_MS);
    if (data !== PONG) events.onMessage(String(data));
  };
  socket.onclose = ({ code }) => {
    stopTimers();
    events.onClose(code, isFinal(code));
  };

  return {
    send,
    close() {
      socket.onopen = null;
      socket.onmessage = null;
      socket.onclose = null;
      stopTimers();
      socket.close();
    },
  };
}
