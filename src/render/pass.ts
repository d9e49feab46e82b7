// One shader program with its vertex data, drawn with one draw call.
import { createProgramFromSources, createUniformSetters, setUniforms } from "twgl.js";
import atlas from "../../shaders/atlas.glsl";
import board from "../../shaders/board.glsl";
import common from "../../shaders/common.glsl";
import frameUniforms from "../../shaders/frame-uniforms.glsl";
import { InstanceList } from "./instance-list.ts";
import { TEXTURE_UNITS } from "./texture.ts";

/** Every shader starts with the shared code. With `#include`, each would carry its own copy into the download. */
const PRELUDE = ["#version 300 es", common, frameUniforms, atlas].join("\n");

export type Uniforms = Readonly<Record<string, number | readonly number[]>>;

/** The geometry of one instance: a triangle strip, or separate quads with four consecutive vertex ids each. */
export type Mesh = Readonly<{ stripVertices: number } | { quads: number }>;

/** `vertex` and `fragment` are GLSL sources. Every attribute is a vec4 that advances once per instance. */
export type PassOptions = Readonly<{ vertex: string; fragment: string; attributes?: string[]; mesh?: Mesh }>;

const FLOAT_BYTES = 4;

export class Pass {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #setters: ReturnType<typeof createUniformSetters>;
  readonly #buffer: WebGLBuffer;
  readonly #vertexArray: WebGLVertexArrayObject;
  readonly #floatsPerInstance: number;
  readonly #mesh: Mesh;
  /** Scratch space in which `upload` joins its lists. */
  readonly #joined = new InstanceList();
  #instanceCount = 0;

  constructor(
    gl: WebGL2RenderingContext,
    { vertex, fragment, attributes = [], mesh = { stripVertices: 4 } }: PassOptions,
  ) {
    let failure = "";
    const errorCallback = (message: string): void => {
      failure += message;
    };
    const sources = [`${PRELUDE}\n${board}\n${vertex}`, `${PRELUDE}\n${fragment}`];
    const program = createProgramFromSources(gl, sources, { attribLocations: attributes, errorCallback });
    if (!program) throw new Error(`A shader did not compile: ${failure}`);
    this.#gl = gl;
    this.#program = program;
    this.#buffer = gl.createBuffer();
    this.#floatsPerInstance = attributes.length * 4;
    this.#mesh = mesh;
    this.#setters = createUniformSetters(gl, program);
    this.#vertexArray = gl.createVertexArray();
    gl.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    for (const index of attributes.keys()) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, 4, gl.FLOAT, false, this.#floatsPerInstance * FLOAT_BYTES, index * 4 * FLOAT_BYTES);
      gl.vertexAttribDivisor(index, 1);
    }
    if ("quads" in mesh) {
      const corners = [0, 1, 2, 1, 2, 3];
      const indices = Uint16Array.from({ length: 6 * mesh.quads }, (_, at) => 4 * Math.floor(at / 6) + corners[at % 6]);
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    }
    gl.useProgram(program);
    for (const [sampler, unit] of Object.entries(TEXTURE_UNITS))
      gl.uniform1i(gl.getUniformLocation(program, sampler), unit);
  }

  /** Sends the lists to the GPU, one after the other. Every `draw` draws them until the next upload. */
  upload(lists: readonly InstanceList[]): void {
    if (lists.length !== 1) {
      this.#joined.clear();
      for (const list of lists) this.#joined.append(list);
    }
    const { floats } = lists.length === 1 ? lists[0] : this.#joined;
    this.#instanceCount = floats.length / this.#floatsPerInstance;
    if (floats.length === 0) return;
    this.#gl.bindBuffer(this.#gl.ARRAY_BUFFER, this.#buffer);
    this.#gl.bufferData(this.#gl.ARRAY_BUFFER, floats, this.#gl.DYNAMIC_DRAW);
  }

  /** Uniforms keep their values until they are set again. Those that the shaders do not declare are ignored. */
  setUniforms(uniforms: Uniforms): void {
    this.#gl.useProgram(this.#program);
    setUniforms(this.#setters, uniforms);
  }

  get isEmpty(): boolean {
    return this.#instanceCount === 0;
  }

  draw(): void {
    const count = this.#instanceCount;
    if (count === 0) return;
    const gl = this.#gl;
    gl.useProgram(this.#program);
    gl.bindVertexArray(this.#vertexArray);
    const mesh = this.#mesh;
    if ("quads" in mesh) gl.drawElementsInstanced(gl.TRIANGLES, 6 * mesh.quads, gl.UNSIGNED_SHORT, 0, count);
    else gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, mesh.stripVertices, count);
  }

  /**
   * Draws a pass that has no attributes, whose shader places each quad from `gl_VertexID`. It reads no vertex data,
   * so it does not matter which vertex array is bound.
   */
  drawQuads(count: number): void {
    this.#gl.useProgram(this.#program);
    this.#gl.drawArrays(this.#gl.TRIANGLES, 0, count * 6);
  }
}
