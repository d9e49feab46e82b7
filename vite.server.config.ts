// Bundles the server with its libraries, so that installing the game fetches only the native one.
import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "dist-server",
    emptyOutDir: true,
    target: "node20",
    license: { fileName: "BUNDLED-LICENSES.md" },
    rolldownOptions: {
      input: { start: "src/server/start.ts", judge: "src/server/judge/thread.ts", commands: "src/server/commands.ts" },
      // libsql is native. ws and pg try the other native helpers, and do without them only if loading them fails.
      external: ["libsql", "bufferutil", "utf-8-validate", "pg-native"],
    },
  },
});
