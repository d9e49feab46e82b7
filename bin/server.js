// Starts the built server on the built game.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** @typedef {Omit<import("../src/server/start.ts").ServerOptions, "folder">} Place */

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
 * `home` is the package's folder. Resolves once it is listening, or rejects with the cause in words.
 * @type {(home: string, place: Place) => Promise<import("../src/server/start.ts").RunningServer>}
 */
export async function serve(home, place) {
  const folder = join(home, "dist");
  const bundle = join(home, "dist-server/start.js");
  if (!existsSync(join(folder, "index.html"))) throw new Error(`No built game in ${folder}. Run "npm run build".`);
  if (!existsSync(bundle)) throw new Error(`No built server at ${bundle}. Run "npm run build".`);
  /** @type {typeof import("../src/server/start.ts")} */
  const { startServer } = await import(pathToFileURL(bundle).href);
  try {
    return await startServer({ ...place, folder });
  } catch (error) {
    throw new Error(explain(/** @type {NodeJS.ErrnoException} */ (error), place));
  }
}
