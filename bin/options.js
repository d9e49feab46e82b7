// Reads the command line. The files here are JavaScript, because Node runs them as they are installed.
import { parseArgs } from "node:util";

/** @typedef {{ port: number, host: string, open: boolean, help: boolean, behindProxy: boolean, allowOrigin?: string }} Options */

/** A browser keeps saves and records per address, so the port never changes by itself. */
const DEFAULT_PORT = 7117;

const DEFAULT_HOST = "127.0.0.1";

export const HELP = `Usage: lianliankan [--port N] [--host H] [--no-open] [--data DIR] [--behind-proxy] [--allow-origin URL]

Serves the game with its online rooms, and opens it in your browser.

  --port N    The port (default ${DEFAULT_PORT}; 0 takes a free one).
              Your browser keeps saves and records per address, port included.
  --host H    The address to listen on (default ${DEFAULT_HOST}: this computer only).
              0.0.0.0 lets other devices on your network play.
  --no-open   Print the address without opening a browser.
  --data DIR  Accepted, but the server stores nothing yet.
  --behind-proxy
              Take each player's address from the X-Forwarded-For header of your reverse proxy.
  --allow-origin URL
              Let a static copy of the game at that site use these rooms.
  -h, --help  Show this help.`;

/** @satisfies {import("node:util").ParseArgsConfig["options"]} */
const FLAGS = {
  port: { type: "string" },
  host: { type: "string" },
  "no-open": { type: "boolean" },
  data: { type: "string" },
  "behind-proxy": { type: "boolean" },
  "allow-origin": { type: "string" },
  help: { type: "boolean", short: "h" },
};

/** @type {(text: string) => number} */
function readPort(text) {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`--port takes a whole number from 0 to 65535, not "${text}".`);
}

/** @type {(text: string) => string} */
function readOrigin(text) {
  if (/^https?:/.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new Error(`--allow-origin takes an address such as https://example.org, not "${text}".`);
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
    behindProxy: Boolean(values["behind-proxy"]),
    allowOrigin: values["allow-origin"] ? readOrigin(String(values["allow-origin"])) : undefined,
  };
}
