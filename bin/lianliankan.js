#!/usr/bin/env node
// The installed command.
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { addresses } from "./addresses.js";
import { openBrowser } from "./browser.js";
import { HELP, readOptions } from "./options.js";
import { runCommand, serve } from "./server.js";

const HOME = fileURLToPath(new URL("..", import.meta.url));

/** Under `npm start`, one Ctrl+C arrives twice within this long. */
const ECHO_MS = 500;

/**
 * The first signal lets the matches under way finish, and a second one ends them. The players are told either way.
 * @type {(server: import("../src/server/start.ts").RunningServer) => void}
 */
function stopOnSignals({ drain, stop }) {
  let firstAt = Infinity;
  const end = () => stop().then(() => process.exit());
  function onSignal() {
    if (Date.now() - firstAt > ECHO_MS) void end();
    if (firstAt !== Infinity) return;
    firstAt = Date.now();
    setTimeout(() => console.log("Waiting for the matches under way. Press Ctrl+C again to end them."), ECHO_MS);
    void drain().then(end);
  }
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
}

/** @type {(options: import("./options.js").Options) => Promise<void>} */
async function play(options) {
  const server = await serve(HOME, options);
  stopOnSignals(server);
  const [here, ...elsewhere] = addresses(options.host, server.port, networkInterfaces());
  console.log(`Lianliankan is at ${here}`);
  for (const url of elsewhere) console.log(`On your network:  ${url}`);
  console.log("Press Ctrl+C to stop.");
  if (options.open) openBrowser(here);
}

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else if (options.command) console.log(await runCommand(HOME, options.command, options.data));
  else await play(options);
} catch (error) {
  console.error(`lianliankan: ${/** @type {Error} */ (error).message}\nSee "lianliankan --help".`);
  process.exitCode = 1;
}
