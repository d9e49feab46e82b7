// Reads the command line. The files here are JavaScript, because Node runs them as they are installed.
import { parseArgs } from "node:util";

/**
 * @typedef {{ name: keyof typeof import("../src/server/commands.ts").COMMANDS, subject: string, replace: boolean }} Command
 * @typedef {{ port: number, host: string, open: boolean, help: boolean, behindProxy: boolean, allowOrigin?: string,
 *   data?: string, command?: Command }} Options
 */

/** A browser keeps saves and records per address, so the port never changes by itself. */
const DEFAULT_PORT = 7117;

const DEFAULT_HOST = "127.0.0.1";

export const HELP = `Usage: lianliankan [--port N] [--host H] [--no-open] [--data DIR] [--behind-proxy] [--allow-origin URL]
       lianliankan COMMAND [--data DIR]

Serves the game with its rooms and leaderboards, and opens it in your browser.

  --port N    The port (default ${DEFAULT_PORT}; 0 takes a free one).
              Your browser keeps saves and records per address, port included.
  --host H    The address to listen on (default ${DEFAULT_HOST}: this computer only).
              0.0.0.0 lets other devices on your network play.
  --no-open   Print the address without opening a browser.
  --data DIR  The folder for the server's database (default: in your user's data folder).
  --behind-proxy
              Take each player's address from the X-Forwarded-For header of your reverse proxy.
  --allow-origin URL
              Let a static copy of the game at that site use this server.
  -h, --help  Show this help.

Commands, for whoever runs a server:
  backup FILE               Copy the database into a new file, even while the server runs.
  restore FILE [--replace]  Fill the database from such a file. Stop the server first.
  remove-name NAME|LINK     Give the players with that name, or that entry's player, a generated name.
  remove-entry LINK         Remove a leaderboard's entry or a short link.

Environment:
  DATABASE_URL    Keep the data in that PostgreSQL database instead.
  REDIS_URL       Share rooms and limits with the other processes that use that Redis or Valkey.
  PUBLIC_ADDRESS  Where a browser reaches this process.
  LOG_LEVEL       debug, info (default), warn, error or silent.`;

/** What each command needs after its name. */
const SUBJECTS = { backup: "a file", restore: "a file", "remove-name": "a name or a link", "remove-entry": "a link" };

/** @satisfies {import("node:util").ParseArgsConfig["options"]} */
const FLAGS = {
  port: { type: "string" },
  host: { type: "string" },
  "no-open": { type: "boolean" },
  data: { type: "string" },
  "behind-proxy": { type: "boolean" },
  "allow-origin": { type: "string" },
  replace: { type: "boolean" },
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

/** @type {(words: string[], replace: boolean) => Command | undefined} */
function readCommand([name, subject, extra], replace) {
  if (name !== undefined && !Object.hasOwn(SUBJECTS, name)) throw new Error(`Unexpected argument "${name}".`);
  if (replace && name !== "restore") throw new Error("--replace belongs to the command restore.");
  if (name === undefined) return undefined;
  const known = /** @type {Command["name"]} */ (name);
  if (!subject) throw new Error(`${name} needs ${SUBJECTS[known]}.`);
  if (extra !== undefined) throw new Error(`Unexpected argument "${extra}". Put quotes round a name with spaces.`);
  return { name: known, subject, replace };
}

/**
 * Throws an Error that names the faulty argument.
 * @type {(args: string[]) => Options}
 */
export function readOptions(args) {
  // Strict parsing would refuse the same things, in words meant for programmers.
  const { values, positionals, tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  for (const token of tokens) {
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
    data: values.data ? String(values.data) : undefined,
    command: values.help ? undefined : readCommand(positionals, Boolean(values.replace)),
  };
}
