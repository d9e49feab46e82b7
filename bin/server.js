// Serves a built game.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { filesIn } from "./files.js";

/** @typedef {{ port: number, host: string }} Place */

/** @type {(error: NodeJS.ErrnoException, place: Place) => string} */
function explain({ code, message }, { port, host }) {
  switch (code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`;
    case "EACCES":
      return `You are not allowed to use port ${port}. Choose another with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `"${host}" is not an address of this computer. Check --host.`;
    default:
      return `Could not listen on ${host}, port ${port}: ${message}`;
  }
}

/**
 * Resolves once it is listening, or rejects with the cause in words.
 * @type {(folder: string, place: Place) => Promise<import("node:http").Server>}
 */
export async function serve(folder, place) {
  if (!existsSync(join(folder, "index.html"))) throw new Error(`No built game in ${folder}. Run "npm run build".`);
  const server = createServer(filesIn(folder));
  try {
    await once(server.listen(place.port, place.host), "listening");
  } catch (error) {
    throw new Error(explain(/** @type {NodeJS.ErrnoException} */ (error), place));
  }
  return server;
}
