// Reads the server's settings from the environment. Each fault is an Error that names the variable and never its value,
// which may hold a password.
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import type { DatabasePlace } from "./database/connect.ts";
import { createLog, type Log } from "./log.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export type Settings = Readonly<{ database: DatabasePlace; log: Log; redisUrl?: string; publicAddress?: string }>;

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

function urlIn(environment: Environment, name: string, schemes: readonly string[]): string | undefined {
  const url = environment[name]?.trim();
  if (!url || schemes.some((scheme) => url.startsWith(`${scheme}://`))) return url || undefined;
  throw new Error(`${name} must start with ${schemes.map((scheme) => `${scheme}://`).join(" or ")}.`);
}

/** It gets a final slash. Without a scheme it starts with `//`, and so takes that of the player's page. */
function readPublicAddress(typed: string): string {
  const address = typed.replace(/^ws(?=s?:\/\/)/i, "http").replace(/^(?!https?:\/\/)(\/\/)?/i, "//");
  if (!URL.canParse(address, "http://base") || /[\s?#]|\/\/.*\/\//.test(address))
    throw new Error("PUBLIC_ADDRESS takes an address such as https://example.org/one/ or example.org:7118.");
  return address.replace(/\/?$/, "/");
}

/** `data` is the folder that the command line names, if any. */
export function readSettings(environment: Environment, data?: string): Settings {
  const url = urlIn(environment, "DATABASE_URL", ["postgres", "postgresql"]);
  const folder = resolve(data ?? envPaths("lianliankan", { suffix: "" }).data);
  const level = environment.LOG_LEVEL?.trim().toLowerCase() || "info";
  if (!LOG_LEVELS.includes(level)) throw new Error(`LOG_LEVEL takes one of ${LOG_LEVELS.join(", ")}.`);
  const publicAddress = environment.PUBLIC_ADDRESS?.trim();
  return {
    database: url ? { url } : { file: join(folder, "lianliankan.sqlite") },
    log: createLog(level),
    redisUrl: urlIn(environment, "REDIS_URL", ["redis", "rediss"]),
    publicAddress: publicAddress ? readPublicAddress(publicAddress) : undefined,
  };
}
