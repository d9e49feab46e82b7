import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.ts";

// The tests' build has the pseudo-language too.
process.env.PSEUDO_LANGUAGE = "1";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  globalSetup: fileURLToPath(new URL("tests/browser/build-site.ts", import.meta.url)),
  // A test often waits for its browser, so three keep two cores busy.
  workers: 3,
  retries: 0,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 960, height: 540 },
    locale: "en-US",
    // A service worker would answer requests before `page.route` sees them.
    serviceWorkers: "block",
    launchOptions: chromiumOptions(),
  },
});
