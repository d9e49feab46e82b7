// Owns the GL context. It keeps nothing of the game, so a lost context only means building the painters again.
import { BoardPainter } from "./board/board-painter.ts";
import type { Frame } from "./frame.ts";
import { ScenePainter } from "./scene/scene-painter.ts";

/** `inSoftware`: there is no GPU behind it. */
export type Renderer = { inSoftware: boolean; draw(frame: Frame): void };

export type RendererHooks = {
  /** Something has become ready that the last frame lacked. */
  redraw(): void;
  contextLost(): void;
};

/** null where the browser has no WebGL2. */
export function createRenderer(canvas: HTMLCanvasElement, hooks: RendererHooks): Renderer | null {
  // Every edge is smoothed in its shader, so multisampling would only cost.
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) return null;
  let painters: { scene: ScenePainter; board: BoardPainter } | null = null;

  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser never restores it.
    event.preventDefault();
    painters = null;
    hooks.contextLost();
  });
  canvas.addEventListener("webglcontextrestored", hooks.redraw);

  const driver = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return {
    inSoftware: /swiftshader|llvmpipe|basic render/i.test(gl.getParameter(driver)),
    draw(frame: Frame): void {
      if (gl.isContextLost()) return;
      painters ??= { scene: new ScenePainter(gl, hooks.redraw), board: new BoardPainter(gl, hooks.redraw) };
      if (canvas.width !== frame.width) canvas.width = frame.width;
      if (canvas.height !== frame.height) canvas.height = frame.height;
      painters.scene.draw(frame);
      if (frame.boards.length > 0) painters.board.draw(frame);
    },
  };
}
