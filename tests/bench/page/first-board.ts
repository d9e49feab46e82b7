// Runs in the page. The least that opens a board with twgl: it fetches the theme, paints the faces that the address
// names on one texture, and draws 144 tiles in one call.
import { createProgramInfo, createTexture } from "twgl.js";
import { unpackFaces } from "../../../src/content/packed-faces.ts";

const [COLS, ROWS] = [9, 16];

const vertexFor = (faces: number): string => `#version 300 es
out vec2 v_uv;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 cell = vec2(gl_InstanceID % ${COLS}, gl_InstanceID / ${COLS});
  v_uv = (corner + vec2(gl_InstanceID % ${faces}, 0)) / vec2(${faces}, 1);
  gl_Position = vec4((cell + corner) / vec2(${COLS}, -${ROWS}) * 2.0 + vec2(-1, 1), 0, 1);
}`;

const FRAGMENT = `#version 300 es
precision mediump float;
uniform sampler2D u_picture;
in vec2 v_uv;
out vec4 o_colour;
void main() {
  o_colour = texture(u_picture, v_uv);
}`;

async function decoded(svg: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

async function openBoard(): Promise<void> {
  const wanted = new URLSearchParams(location.search).getAll("face").map(Number);
  const side = Math.floor((innerWidth * devicePixelRatio) / COLS);
  const canvas = Object.assign(document.createElement("canvas"), { width: COLS * side, height: ROWS * side });
  canvas.style.width = "100%";
  document.body.append(canvas);
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  const sheet = Object.assign(document.createElement("canvas"), { width: wanted.length * side, height: side });
  const context = sheet.getContext("2d", { willReadFrequently: true });
  if (!gl || !context) throw new Error("The browser gave no context.");
  gl.useProgram(createProgramInfo(gl, [vertexFor(wanted.length), FRAGMENT]).program);

  const theme = await fetch(document.querySelector<HTMLLinkElement>("link[as=fetch]")?.href ?? "");
  const faces = unpackFaces(await theme.json()).filter((_, index) => wanted.includes(index));
  const images = await Promise.all(faces.map(({ svg }) => decoded(svg)));
  for (const [slot, image] of images.entries()) context.drawImage(image, slot * side, 0, side, side);
  createTexture(gl, { src: sheet, minMag: gl.LINEAR, wrap: gl.CLAMP_TO_EDGE });
  gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, COLS * ROWS);
  document.body.dataset.screen = "playing";
}

void openBoard();
