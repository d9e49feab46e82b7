// Runs in the page, and notes when it opened. Times are in milliseconds since the link was followed.

/** `logoMs` is when the logo was painted. `moving` says whether a progress bar was on screen, and animated, at the first paint. */
export type OpeningTimes = {
  firstPaintMs: number;
  logoMs: number;
  moving: boolean;
  scriptMs: number;
  playingMs: number;
};

declare global {
  interface Window {
    /** Resolves once the board takes a press, and the frame that shows it has been handed over. */
    opened: Promise<OpeningTimes>;
  }
}

const times = { firstPaintMs: Infinity, logoMs: Infinity, moving: false, scriptMs: Infinity };

new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) {
    if (entry.name === "first-paint") times.firstPaintMs = entry.startTime;
    // Of the pictures on a page, the largest is reported.
    if ((entry as LargestContentfulPaint).element?.matches(".opening img")) times.logoMs = entry.startTime;
  }
}).observe({ entryTypes: ["paint", "largest-contentful-paint"] });

requestAnimationFrame(() => {
  const bar = document.querySelector("[role=progressbar]");
  times.moving = Boolean(bar?.checkVisibility() && bar.getAnimations({ subtree: true }).length > 0);
});

window.opened = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    // Both pages begin by adding their canvas.
    if (document.querySelector("canvas")) times.scriptMs = Math.min(times.scriptMs, performance.now());
    if (document.body?.dataset.screen !== "playing") return;
    observer.disconnect();
    // A frame's callbacks run before it is handed over, so it takes those of the frame after.
    requestAnimationFrame(() => requestAnimationFrame(() => resolve({ ...times, playingMs: performance.now() })));
  });
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-screen"] });
});
