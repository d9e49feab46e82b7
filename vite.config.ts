import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses let dist/ work from any sub-path.
  base: "./",
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 60_000 },
});
