// How many frames are drawn before a press shows on the canvas.
import type { Cell } from "../../../src/rules/index.ts";
import type { Figure } from "../figures.ts";
import type { Lab } from "../lab.ts";
import { CLASSIC } from "../scenes.ts";
import { FRAME_MS, type Subject } from "../subject.ts";

const MOST_FRAMES = 10;
/** A cell has answered when this part of its pixels has changed by this much, of 255. */
const ANSWER = { part: 0.08, change: 48 };

/** Draws a frame and reads a cell from it, before the browser takes the canvas's contents. */
function nextPicture(game: Subject, cell: Cell): Promise<number[]> {
  return game.cell(cell).evaluate(async (element, frameMs) => {
    const { x, bottom, width } = element.getBoundingClientRect();
    const gl = document.querySelector("canvas")?.getContext("webgl2");
    const pixels = new Uint8Array(width * width * 4);
    await window.stepFrames(1, frameMs);
    gl?.readPixels(x, innerHeight - bottom, width, width, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return [...pixels];
  }, FRAME_MS);
}

async function framesToShow(game: Subject, cell: Cell): Promise<number> {
  const [{ x, y }] = await game.centres([cell]);
  // The pointer rests on the tile first, so that its rising is not taken for the answer.
  await game.page.mouse.move(x, y);
  await game.step(2, 300);
  const before = await nextPicture(game, cell);
  await game.page.mouse.down();
  let frames = 1;
  for (; frames < MOST_FRAMES; frames++) {
    const changed = (await nextPicture(game, cell)).filter((value, at) => Math.abs(value - before[at]) > ANSWER.change);
    if (changed.length > before.length * ANSWER.part) break;
  }
  await game.page.mouse.up();
  return frames;
}

export async function* press(lab: Lab): AsyncGenerator<Figure> {
  const game = await lab.visit({ scripts: ["clock"], settings: { quality: "high" } });
  await game.open(CLASSIC);
  await game.settle();
  const [[first, second]] = await game.plan();
  yield { what: "Frames from a press to its selection", value: await framesToShow(game, first), atMost: 1 };
  yield { what: "Frames from a press to its link", value: await framesToShow(game, second), atMost: 1 };
}
