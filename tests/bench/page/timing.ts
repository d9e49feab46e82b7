// Runs in the page, and times what the player waits for. An event's stamp is real time, even where the clock is held.

declare global {
  interface Window {
    /** When `data-screen` was first set, in ms since the navigation began. */
    startedMs: Promise<number>;
    /** The longest task since the page was opened, or 0 if none has taken 50 ms. */
    longestTaskMs: number;
    /** Each resolves to the ms that it took. */
    timeRecords(): Promise<number>;
    timeWinningPair(): Promise<number>;
  }
}

const realNow = (): number => new Event("now").timeStamp;

/** Resolves once the screen is there and has been laid out. */
function screenShown(name: string): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.body.dataset.screen !== name) return;
      observer.disconnect();
      document.querySelector(".page")?.getBoundingClientRect();
      resolve();
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-screen"] });
  });
}

/** The game tells other tabs of each write to its database. */
function outboxEmptied(): Promise<void> {
  const channel = new BroadcastChannel("lianliankan.records");
  return new Promise((resolve) => {
    channel.onmessage = (): void => {
      if (!Object.keys(localStorage).some((key) => /\.(result|replay)\./.test(key))) resolve(channel.close());
    };
  });
}

async function time(start: () => unknown, ends: Promise<void>[]): Promise<number> {
  const before = realNow();
  await Promise.all([start(), ...ends]);
  return realNow() - before;
}

window.startedMs = screenShown("menu").then(realNow);
window.timeRecords = (): Promise<number> => time(() => window.pressButtons(["Records"]), [screenShown("records")]);
window.timeWinningPair = (): Promise<number> => time(window.removePair, [screenShown("won"), outboxEmptied()]);

window.longestTaskMs = 0;
new PerformanceObserver((tasks) => {
  window.longestTaskMs = Math.max(window.longestTaskMs, ...tasks.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" });

export {};
