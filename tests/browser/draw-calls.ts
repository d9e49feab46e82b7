// Counts the page's draw calls.
import type { Tester } from "./game.ts";

/** Call it before the page is opened. It gives a function that jumps ahead, and counts the calls of the frame there. */
export async function countDraws(game: Tester) {
  await game.page.addInitScript(() => {
    window.draws = 0;
    for (const name of ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        window.draws++;
        return draw.apply(this, values);
      };
    }
  });
  return async (ms: number) => {
    await game.page.evaluate(() => Object.assign(window, { draws: 0 }).draws);
    await game.wait(ms);
    return game.page.evaluate(() => window.draws);
  };
}
