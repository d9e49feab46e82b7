// A static host in front of the built site, which a test can take down or publish a new version on.
import { once } from "node:events";
import { createServer } from "node:http";

/** As a real release does, this renames every script and changes the page's revision. */
const nextVersion = (text: string) =>
  text.replace(/\b(\w+-[\w-]{8})\.js\b/g, "$1.next.js").replaceAll('"revision":"', '"revision":"next');

export async function startHost(site: string) {
  const state = { down: false, updated: false, asked: [] as string[] };
  const server = createServer(async (request, response) => {
    const path = request.url;
    if (state.down) return request.socket.destroy();
    state.asked.push(path);
    if (state.updated && /-[\w-]{8}\.js$/.test(path)) return response.writeHead(404).end();
    const original = await fetch(new URL(path.replace(".next.js", ".js"), site));
    const type = original.headers.get("content-type") ?? "text/plain";
    const body = Buffer.from(await original.arrayBuffer());
    // Without this header, the browser's ordinary cache could stand in for the service worker's.
    response.writeHead(original.status, { "content-type": type, "cache-control": "no-store" });
    return response.end(state.updated && /html|javascript/.test(type) ? nextVersion(body.toString()) : body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(state, {
    url: `http://127.0.0.1:${server.address().port}${new URL(site).pathname}`,
    close() {
      state.down = true;
      server.close().closeAllConnections();
    },
  });
}
