// Builds the game into a temporary folder and serves it on a free loopback port, under a sub-path.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";

export type Site = { url: string; close(): Promise<void> };

export async function serveBuild(): Promise<Site> {
  const outDir = mkdtempSync(join(tmpdir(), "lianliankan-"));
  await build({ logLevel: "error", build: { outDir, emptyOutDir: true } });
  const server = await preview({ logLevel: "error", base: "/some/where/", build: { outDir }, preview: { port: 0 } });
  const url = server.resolvedUrls?.local[0];
  if (!url) throw new Error("The preview server has no address.");
  return {
    url,
    async close(): Promise<void> {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
