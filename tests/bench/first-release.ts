// The game's first release, built from its commit with the present packages and served on loopback.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { preview } from "vite";
import type { Site } from "../../scripts/serve.ts";

const COMMIT = "9d0e3b8475b74990c080c0b8ffe815a808d96800";

export async function serveFirstRelease(): Promise<Site> {
  const root = mkdtempSync(join(tmpdir(), "lianliankan-release-"));
  execFileSync("tar", ["-x"], { cwd: root, input: execFileSync("git", ["archive", COMMIT], { maxBuffer: Infinity }) });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", "build"], { cwd: root });
  const server = await preview({ root, configFile: false, logLevel: "error", preview: { port: 0 } });
  return {
    url: server.resolvedUrls?.local[0] ?? "",
    async close(): Promise<void> {
      await server.close();
      rmSync(root, { recursive: true });
    },
  };
}
