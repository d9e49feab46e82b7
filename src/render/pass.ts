// One shader program with its vertex data: one draw call.
import {
  type BufferInfo,
  createProgramInfo,
  createVertexArrayInfo,
  type ProgramInfo,
  setUniforms,
  type VertexArrayInfo,
} from "twgl.js";
import atlas from "../../shaders/atlas.glsl?raw";
import common from "../../shaders/common.glsl?raw";

export type Uniforms = Readonly<Record<string, number | readonly number[] | WebGLTexture>>;

/** Every attribute is a vec4. With `verticesEach`, a record is an instance; without, a vertex of a triangle. */
export type PassOptions = Readonly<{ vertex: string; fragment: string; attributes?: string[]; verticesEach?: number }>;

/** LINEAR and CLAMP_TO_EDGE, as numbers: a browser without WebGL must still load this module. */
export const SMOOTH = { minMag: 0x2601, wrap: 0x812f };

const FLOAT_BYTES = 4;

export class Pass {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: ProgramInfo;
  readonly #buffer: WebGLBuffer;
  readonly #vertexArray: VertexArrayInfo;
  readonly #recordSize: number;
  readonly #verticesEach: number;
  #data = new Float32Array(1024);
  #length = 0;

  constructor(gl: WebGL2RenderingContext, { vertex, fragment, attributes = [], verticesEach = 0 }: PassOptions) {
    const sources = [vertex, fragment].map((source) => `#version 300 es\n${common}\n${atlas}\n${source}`);
    let failure = "";
    const program = createProgramInfo(gl, sources, (message: string) => {
      failure += message;
    });
    if (!program) throw new Error(`A shader did not compile: ${failure}`);
    this.#gl = gl;
    this.#program = program;
    this.#buffer = gl.createBuffer();
    this.#recordSize = attributes.length * 4;
    this.#verticesEach = verticesEach;
    const layout = { buffer: this.#buffer, numComponents: 4, type: gl.FLOAT, stride: this.#recordSize * FLOAT_BYTES };
    const divisor = verticesEach > 0 ? 1 : 0;
    const attribs = attributes.map((name, index) => [name, { ...layout, divisor, offset: index * 4 * FLOAT_BYTES }]);
    const buffers: BufferInfo = { numElements: 0, attribs: Object.fromEntries(attribs) };
    this.#vertexArray = createVertexArrayInfo(gl, program, buffers);
  }

  /** Adds one attribute of a record. */
  put(x: number, y: number, z: number, w: number): this {
    if (this.#length === this.#data.length) {
      const grown = new Float32Array(this.#length * 2);
      grown.set(this.#data);
      this.#data = grown;
    }
    const data = this.#data;
    data[this.#length++] = x;
    data[this.#length++] = y;
    data[this.#length++] = z;
    data[this.#length++] = w;
    return this;
  }

  /** Draws the records put since the last draw. A pass without attributes draws once. */
  draw(...uniforms: Uniforms[]): void {
    const gl = this.#gl;
    const records = this.#recordSize === 0 ? 1 : this.#length / this.#recordSize;
    if (records === 0) return;
    gl.useProgram(this.#program.program);
    gl.bindVertexArray(this.#vertexArray.vertexArrayObject ?? null);
    setUniforms(this.#program, uniforms);
    if (this.#length > 0) {
      gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
      gl.bufferData(gl.ARRAY_BUFFER, this.#data, gl.DYNAMIC_DRAW, 0, this.#length);
    }
    const each = this.#verticesEach;
    if (each === 0) gl.drawArrays(gl.TRIANGLES, 0, records);
    else gl.drawArraysInstanced(each === 4 ? gl.TRIANGLE_STRIP : gl.TRIANGLES, 0, each, records);
    this.#length = 0;
  }
}
