// Builds the game into a temporary folder and serves it on a free loopback port, under a sub-path.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";
import type { RunningServer, ServerOptions } from "../src/server/start.ts";
import { throwawayServices } from "./throwaway-services.ts";

export type Site = { url: string; close(): Promise<void> };

const BASE = "/some/where/";

/** As a static host would, without rooms. `folder` holds the build until the site is closed. */
export async function serveBuild(): Promise<Site & { folder: string }> {
  const outDir = mkdtempSync(join(tmpdir(), "lianliankan-"));
  await build({ logLevel: "error", build: { outDir, emptyOutDir: true } });
  const server = await preview({ logLevel: "error", base: BASE, build: { outDir }, preview: { port: 0 } });
  const url = server.resolvedUrls?.local[0];
  if (!url) throw new Error("The preview server has no address.");
  return {
    url,
    folder: outDir,
    async close(): Promise<void> {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}

/** Serves the `folder` of a build with the game's own server. Closing it stops that at once, and may be done twice. */
export async function serveWithRooms(
  folder: string,
  options: Partial<ServerOptions> = {},
): Promise<Site & Pick<RunningServer, "drain">> {
  // Most callers of this file need no rooms, and the server's libraries take a while to load.
  const { startServer } = await import("../src/server/start.ts");
  const place = { port: 0, host: "127.0.0.1", folder, base: BASE };
  const { port, stop, drain } = await startServer({ ...place, ...throwawayServices(), ...options });
  return { url: `http://127.0.0.1:${port}${BASE}`, close: stop, drain };
}
