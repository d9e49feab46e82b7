// Script time a frame in several moments of play, beside PixiJS, and on 1,600 tiles beside 144.
import { type Figure, interleaved, mean, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";
import {
  baselineScene,
  COMBO,
  FESTIVAL,
  gameScene,
  HINT,
  LARGE_BOARD,
  type Moment,
  type Scene,
  SIX_BOARDS,
  SLIDE,
} from "../scenes.ts";
import { FRAME_MS } from "../subject.ts";

const ROUNDS = 7;
/** As many as in a minute of play, all within the moment, which lets the compiler optimise. */
const WARM_UP_FRAMES = 3600;
/** The script does the same at any size, and small frames come sooner. */
const SCREEN = { viewport: { width: 960, height: 540 }, deviceScaleFactor: 0.5 };

const MOMENTS: Record<string, Moment> = {
  "in a combo": COMBO,
  "in a Festival": FESTIVAL,
  "with six boards": SIX_BOARDS,
  "while tiles slide": SLIDE,
  "while a hint shows": HINT,
};

async function scriptMs({ subject, frames, arm }: Scene, round: number): Promise<number> {
  // Once a second the game redraws its clock and saves itself. The rounds share a second out, and their mean counts.
  await arm((1000 * round) / ROUNDS);
  // The garbage from playing up to the moment would otherwise be collected in some rounds, and double their time.
  await subject.session.send("HeapProfiler.collectGarbage");
  const before = await subject.metrics();
  await subject.step(frames);
  const after = await subject.metrics();
  return (1000 * (after.ScriptDuration - before.ScriptDuration)) / frames;
}

async function compared(scenes: [Scene, Scene]): Promise<Pick<Figure, "value" | "unit" | "detail">> {
  for (const { subject, frames, arm } of scenes) {
    await arm();
    await subject.skip(WARM_UP_FRAMES, (frames * FRAME_MS) / WARM_UP_FRAMES);
  }
  const measures = scenes.map((scene) => (round: number) => scriptMs(scene, round));
  const [ms, baseMs] = await interleaved(ROUNDS, measures, mean);
  return { value: ms / baseMs, unit: "×", detail: `${rounded(ms)} ms against ${rounded(baseMs)} ms` };
}

export async function* script(lab: Lab): AsyncGenerator<Figure> {
  for (const [name, moment] of Object.entries(MOMENTS)) {
    const game = await gameScene(lab, moment, SCREEN);
    const figure = await compared([game, await baselineScene(lab, "pixi", game, moment, SCREEN)]);
    if (moment === FESTIVAL) await game.subject.page.locator("body[data-festival]").waitFor({ state: "attached" });
    yield { what: `Script a frame ${name}, beside PixiJS`, ...figure, atMost: 1 };
    await lab.closePages();
  }
  const figure = await compared([await gameScene(lab, LARGE_BOARD, SCREEN), await gameScene(lab, COMBO, SCREEN)]);
  yield { what: "Script a frame, 1,600 tiles beside 144", ...figure, atMost: 11 };
}
