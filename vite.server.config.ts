// Bundles the server with all its libraries, since a global install from git loses a package's dependencies.
import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "src/server/start.ts",
    outDir: "dist-server",
    emptyOutDir: true,
    target: "node20",
    license: { fileName: "BUNDLED-LICENSES.md" },
    // ws tries these native helpers, and does without them only if loading them fails.
    rolldownOptions: { external: ["bufferutil", "utf-8-validate"] },
  },
});
