// The production build on a loopback port, and one browser in which it and the baselines are opened.
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, type BrowserContextOptions, type CDPSession, chromium, type Page } from "@playwright/test";
import { build } from "vite";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { type Site, serveBuild } from "../../scripts/serve.ts";
import { stamp } from "../../src/formats/format.ts";
import { DEFAULT_SETTINGS, SETTINGS } from "../../src/formats/settings.ts";
import type { Settings } from "../../src/model/records.ts";
import { Subject } from "./subject.ts";

/** `scripts` are files of page/, which run before the page's own. Without `sound`, the sound's code can't be loaded. */
export type Visit = {
  scripts?: string[];
  screen?: BrowserContextOptions;
  settings?: Partial<Settings>;
  sound?: boolean;
  /** A folder for a profile on the disk, in a browser that the caller must close. It takes no `settings`. */
  profile?: string;
  /** The address of another build than the present one. */
  site?: string;
};

const SMALL_SCREEN = { viewport: { width: 960, height: 540 } };
/** The game asks again for a failed download, with a query added. */
const SOUND_CODE = /\/assets\/device-.*\.js/;

/** A headless Chromium draws in software unless it is told otherwise. On Linux, Vulkan needs no display. */
const GPU_FLAGS = [
  "--enable-gpu",
  "--ignore-gpu-blocklist",
  ...(process.platform === "linux"
    ? ["--use-angle=vulkan", "--enable-features=Vulkan", "--disable-vulkan-surface"]
    : []),
];

const bundles = new Map<string, string>();

/** The code of a file of page/. */
export async function bundle(name: string): Promise<string> {
  const known = bundles.get(name);
  if (known) return known;
  const entry = fileURLToPath(new URL(`page/${name}.ts`, import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry, name: "bench", formats: ["iife"] } },
  });
  if (!Array.isArray(built)) throw new Error(`${entry} gave no bundle.`);
  bundles.set(name, built[0].output[0].code);
  return built[0].output[0].code;
}

export class Lab {
  readonly #site: Site & { folder: string };
  readonly #session: CDPSession;
  readonly browser: Browser;

  private constructor(site: Site & { folder: string }, browser: Browser, session: CDPSession) {
    this.#site = site;
    this.#session = session;
    this.browser = browser;
  }

  static async start({ gpu = false } = {}): Promise<Lab> {
    const site = await serveBuild();
    const browser = await chromium.launch(chromiumOptions(gpu ? GPU_FLAGS : []));
    return new Lab(site, browser, await browser.newBrowserCDPSession());
  }

  get url(): string {
    return this.#site.url;
  }

  /** Adds a file to the site, beside the game. */
  publish(name: string, text: string): void {
    writeFileSync(join(this.#site.folder, name), text);
  }

  async describe(): Promise<string> {
    const { gpu } = await this.#session.send("SystemInfo.getInfo");
    const machine = `${cpus()[0].model}, Node ${process.versions.node}, Chromium ${this.browser.version()}`;
    return `${machine}\n${gpu.devices[0].deviceString}`;
  }

  /** A blank page in a profile of its own. */
  async visit({
    scripts = [],
    screen = SMALL_SCREEN,
    settings,
    sound,
    profile,
    site = this.url,
  }: Visit): Promise<Subject> {
    const stored = JSON.stringify(stamp(SETTINGS, { ...DEFAULT_SETTINGS, guideSeen: true, ...settings }));
    const localStorage = [{ name: "lianliankan.settings.current", value: stored }];
    const storageState = settings && { cookies: [], origins: [{ origin: new URL(this.url).origin, localStorage }] };
    const options = { ...screen, locale: "en-US", serviceWorkers: "block" } as const;
    const context = profile
      ? await chromium.launchPersistentContext(profile, { ...chromiumOptions(), ...options })
      : await this.browser.newContext({ ...options, storageState });
    for (const name of ["hands", ...scripts]) await context.addInitScript(await bundle(name));
    if (!sound) await context.route(SOUND_CODE, (route) => route.abort());
    const page: Page = await context.newPage();
    page.on("pageerror", (error) => {
      throw error;
    });
    return new Subject(page, await context.newCDPSession(page), site);
  }

  /** The processor time of all of the browser's processes so far, in milliseconds. */
  async browserMs(): Promise<number> {
    const { processInfo } = await this.#session.send("SystemInfo.getProcessInfo");
    return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }

  async closePages(): Promise<void> {
    for (const context of this.browser.contexts()) await context.close();
  }

  async close(): Promise<void> {
    await this.browser.close();
    await this.#site.close();
  }
}
