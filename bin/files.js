// Answers requests with a folder's files. It uses no library: a global install from git loses a package's dependencies.
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** As the build names its files. No part starts with a dot, so none leads out of the folder. */
const BUILT_PATH = /^(\/[\w-][\w.-]*)+$/;

/** @type {(folder: string) => import("node:http").RequestListener} */
export function filesIn(folder) {
  return async ({ url = "/" }, response) => {
    const path = url.split("?")[0].replace(/^\/$/, "/index.html");
    const body = BUILT_PATH.test(path) ? await readFile(join(folder, path)).catch(() => null) : null;
    const type = (body && TYPES[extname(path)]) ?? "text/plain; charset=utf-8";
    response.writeHead(body ? 200 : 404, { "content-type": type, "cache-control": "no-cache" });
    response.end(body ?? "Not found");
  };
}
