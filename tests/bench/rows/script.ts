// Script time a frame in the busy scene: beside PixiJS, with and without a Festival, and on 1,600 tiles beside 144.
import { BUSY_FRAMES, baselineScene, CLASSIC, FESTIVE_CLASSIC, gameScene, type Scene } from "../combo.ts";
import { type Figure, interleaved, mean, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";
import { FRAME_MS } from "../subject.ts";

const ROUNDS = 7;
/** As many as in a minute of play, all within the busy scene, which lets the compiler optimise. */
const WARM_UP_FRAMES = 3600;
/** The script does the same at any size, and small frames come sooner. */
const SCREEN = { viewport: { width: 960, height: 540 }, deviceScaleFactor: 0.5 };

async function scriptMs({ subject, arm }: Scene, round: number): Promise<number> {
  // Once a second the game redraws its clock and saves itself. The rounds share a second out, and their mean counts.
  await arm((1000 * round) / ROUNDS);
  const before = await subject.metrics();
  await subject.step(BUSY_FRAMES);
  const after = await subject.metrics();
  return (1000 * (after.ScriptDuration - before.ScriptDuration)) / BUSY_FRAMES;
}

export async function* script(lab: Lab): AsyncGenerator<Figure> {
  const game = await gameScene(lab, CLASSIC, SCREEN);
  const large = await gameScene(lab, "?mode=custom&rows=40&cols=40&time=600&seed=bench&festival=off", SCREEN);
  const festive = await gameScene(lab, FESTIVE_CLASSIC, SCREEN);
  const scenes = [game, await baselineScene(lab, "pixi", game.subject, SCREEN), large, festive];
  for (const { subject, arm } of scenes) {
    await arm();
    await subject.skip(WARM_UP_FRAMES, (BUSY_FRAMES * FRAME_MS) / WARM_UP_FRAMES);
  }
  const [gameMs, pixiMs, largeMs, festiveMs] = await interleaved(
    ROUNDS,
    scenes.map((scene) => (round) => scriptMs(scene, round)),
    mean,
  );
  await festive.subject.page.locator("body[data-festival]").waitFor({ state: "attached" });
  const beside = (ms: number, baseMs: number): Pick<Figure, "value" | "unit" | "detail"> => ({
    value: ms / baseMs,
    unit: "×",
    detail: `${rounded(ms)} ms against ${rounded(baseMs)} ms`,
  });
  yield { what: "Script time a frame, beside PixiJS", ...beside(gameMs, pixiMs), atMost: 1 };
  yield { what: "The same at the height of a Festival", ...beside(festiveMs, pixiMs), atMost: 1 };
  yield { what: "Script time a frame, 1,600 tiles beside 144", ...beside(largeMs, gameMs), atMost: 11 };
}
