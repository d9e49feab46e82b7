// Reads the command line. The files here are JavaScript, because Node runs them as they are installed.
import { parseArgs } from "node:util";

/** @typedef {{ port: number, host: string, open: boolean, help: boolean }} Options */

/** A browser keeps saves and records per address, so the port never changes by itself. */
export const DEFAULT_PORT = 7117;

const DEFAULT_HOST = "127.0.0.1";

export const HELP = `Usage: lianliankan [--port N] [--host H] [--no-open]

Serves the game and opens it in your browser.

  --port N    The port (default ${DEFAULT_PORT}; 0 takes a free one).
              Your browser keeps saves and records per address, port included.
  --host H    The address to listen on (default ${DEFAULT_HOST}: this computer only).
              0.0.0.0 lets other devices on your network play.
  --no-open   Print the address without opening a browser.
  -h, --help  Show this help.`;

/** @satisfies {import("node:util").ParseArgsConfig["options"]} */
const FLAGS = {
  port: { type: "string" },
  host: { type: "string" },
  "no-open": { type: "boolean" },
  help: { type: "boolean", short: "h" },
};

/** @type {(text: string) => number} */
function readPort(text) {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`--port takes a whole number from 0 to 65535, not "${text}".`);
}

/**
 * Throws an Error that names the faulty argument.
 * @type {(args: string[]) => Options}
 */
export function readOptions(args) {
  // Strict parsing would refuse the same things, in words meant for programmers.
  const { values, tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === "positional") throw new Error(`Unexpected argument "${token.value}".`);
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    const flag = Object.entries(FLAGS).find(([known]) => known === name)?.[1];
    if (!flag) throw new Error(`Unknown option "${rawName}".`);
    if (flag.type === "boolean" && value !== undefined) throw new Error(`${rawName} takes no value.`);
    // An empty host would mean every network.
    if (flag.type === "string" && (!value || value.startsWith("--"))) throw new Error(`${rawName} needs a value.`);
  }
  return {
    port: readPort(String(values.port ?? DEFAULT_PORT)),
    host: String(values.host ?? DEFAULT_HOST),
    open: !values["no-open"],
    help: Boolean(values.help),
  };
}
