// Owns the GL context. All that it holds can be made again from a frame, so a lost context only means building the painters again.
import { BoardPainter } from "./board/board-painter.ts";
import type { Frame, RenderSettings } from "./frame.ts";
import { Moment } from "./moment.ts";
import { ScenePainter } from "./scene/scene-painter.ts";

/** `inSoftware`: there is no GPU behind it. */
export type Renderer = { inSoftware: boolean; draw(frame: Frame): void };

export type RendererHooks = {
  /** Something has become ready that the last frame lacked. */
  redraw(): void;
  contextLost(): void;
};

/** `staging` is the one that they have been fitted to. */
type Painters = { moment: Moment; scene: ScenePainter; board: BoardPainter; staging: RenderSettings | null };

function createPainters(gl: WebGL2RenderingContext, redraw: () => void): Painters {
  const moment = new Moment(gl);
  const [scene, board] = [new ScenePainter(gl, moment, redraw), new BoardPainter(gl, moment, redraw)];
  return { moment, scene, board, staging: null };
}

/** null where the browser has no WebGL2. */
export function createRenderer(canvas: HTMLCanvasElement, hooks: RendererHooks): Renderer | null {
  // Every edge is smoothed in its shader, so multisampling would only cost.
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) return null;
  let painters: Painters | null = null;

  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser never restores it.
    event.preventDefault();
    painters = null;
    hooks.contextLost();
  });
  canvas.addEventListener("webglcontextrestored", hooks.redraw);

  function painted(): void {
    if (painters) painters.staging = null;
    hooks.redraw();
  }

  const driver = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return {
    inSoftware: /swiftshader|llvmpipe|basic render/i.test(gl.getParameter(driver)),
    draw(frame: Frame): void {
      if (gl.isContextLost()) return;
      painters ??= createPainters(gl, painted);
      const { moment, scene, board } = painters;
      const { staging } = frame;
      const renewed = staging !== painters.staging;
      painters.staging = staging;
      if (renewed && canvas.width !== staging.width) canvas.width = staging.width;
      if (renewed && canvas.height !== staging.height) canvas.height = staging.height;
      scene.prepare(frame, renewed);
      board.prepare(frame, renewed);
      moment.upload();
      scene.repaint();
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
      scene.draw(staging);
      board.draw(frame);
    },
  };
}
