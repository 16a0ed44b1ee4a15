import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback proxy to `target` that counts what browsers send, and can fail part-way through it. */
export async function badConnection(target) {
  const sockets = new Set();
  let fault;
  const link = {
    sent: 0,
    faults: 0,
    /** After `bytes` more: `cut` drops every socket; `stall` leaves the one in use open and silent. */
    failAfter(bytes, kind) {
      fault = { at: link.sent + bytes, kind };
    },
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
  const server = createServer((browser) => {
    const site = connect(Number(new URL(target).port), '127.0.0.1');
    let isStalled = false;
    for (const [socket, other] of [
      [browser, site],
      [site, browser],
    ]) {
      sockets.add(socket);
      socket.on('error', () => other.destroy());
      socket.on('close', () => other.end());
    }
    site.pipe(browser);
    browser.on('data', (chunk) => {
      if (isStalled) return;
      link.sent += chunk.length;
      site.write(chunk);
      if (!fault || link.sent < fault.at) return;
      if (fault.kind === 'stall') isStalled = true;
      else for (const socket of sockets) socket.destroy();
      fault = undefined;
      link.faults += 1;
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(link, { url: `http://127.0.0.1:${server.address().port}` });
}
