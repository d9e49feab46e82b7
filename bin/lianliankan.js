#!/usr/bin/env node
// The installed command.
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { addresses } from "./addresses.js";
import { openBrowser } from "./browser.js";
import { HELP, readOptions } from "./options.js";
import { serve } from "./server.js";

/** @type {(options: import("./options.js").Options) => Promise<void>} */
async function play(options) {
  const { port, stop } = await serve(fileURLToPath(new URL("..", import.meta.url)), options);
  // The players are told before the process ends. Under `npm start`, one Ctrl+C arrives twice.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop().then(() => process.exit()));
  const [here, ...elsewhere] = addresses(options.host, port, networkInterfaces());
  console.log(`Lianliankan is at ${here}`);
  for (const url of elsewhere) console.log(`On your network:  ${url}`);
  console.log("Press Ctrl+C to stop.");
  if (options.open) openBrowser(here);
}

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else await play(options);
} catch (error) {
  console.error(`lianliankan: ${/** @type {Error} */ (error).message}\nSee "lianliankan --help".`);
  process.exitCode = 1;
}
