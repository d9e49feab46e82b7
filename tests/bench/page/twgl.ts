// Runs in the page. The scene with as little as twgl allows: textured quads in one buffer, and two draw calls.
// They are batched, not instanced, which is the cheaper way in software.
import { createBufferInfoFromArrays, createProgramInfo, createTexture, setBuffersAndAttributes } from "twgl.js";
import { FACES, registerBaseline } from "./scene.ts";

const VERTEX = `#version 300 es
in vec4 a_point;
out vec2 v_uv;
void main() {
  v_uv = a_point.zw;
  gl_Position = vec4(a_point.xy, 0.0, 1.0);
}`;

const FRAGMENT = `#version 300 es
precision mediump float;
uniform sampler2D u_picture;
in vec2 v_uv;
out vec4 o_colour;
void main() {
  o_colour = textureLod(u_picture, v_uv, 0.0);
}`;

registerBaseline(async ({ canvas, backdrop, sheet, tiles, particles, tileSide, particleSide }) => {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) throw new Error("The browser has no WebGL2.");
  const quads = 1 + tiles.length + particles.length;
  const points = new Float32Array(quads * 16);
  const indices = Array.from({ length: quads }, (_, quad) => [0, 1, 2, 1, 2, 3].map((corner) => quad * 4 + corner));
  const program = createProgramInfo(gl, [VERTEX, FRAGMENT]);
  const buffers = createBufferInfoFromArrays(gl, {
    a_point: { numComponents: 4, data: points, drawType: gl.DYNAMIC_DRAW },
    indices: indices.flat(),
  });
  const backdropTexture = createTexture(gl, { src: backdrop, minMag: gl.NEAREST, wrap: gl.CLAMP_TO_EDGE });
  const sheetTexture = createTexture(gl, {
    src: sheet,
    minMag: gl.LINEAR,
    wrap: gl.CLAMP_TO_EDGE,
    premultiplyAlpha: 1,
  });
  gl.useProgram(program.program);
  setBuffersAndAttributes(gl, program, buffers);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  points.set([-1, 1, 0, 0, 1, 1, 1, 0, -1, -1, 0, 1, 1, -1, 1, 1]);

  const [scaleX, scaleY] = [2 / canvas.width, 2 / canvas.height];
  let length = 0;
  function put(x: number, y: number, side: number, angle: number, slot: number): void {
    const [cos, sin] = [Math.cos(angle) * side, Math.sin(angle) * side];
    for (let corner = 0; corner < 4; corner++) {
      const [across, down] = [(corner & 1) - 0.5, (corner >> 1) - 0.5];
      points[length++] = (x + across * cos - down * sin) * scaleX - 1;
      points[length++] = 1 - (y + across * sin + down * cos) * scaleY;
      points[length++] = (slot + across + 0.5) / (FACES + 1);
      points[length++] = down + 0.5;
    }
  }

  return ({ seconds, flown, fallen, lift }) => {
    length = 16;
    for (const { x, y, slot } of tiles) put(x, y - lift, tileSide, 0, slot);
    for (const { x, y, reachX, reachY, spin } of particles)
      put(x + reachX * flown, y + reachY * flown + fallen, particleSide, spin * seconds, FACES);
    gl.bufferData(gl.ARRAY_BUFFER, points, gl.DYNAMIC_DRAW);
    gl.disable(gl.BLEND);
    gl.bindTexture(gl.TEXTURE_2D, backdropTexture);
    gl.drawElements(gl.TRIANGLES, 6, gl.UNSIGNED_SHORT, 0);
    gl.enable(gl.BLEND);
    gl.bindTexture(gl.TEXTURE_2D, sheetTexture);
    gl.drawElements(gl.TRIANGLES, (quads - 1) * 6, gl.UNSIGNED_SHORT, 6 * Uint16Array.BYTES_PER_ELEMENT);
  };
});
