// Starts the built server on the built game, or runs one of the operator's commands.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** @typedef {import("./options.js").Options} Place */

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

/** @type {(home: string, name: string) => URL} */
function bundleOf(home, name) {
  const bundle = join(home, `dist-server/${name}.js`);
  if (!existsSync(bundle)) throw new Error(`No built server at ${bundle}. Run "npm run build".`);
  return pathToFileURL(bundle);
}

/**
 * `home` is the package's folder. Resolves once it is listening, or rejects with the cause in words.
 * @type {(home: string, place: Place) => Promise<import("../src/server/start.ts").RunningServer>}
 */
export async function serve(home, place) {
  const folder = join(home, "dist");
  if (!existsSync(join(folder, "index.html"))) throw new Error(`No built game in ${folder}. Run "npm run build".`);
  /** @type {typeof import("../src/server/start.ts")} */
  const { readSettings, startServer } = await import(bundleOf(home, "start").href);
  const settings = readSettings(process.env, place.data);
  try {
    return await startServer({ ...place, ...settings, folder, judge: bundleOf(home, "judge") });
  } catch (error) {
    const fault = /** @type {NodeJS.ErrnoException} */ (error);
    throw fault.syscall ? new Error(explain(fault, place)) : fault;
  }
}

/** @type {(home: string, command: import("./options.js").Command, data?: string) => Promise<string>} */
export async function runCommand(home, { name, ...order }, data) {
  /** @type {typeof import("../src/server/commands.ts")} */
  const { COMMANDS, readSettings } = await import(bundleOf(home, "commands").href);
  return COMMANDS[name]({ ...order, database: readSettings(process.env, data).database });
}
