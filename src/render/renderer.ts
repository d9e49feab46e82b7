// The entry point of drawing, and the owner of the WebGL context. Everything on the GPU can be rebuilt from a frame, so
// recovering from a lost context only means creating the painters again.
import { BoardPainter } from "./board/board-painter.ts";
import { ChangeDetector } from "./change-detector.ts";
import type { Art, Frame, RenderSettings } from "./frame.ts";
import { FrameUniforms } from "./frame-uniforms.ts";
import { RenderTarget } from "./render-target.ts";
import { ScenePainter } from "./scene/scene-painter.ts";
import { ShowLoader } from "./show/show-loader.ts";

export type Renderer = {
  /** True when the browser emulates WebGL on the CPU. */
  inSoftware: boolean;
  draw(frame: Frame): void;
  /**
   * Starts painting the frame's faces, and draws it where nobody sees. A driver finishes compiling a shader only when
   * it is first used, and this lets it do so while the page is busy with other things.
   */
  prepare(frame: Frame): void;
  /** The first frame that has a board and a theme starts painting the faces, and a lost context takes them away. */
  hasFaces(art: Art | null): boolean;
  /** The first frame on the canvas starts painting them. */
  hasMountains(): boolean;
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
  unseen: RenderTarget;
  settings: RenderSettings | null;
};

function createPainters(gl: WebGL2RenderingContext, redraw: () => void): Painters {
  // Apple's GPUs take a flat varying from a triangle's first vertex, and emulate WebGL's last one slowly.
  // The shaders give every vertex of a triangle the same value, so either will do.
  const provoking = gl.getExtension("WEBGL_provoking_vertex");
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  const uniforms = new FrameUniforms(gl);
  const [scene, board] = [new ScenePainter(gl, uniforms, redraw), new BoardPainter(gl, uniforms, redraw)];
  const [show, unseen] = [new ShowLoader(gl, redraw), new RenderTarget(gl, "u_unseen")];
  return { uniforms, scene, board, show, unseen, settings: null };
}

/** Returns null if the browser has no WebGL2. */
export function createRenderer(canvas: HTMLCanvasElement, hooks: RendererHooks): Renderer | null {
  // The shaders antialias every edge themselves, so multisampling would cost time and gain nothing.
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) return null;
  let painters: Painters | null = null;
  const preparedInputs = new ChangeDetector();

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

  function paint(frame: Frame, onCanvas: boolean): void {
    if (!gl || gl.isContextLost()) return;
    painters ??= createPainters(gl, onTexturePainted);
    const { uniforms, scene, board, show } = painters;
    const { settings } = frame;
    const settingsChanged = settings !== painters.settings;
    painters.settings = onCanvas ? settings : null;
    if (settingsChanged && onCanvas) {
      if (canvas.width !== settings.width) canvas.width = settings.width;
      if (canvas.height !== settings.height) canvas.height = settings.height;
      canvas.className = "drawn";
      scene.requestMountains(settings);
    }
    show.follow(frame);
    board.prepare(frame, settingsChanged);
    const showing = show.painter?.prepare(frame, uniforms) === true;
    // Outside a Festival a frame has ten draw calls. If the show needs the last of them, the background waits.
    // After a change of size the background can't, so the show sits that frame out.
    const crowded = showing && !frame.boards[0].hud.festival.active && board.usesEveryCall;
    scene.prepare(frame, settingsChanged, crowded);
    uniforms.upload();
    scene.repaint();
    if (onCanvas) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    } else painters.unseen.bind();
    scene.draw(settings);
    board.drawPanels(frame);
    if (!(crowded && settingsChanged)) show.painter?.draw();
    board.drawPieces(frame);
  }

  const hasFaces = (art: Art | null): boolean => painters?.board.hasFaces(art) === true;
  const driver = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return {
    inSoftware: /swiftshader|llvmpipe|basic render/i.test(gl.getParameter(driver)),
    hasFaces,
    hasMountains: () => painters?.scene.hasMountains === true,
    draw: (frame) => paint(frame, true),
    prepare(frame: Frame): void {
      const { settings, boards } = frame;
      if (painters && !preparedInputs.changed(settings, boards.at(0)?.camera, hasFaces(settings.art))) return;
      paint(frame, false);
      gl.flush();
    },
  };
}
