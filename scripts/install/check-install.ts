// Installs the last commit outside the checkout, from a packed file and from a git URL, and plays a pair in each.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import manifest from "../../package.json" with { type: "json" };
import { chromiumOptions } from "../chromium.ts";
import { Player } from "../player.ts";
import { startCommand } from "./command.ts";

const NOTICES = { "THIRD-PARTY-NOTICES.md": "SIL OPEN FONT LICENSE", "BUNDLED-LICENSES.md": "Mozilla Public License" };

const home = mkdtempSync(join(tmpdir(), "lianliankan-install-"));

function run(cwd: string, command: string, ...args: string[]): void {
  console.log(`> ${command} ${args.join(" ")}`);
  execFileSync(command, args, { cwd, stdio: "inherit" });
}

async function playPair(url: string): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 }, locale: "en-US" });
    const player = new Player(page);
    await page.goto(`${url}?mode=custom&board=aabb&time=0`);
    await page.waitForSelector("body[data-screen=playing]");
    await player.removePairs(1);
    await expect.poll(() => player.hud("pairs"), { timeout: 15_000 }).toBe(1);
    // The worker takes over only if every file of the game was served.
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  } finally {
    await browser.close();
  }
}

async function check(name: string, ...source: string[]): Promise<void> {
  const prefix = join(home, name);
  run(home, "npm", "install", "--global", "--prefix", prefix, "--prefer-offline", "--no-audit", ...source);
  const { url, stop } = await startCommand(join(prefix, "bin/lianliankan"), ["--port", "0", "--no-open"], {
    cwd: home,
  });
  try {
    await playPair(url);
    for (const [file, words] of Object.entries(NOTICES)) {
      assert((await (await fetch(url + file)).text()).includes(words), `${file} lacks "${words}".`);
    }
  } finally {
    await stop();
  }
  console.log(`Installed from ${name}, and played a pair.`);
}

try {
  const clone = join(home, "clone");
  run(".", "git", "clone", "--quiet", ".", clone);
  run(clone, "npm", "pack", "--prefer-offline", "--loglevel=warn", "--pack-destination", home);
  // The installed command must need nothing from where it was packed.
  rmSync(clone, { recursive: true });
  await check("file", join(home, `${manifest.name}-${manifest.version}.tgz`));
  await check("git", "--allow-git=all", `git+${pathToFileURL(process.cwd())}`);
} finally {
  rmSync(home, { recursive: true, force: true });
}
