// What must hold on every screen: a sound layout at every size, and no fault that axe can find.
import { AxeBuilder } from "@axe-core/playwright";
import { type CDPSession, expect, type Page } from "@playwright/test";
import { LANGUAGES } from "../../scripts/locales.ts";
import { PSEUDO_LANGUAGE } from "../../scripts/pseudo-language.ts";

/** Each tour takes a minute, so `npm test` lets the pseudo-language stand in for the languages with long words. */
export const TOURED_LANGUAGES = process.env.EVERY_LANGUAGE ? LANGUAGES : ["en", "zh-Hans", PSEUDO_LANGUAGE];

/** The size at which the tours are played. */
const OWN_SIZE = [960, 540];

const SIZES = [
  [360, 640],
  [844, 390],
  [1366, 768],
  [3840, 2160],
];

/** A phone on its side, under the browser's bars. Only English is toured at these. */
export const LOW_SIZES = [
  [740, 280],
  [844, 340],
];

/** Runs in the page. Looks at the top layer: the open page, or else the game. */
export async function layoutFaults() {
  // The game learns a new window's height from an observer, which runs just before the next picture is painted.
  const { style: rootStyle } = document.documentElement;
  while (Math.abs(parseFloat(rootStyle.getPropertyValue("--window-height")) - innerHeight) > 1)
    await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
  const layer = document.querySelector(".page") ?? document.querySelector(".game");
  const faults = [];
  const pieces = [];
  const hidden = (element) => {
    for (let at = element; at; at = at.parentElement) if (getComputedStyle(at).clipPath === "inset(50%)") return true;
    return !element.checkVisibility({ visibilityProperty: true });
  };
  for (const element of layer.querySelectorAll("*:not([role=grid] *, svg *)")) {
    if (hidden(element)) continue;
    const name = (element.ariaLabel ?? element.textContent).slice(0, 30);
    if (element.matches("button, input:not([type=checkbox]), textarea")) {
      const box = element.getBoundingClientRect();
      pieces.push({ element, name, box });
      if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name}`);
    }
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || node.data.trim() === "") continue;
      if (parseFloat(getComputedStyle(element).fontSize) < 11) faults.push(`tiny text: ${name}`);
      const range = new Range();
      range.selectNode(node);
      for (const line of range.getClientRects()) {
        // A line's box is taller than its letters.
        const spare = Math.max(0, line.height - parseFloat(getComputedStyle(element).fontSize) * 0.75) / 2;
        pieces.push({ element, name, box: new DOMRect(line.x, line.y + spare, line.width, line.height - 2 * spare) });
      }
    }
  }

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const within = (box, frame, [start, end]) => box[start] >= frame[start] - 1 && box[end] <= frame[end] + 1;
  for (const piece of pieces) {
    for (const [side, axis] of [
      [["left", "right"], "overflowX"],
      [["top", "bottom"], "overflowY"],
    ]) {
      let scrolls = false;
      for (let at = piece.element; at && !scrolls; at = at.parentElement) {
        const style = getComputedStyle(at);
        // What scrolls is cut on purpose, and so is a player's name that ends in an ellipsis.
        scrolls = at !== piece.element && style[axis] === "auto";
        if (style.textOverflow === "ellipsis") {
          if (at.scrollWidth > at.clientWidth && !piece.element.closest("bdi")) faults.push(`shortened: ${piece.name}`);
          const { x, width } = at.getBoundingClientRect();
          piece.box = new DOMRect(x, piece.box.y, Math.min(width, piece.box.width), piece.box.height);
        }
        const frames = style[axis] === "hidden" || at.matches("button, .strip, .panel");
        if (
          !scrolls &&
          frames &&
          !within(piece.box, at.getBoundingClientRect(), side) &&
          !piece.element.matches(".count")
        )
          faults.push(`clipped: ${piece.name}`);
      }
      if (!scrolls && !within(piece.box, screen, side)) faults.push(`off screen: ${piece.name}`);
    }
  }

  // Each of these is a layer of its own, which may pass over the others.
  const layers = ".panel-body, .notice, .callout, .threat, .brushes > div, .chapter h3";
  // The sign of the connection is written in a panel's body, but stands still beside its title.
  const scroller = ({ element }) => (element.closest("[data-connection]") ? null : element.closest(layers));
  const holds = (first, second) => (first.element.closest("label, button") ?? first.element).contains(second.element);
  pieces.forEach((first, index) => {
    for (const second of pieces.slice(index + 1)) {
      const across = Math.min(first.box.right, second.box.right) - Math.max(first.box.left, second.box.left);
      const down = Math.min(first.box.bottom, second.box.bottom) - Math.max(first.box.top, second.box.top);
      if (across <= 1 || down <= 1 || holds(first, second) || holds(second, first)) continue;
      if (scroller(first) === scroller(second)) faults.push(`overlap: ${first.name} and ${second.name}`);
    }
  });
  return [...new Set(faults)];
}

function sizesFor(language: string) {
  if (language === "en") return [...SIZES, ...LOW_SIZES];
  return language.startsWith("zh") ? SIZES : SIZES.slice(0, 1);
}

/** A window keeps the size that a session gave it only while that session lasts, so each page keeps one. */
const sessions = new WeakMap<Page, CDPSession>();

async function resize(page: Page, [width, height]: number[]) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  // At an eighth of the pixels the layout is the same, and the canvas needs far less memory.
  const deviceScaleFactor = width === OWN_SIZE[0] ? 1 : 0.35;
  const metrics = { width, height, deviceScaleFactor, mobile: false };
  await sessions.get(page).send("Emulation.setDeviceMetricsOverride", metrics);
  expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
}

/** Ends at the page's own size. */
export async function faultsAtEverySize(page: Page, language: string) {
  const faults = [];
  // A transparent page is laid out as before, but not painted.
  await page.evaluate(() => document.documentElement.style.setProperty("opacity", "0"));
  for (const size of [...sizesFor(language), OWN_SIZE]) {
    await resize(page, size);
    for (const fault of await page.evaluate(layoutFaults)) faults.push(`at ${size.join("×")}: ${fault}`);
  }
  await page.evaluate(() => document.documentElement.style.removeProperty("opacity"));
  return faults;
}

/** Call before the page is opened. */
export function prepareForInspection(page: Page) {
  return page.addInitScript(() => {
    // axe waits on timers of its own, which the held clock would never fire.
    const held = window.setTimeout;
    window.setTimeout = (run, ms, ...rest) =>
      window.axe && !ms ? queueMicrotask(() => run(...rest)) : held(run, ms, ...rest);
  });
}

/** The serious and the critical ones. */
export async function axeViolations(page: Page) {
  // Results and notices fade in real time, and halfway through they have too little contrast.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
  });
  // The builder would send and start the whole of axe again for every screen.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], preload: false })
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
}

/** All that is wrong with the screen. The markup is the same in every language, so axe reads only the English. */
export async function faultsOf(page: Page, language: string) {
  return [...(await faultsAtEverySize(page, language)), ...(language === "en" ? await axeViolations(page) : [])];
}
