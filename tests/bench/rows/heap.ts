// What one page holds after 200 games beside what it held after 20, with sound, and with changes of theme and mode.
import { type Figure, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";
import type { Subject } from "../subject.ts";

const EARLY_GAMES = 20;
const GAMES = 200;
/** Both cycles divide 20, so both counts are taken in the same state. */
const THEMES = ["Food", "Nature", "Objects", "Mahjong", "Animals"];
const GAMES_PER_THEME = 4;
/** The buttons that start each game. The small boards of Zen and Custom are won, and the others given up. */
const STARTS = [
  ["Easy"],
  ["Zen", "Start"],
  ["Marathon"],
  ["Custom", "Start"],
  ["Daily"],
  ["Challenge", "Level 1,", "Start"],
  ["Zen", "Start"],
  ["Hard"],
  ["Versus", "Start"],
  ["Custom", "Start"],
];
const SMALL = { shape: "", rows: "2", cols: "3", kinds: "2", time: "60", shift: "none" };
/** Few pixels and no animated panels keep 200 games short. */
const SCREEN = { viewport: { width: 960, height: 540 }, deviceScaleFactor: 0.25, reducedMotion: "reduce" } as const;
const PAIRS = 3;
const QUIET_MS = 3000;
const MUTE_KEY = "KeyM";

type Holdings = { heap: number; counts: Record<string, number> };

async function play(game: Subject, number: number): Promise<void> {
  const theme = number % GAMES_PER_THEME === 0 ? THEMES[(number / GAMES_PER_THEME) % THEMES.length] : null;
  const buttons = [...(theme ? ["Settings", theme, "Back"] : []), "Start", ...STARTS[number % STARTS.length]];
  await game.page.evaluate(
    async ({ names, pairs }) => {
      await window.pressButtons(names);
      while (!document.querySelector("[role=grid]")) await new Promise((resolve) => setTimeout(resolve));
      // Past a countdown, if there is one. Every frame runs, as in play, so that what frames leave behind counts.
      window.skipFrames(240, 1000 / 60);
      for (let pair = 0; pair < pairs; pair++) {
        window.removePair();
        await new Promise((resolve) => setTimeout(resolve));
        window.skipFrames(9, 1000 / 60);
      }
      if (!Number(document.querySelector("[data-hud=score]")?.getAttribute("data-value")))
        throw new Error("No pair went.");
      await window.pressButtons(document.body.dataset.screen === "playing" ? ["Pause", "Main menu"] : ["Main menu"]);
    },
    { names: buttons, pairs: PAIRS },
  );
}

async function liveAudioNodes({ session }: Subject): Promise<number> {
  const objectGroup = "bench";
  const { result } = await session.send("Runtime.evaluate", { expression: "AudioNode.prototype", objectGroup });
  const prototypeObjectId = result.objectId ?? "";
  const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId, objectGroup });
  const functionDeclaration = "function () { return this.length; }";
  const count = await session.send("Runtime.callFunctionOn", { objectId: objects.objectId, functionDeclaration });
  await session.send("Runtime.releaseObjectGroup", { objectGroup });
  return count.result.value;
}

async function holdings(game: Subject): Promise<Holdings> {
  await game.step(2);
  // A result on its way to the database has requests and listeners of its own, so the count waits for the last.
  while (await game.page.evaluate(() => Object.keys(localStorage).some((key) => /\.(result|replay)\./.test(key))))
    await game.page.waitForTimeout(QUIET_MS);
  // Each sounding note has nodes and a listener, so the count is taken muted, once the last has ended.
  await game.page.keyboard.press(MUTE_KEY);
  let audioNodes = Infinity;
  for (let before = -1; audioNodes !== before; ) {
    before = audioNodes;
    await game.page.waitForTimeout(QUIET_MS);
    audioNodes = await liveAudioNodes(game);
  }
  await game.session.send("HeapProfiler.collectGarbage");
  const { JSHeapUsedSize, JSEventListeners, Nodes } = await game.metrics();
  const glObjects = await game.page.evaluate(() => window.glCounts.objects);
  await game.page.keyboard.press(MUTE_KEY);
  return {
    heap: JSHeapUsedSize / 1e6,
    counts: { "GL objects": glObjects, "Audio nodes": audioNodes, Listeners: JSEventListeners, "DOM nodes": Nodes },
  };
}

export async function* heap(lab: Lab): AsyncGenerator<Figure> {
  const settings = { custom: SMALL, zen: SMALL };
  const game = await lab.visit({ scripts: ["clock", "gl-counts"], settings, screen: SCREEN, sound: true });
  await game.open("");
  // Only real input lets the sound start.
  await game.page.keyboard.press("Shift");
  for (let number = 0; number < EARLY_GAMES; number++) await play(game, number);
  const early = await holdings(game);
  for (let number = EARLY_GAMES; number < GAMES; number++) await play(game, number);
  const late = await holdings(game);
  const detail = `${rounded(late.heap)} MB against ${rounded(early.heap)} MB`;
  yield { what: "Heap after 200 games beside 20", value: late.heap / early.heap, unit: "×", atMost: 1.1, detail };
  for (const [name, count] of Object.entries(late.counts)) {
    const before = early.counts[name];
    if (!before) throw new Error(`${name}: none were counted, so none could be gained.`);
    yield { what: `${name} gained`, value: count - before, atMost: 0, detail: `${count} against ${before}` };
  }
}
