// Draws assets/icon.svg into the PNG icons under public/.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../chromium.ts";
import { APPLE_ICON, MASKABLE_ICON, NIGHT, PLAIN_ICONS } from "./icons.ts";

const svg = readFileSync("assets/icon.svg", "utf8");
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
for (const { path, side, tile } of [...PLAIN_ICONS, MASKABLE_ICON, APPLE_ICON]) {
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(`<style>
    body { margin: 0; height: 100vh; display: grid; place-items: center; background: ${tile < 1 ? NIGHT : "none"} }
    svg { width: ${tile * side}px }
  </style>${svg}`);
  await page.screenshot({ path: `public/${path}`, omitBackground: true });
  console.log(`public/${path}`);
}
await browser.close();
