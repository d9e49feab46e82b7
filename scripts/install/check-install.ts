// Installs the last commit outside the checkout, from a packed file and from a git URL, and in each plays a pair and a room.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, expect } from "@playwright/test";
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

async function visit(browser: Browser, address: string, screen: string): Promise<Player> {
  const page = await browser.newPage({ viewport: { width: 640, height: 400 }, locale: "en-US" });
  await page.goto(address);
  await page.waitForSelector(`body[data-screen=${screen}]`);
  return new Player(page);
}

async function playPair(browser: Browser, url: string): Promise<void> {
  const player = await visit(browser, `${url}?mode=custom&board=aabb&time=0`, "playing");
  await player.removePairs(1);
  await expect.poll(() => player.hud("pairs"), { timeout: 15_000 }).toBe(1);
  // The worker takes over only if every file of the game was served.
  await player.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await player.page.close();
}

/** Two players meet through a link, and the host clears the board. */
async function playRoom(browser: Browser, url: string): Promise<void> {
  const host = await visit(browser, `${url}?room=new`, "lobby");
  const link = await host.page.getByRole("textbox", { name: "Link to the room" }).inputValue();
  const friend = await visit(browser, link, "lobby");
  for (const player of [host, friend]) await player.button("Ready").click();
  await host.page.waitForSelector("body[data-screen=playing]");
  await host.clearBoard();
  await host.page.waitForSelector("body[data-screen=won]");
  await friend.page.waitForSelector("body[data-screen=lost]");
}

async function check(name: string, ...source: string[]): Promise<void> {
  const prefix = join(home, name);
  run(home, "npm", "install", "--global", "--prefix", prefix, "--prefer-offline", "--no-audit", ...source);
  const { url, stop } = await startCommand(
    join(prefix, "bin/lianliankan"),
    ["--port", "0", "--no-open", "--data", join(prefix, "data")],
    {
      cwd: home,
      env: { PATH: process.env.PATH },
    },
  );
  const browser = await chromium.launch(chromiumOptions());
  try {
    await playPair(browser, url);
    await playRoom(browser, url);
    assert.deepEqual(await (await fetch(`${url}api/health`)).json(), { ok: true, database: true });
    for (const [file, words] of Object.entries(NOTICES)) {
      assert((await (await fetch(url + file)).text()).includes(words), `${file} lacks "${words}".`);
    }
  } finally {
    await browser.close();
    await stop();
  }
  console.log(`Installed from ${name}, and played a pair and a room.`);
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
