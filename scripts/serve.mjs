// A static file server on localhost, for `npm start` and the tests.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder until closed.
 * @param {string} folder
 * @param {number} port 0 takes any free port.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>} The URL ends in a slash.
 */
export async function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://localhost:${address.port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
