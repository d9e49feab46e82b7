// Installs Chromium for the browser tests where it can, and otherwise says how.
import { spawnSync } from "node:child_process";
import { findChromium, HEADLESS_SHELL } from "./chromium.ts";

function run(command: string): boolean {
  console.log(`Installing Chromium for the browser tests: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, { shell: true, stdio: "inherit", env }).status === 0;
}

// The font is for the layout tests in Chinese. Only Debian has this Chromium, so Playwright's is the second try.
if (!findChromium() && process.getuid?.() === 0)
  run(`apt-get update -qq && apt-get install -y -qq ${HEADLESS_SHELL} fonts-noto-cjk`);
if (!findChromium()) run("npx playwright install chromium");
if (!findChromium()) {
  console.error(
    [
      "The browser tests need Chromium or Chrome, and none could be found or installed.",
      "Install one (Debian: sudo apt-get install chromium; macOS: brew install --cask google-chrome),",
      "then put it on the PATH or set CHROMIUM_PATH to its executable.",
    ].join("\n"),
  );
  process.exit(1);
}
