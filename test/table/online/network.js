// A network in memory. Nothing on it moves until a test delivers it.

/**
 * @param server - Has `open(link)`, `receive(link, text)` and `closed(link)`.
 */
export function createNetwork(server) {
  const links = new Set();
  let lastId = 0;

  /** The WebSocket class of one device. Each socket is a link, with what is on its way in each direction. */
  function socketClassFor(device) {
    return class FakeSocket extends EventTarget {
      readyState = 0;

      constructor() {
        super();
        const id = `connection-${++lastId}`;
        this.link = { id, device, socket: this, up: [{ type: 'open' }], down: [] };
        links.add(this.link);
      }

      send(text) {
        this.link.up.push({ type: 'message', text });
      }

      close() {
        this.readyState = 3;
        this.link.up.push({ type: 'close' });
      }
    };
  }

  function deliverUp(link) {
    const { type, text } = link.up.shift();
    if (type === 'open') {
      link.down.push(server.open(link) ? { type: 'open' } : { type: 'close', code: 1006 });
    }
    if (type === 'message') server.receive(link, text);
    if (type === 'close') {
      server.closed(link);
      links.delete(link);
    }
  }

  function deliverDown(link) {
    const { type, text, code } = link.down.shift();
    const { socket } = link;
    if (socket.readyState === 3) return;
    if (type === 'message') return socket.dispatchEvent(new MessageEvent(type, { data: text }));
    if (type === 'open') socket.readyState = 1;
    else socket.close();
    socket.dispatchEvent(Object.assign(new Event(type), type === 'close' ? { code } : {}));
  }

  return {
    links,
    socketClassFor,
    /** A function for each message that could arrive next. */
    deliveries() {
      return [...links]
        .filter(({ isDead }) => !isDead)
        .flatMap((link) => [
          ...(link.up.length > 0 ? [() => deliverUp(link)] : []),
          ...(link.down.length > 0 ? [() => deliverDown(link)] : []),
        ]);
    },
    /** Loses all that is on its way, and tells both ends. */
    cut(link) {
      link.up.length = 0;
      link.down = [{ type: 'close', code: 1006 }];
      server.closed(link);
      if (link.socket.readyState === 3) links.delete(link);
    },
    /** As a phone that sleeps: nothing gets through, and it looks open at both ends. */
    freeze(link) {
      link.isDead = true;
    },
  };
}
