import glsl from "vite-plugin-glsl";
import { defineConfig } from "vitest/config";
import { BUILD_TARGETS } from "./scripts/browsers/floor.ts";
import { compileHintPlugin } from "./scripts/compile-hint-plugin.ts";
import { noticesPlugin } from "./scripts/install/notices-plugin.ts";
import { offlinePlugin } from "./scripts/install/offline-plugin.ts";
import { localePlugin } from "./scripts/locale-plugin.ts";
import { pageWordsPlugin } from "./scripts/page-words-plugin.ts";
import { problemCodesPlugin } from "./scripts/problem-codes-plugin.ts";
import { secondMinifierPlugin } from "./scripts/second-minifier-plugin.ts";
import { serverPlugin } from "./scripts/server-plugin.ts";

export default defineConfig({
  // Relative addresses let dist/ work from any sub-path.
  base: "./",
  plugins: [
    glsl({ minify: true }),
    localePlugin(),
    pageWordsPlugin(),
    problemCodesPlugin(),
    secondMinifierPlugin(),
    compileHintPlugin(),
    offlinePlugin(),
    noticesPlugin(),
    serverPlugin(),
  ],
  build: {
    ...BUILD_TARGETS,
    // Inlined, the small pictures would count against the first board, which shows none of them.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The second minifier is slow on purpose, and `npm start` would warn of it every time.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 60_000, maxWorkers: "100%", isolate: false },
});
