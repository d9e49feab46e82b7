// A picture of a deal in the player's own scenery, apart from the screen. It has a renderer of its own for a moment.

import { fitCamera, type StillLayout } from "../../layout/camera.ts";
import { BoardSimulation } from "../../match/board/board-simulation.ts";
import type { Deal } from "../../model/game.ts";
import { canvasContext } from "../../render/canvas-texture.ts";
import type { Frame, RenderSettings } from "../../render/frame.ts";
import { createRenderer } from "../../render/renderer.ts";

/** By then the tiles have landed, and any countdown is over. */
const SETTLED_MS = 4000;

function frameOf(deal: Deal, onScreen: RenderSettings, { width, height, board: area, faceDown }: StillLayout): Frame {
  const board = BoardSimulation.start(deal);
  board.advanceTo(SETTLED_MS);
  const view = board.view();
  const camera = fitCamera(view, area, 1, view.rows > view.cols && !view.goals);
  return {
    settings: { ...onScreen, width, height, pixelRatio: 1, highContrast: false, reducedMotion: false, quality: "high" },
    seconds: SETTLED_MS / 1000,
    boards: [{ view, hud: board.hud(), nowMs: SETTLED_MS, camera, covered: faceDown, hover: null, cursor: null }],
    celebration: null,
  };
}

/** Rejects if the browser gives no second WebGL context, or takes it away. */
export function paintStill(deal: Deal, onScreen: RenderSettings, layout: StillLayout): Promise<HTMLCanvasElement> {
  const canvas = document.createElement("canvas");
  const frame = frameOf(deal, onScreen, layout);
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error("The picture could not be drawn."));
    const renderer = createRenderer(canvas, { redraw: draw, contextLost: fail });

    function draw(): void {
      renderer?.draw(frame);
      if (!renderer?.hasFaces(onScreen.art) || !renderer.hasMountains()) return;
      const copy = canvasContext(layout.width, layout.height);
      copy.drawImage(canvas, 0, 0);
      resolve(copy.canvas);
      // A browser has few contexts, and takes the game's own away if they run out.
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    }

    if (renderer) draw();
    else fail();
  });
}
