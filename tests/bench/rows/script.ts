// Script time a frame in the busy scene: beside PixiJS, and on 1,600 tiles beside 144.
import { BUSY_FRAMES, baselineScene, CLASSIC, gameScene, type Scene } from "../combo.ts";
import { type Figure, interleaved, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";

const ROUNDS = 7;
/** A few seconds of play, which lets the compiler optimise. */
const WARM_UP_FRAMES = 300;

async function scriptMs({ subject, arm }: Scene): Promise<number> {
  await arm();
  const before = await subject.metrics();
  await subject.step(BUSY_FRAMES);
  const after = await subject.metrics();
  return (1000 * (after.ScriptDuration - before.ScriptDuration)) / BUSY_FRAMES;
}

export async function* script(lab: Lab): AsyncGenerator<Figure> {
  const game = await gameScene(lab, CLASSIC);
  const large = await gameScene(lab, "?mode=custom&rows=40&cols=40&time=600&seed=bench");
  const scenes = [game, await baselineScene(lab, "pixi", game.subject), large];
  for (const { subject, arm } of scenes) {
    await arm();
    await subject.step(WARM_UP_FRAMES, 2);
  }
  const [gameMs, pixiMs, largeMs] = await interleaved(
    ROUNDS,
    scenes.map((scene) => () => scriptMs(scene)),
  );
  const beside = (ms: number, baseMs: number): Pick<Figure, "value" | "unit" | "detail"> => ({
    value: ms / baseMs,
    unit: "×",
    detail: `${rounded(ms)} ms against ${rounded(baseMs)} ms`,
  });
  yield { what: "Script time a frame, beside PixiJS", ...beside(gameMs, pixiMs), atMost: 1 };
  yield { what: "Script time a frame, 1,600 tiles beside 144", ...beside(largeMs, gameMs), atMost: 11 };
}
