// The entry point of drawing, and the owner of the WebGL context. Everything on the GPU can be rebuilt from a frame, so
// recovering from a lost context only means creating the painters again.
import { BoardPainter } from "./board/board-painter.ts";
import { ChangeDetector } from "./change-detector.ts";
import type { Art, Frame, RenderSettings } from "./frame.ts";
import { FrameUniforms } from "./frame-uniforms.ts";
import { ScenePainter } from "./scene/scene-painter.ts";
import { ShowLoader } from "./show/show-loader.ts";

export type Renderer = {
  /** True when the browser emulates WebGL on the CPU. */
  inSoftware: boolean;
  draw(frame: Frame): void;
  /** Compiles the shaders and starts painting the frame's textures, but leaves the canvas as it is. */
  prepare(frame: Frame): void;
  /** The first frame that has a board and a theme starts painting the faces, and a lost context takes them away. */
  hasFaces(art: Art | null): boolean;
};

export type RendererHooks = {
  /** Asks for another frame, because a texture has finished painting or the context has been restored. */
  redraw(): void;
  contextLost(): void;
};

/** `settings` are those of the last frame drawn, or null to make the next frame treat its settings as new. */
type Painters = {
  uniforms: FrameUniforms;
  scene: ScenePainter;
  board: BoardPainter;
  show: ShowLoader;
  settings: RenderSettings | null;
};

function createPainters(gl: WebGL2RenderingContext, redraw: () => void): Painters {
  // Apple's GPUs take a flat varying from a triangle's first vertex, and emulate WebGL's last one slowly.
  // The shaders give every vertex of a triangle the same value, so either will do.
  const provoking = gl.getExtension("WEBGL_provoking_vertex");
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  const uniforms = new FrameUniforms(gl);
  const [scene, board] = [new ScenePainter(gl, uniforms, redraw), new BoardPainter(gl, uniforms, redraw)];
  return { uniforms, scene, board, show: new ShowLoader(gl, redraw), settings: null };
}

/** Returns null if the browser has no WebGL2. */
export function createRenderer(canvas: HTMLCanvasElement, hooks: RendererHooks): Renderer | null {
  // The shaders antialias every edge themselves, so multisampling would cost time and gain nothing.
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) return null;
  let painters: Painters | null = null;
  const preparedSettings = new ChangeDetector();

  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser never restores the context.
    event.preventDefault();
    painters = null;
    hooks.contextLost();
  });
  canvas.addEventListener("webglcontextrestored", hooks.redraw);

  function onTexturePainted(): void {
    if (painters) painters.settings = null;
    hooks.redraw();
  }

  const driver = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return {
    inSoftware: /swiftshader|llvmpipe|basic render/i.test(gl.getParameter(driver)),
    hasFaces: (art) => painters?.board.hasFaces(art) === true,
    prepare(frame: Frame): void {
      if (gl.isContextLost()) return;
      painters ??= createPainters(gl, onTexturePainted);
      painters.scene.requestMountains(frame.settings);
      painters.board.prepare(frame, preparedSettings.changed(frame.settings, painters));
      painters.settings = null;
    },
    draw(frame: Frame): void {
      if (gl.isContextLost()) return;
      painters ??= createPainters(gl, onTexturePainted);
      const { uniforms, scene, board, show } = painters;
      const { settings } = frame;
      const settingsChanged = settings !== painters.settings;
      painters.settings = settings;
      if (settingsChanged && canvas.width !== settings.width) canvas.width = settings.width;
      if (settingsChanged && canvas.height !== settings.height) canvas.height = settings.height;
      show.follow(frame);
      board.prepare(frame, settingsChanged);
      const showing = show.painter?.prepare(frame, uniforms) === true;
      // Outside a Festival a frame has ten draw calls. If the show needs the last of them, the background waits.
      // After a change of size the background can't, so the show sits that frame out.
      const crowded = showing && !frame.boards[0].hud.festival.active && board.usesEveryCall;
      scene.prepare(frame, settingsChanged, crowded);
      uniforms.upload();
      scene.repaint();
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
      scene.draw(settings);
      board.drawPanels(frame);
      if (!(crowded && settingsChanged)) show.painter?.draw();
      board.drawPieces(frame);
    },
  };
}
