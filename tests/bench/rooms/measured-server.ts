// Bundles a server as the game's own is bundled, and runs it in a process of its own.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import type { Usage } from "./probe.ts";

export type MeasuredServer = { url: string; startMs: number; usage(): Promise<Usage> };

export async function withServer<T>(name: "game" | "relay", use: (server: MeasuredServer) => Promise<T>): Promise<T> {
  // From inside the package it finds the native module and the locales.
  mkdirSync("test-results", { recursive: true });
  const outDir = mkdtempSync(resolve("test-results/bench-server-"));
  await build({
    configFile: "vite.server.config.ts",
    build: {
      outDir,
      rolldownOptions: {
        input: { server: `tests/bench/rooms/${name}-server.ts` },
        output: { entryFileNames: "[name].mjs", chunkFileNames: "[name].mjs" },
      },
    },
  });
  const startedMs = performance.now();
  const child = fork(join(outDir, "server.mjs"), { execArgv: [] });
  const exited = once(child, "exit");
  try {
    const [port] = await Promise.race([once(child, "message"), exited]);
    if (child.exitCode !== null) throw new Error(`The ${name} server has ended before it listened.`);
    return await use({
      url: `http://127.0.0.1:${port}/`,
      startMs: performance.now() - startedMs,
      async usage(): Promise<Usage> {
        child.send("usage");
        return (await once(child, "message"))[0];
      },
    });
  } finally {
    if (child.connected) child.disconnect();
    await exited;
    rmSync(outDir, { recursive: true });
  }
}
