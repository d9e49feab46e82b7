// One shader program with its vertex data: one draw call.
import { createProgramFromSources, createUniformSetters, setUniforms } from "twgl.js";
import { TEXTURE_UNITS } from "./texture.ts";

export type Uniforms = Readonly<Record<string, number | readonly number[]>>;

/** A record is drawn as one strip of triangles, or as separate quads whose vertices are numbered four by four. */
export type Mesh = Readonly<{ stripVertices: number } | { quads: number }>;

/** Every attribute is a vec4. */
export type PassOptions = Readonly<{ vertex: string; fragment: string; attributes?: string[]; mesh?: Mesh }>;

const FLOAT_BYTES = 4;

export class Pass {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #setters: ReturnType<typeof createUniformSetters>;
  readonly #buffer: WebGLBuffer;
  readonly #vertexArray: WebGLVertexArrayObject;
  readonly #recordSize: number;
  readonly #mesh: Mesh;
  #data = new Float32Array(1024);
  #length = 0;
  #uploaded = false;

  constructor(
    gl: WebGL2RenderingContext,
    { vertex, fragment, attributes = [], mesh = { stripVertices: 4 } }: PassOptions,
  ) {
    let failure = "";
    const errorCallback = (message: string): void => {
      failure += message;
    };
    const program = createProgramFromSources(gl, [vertex, fragment], { attribLocations: attributes, errorCallback });
    if (!program) throw new Error(`A shader did not compile: ${failure}`);
    this.#gl = gl;
    this.#program = program;
    this.#buffer = gl.createBuffer();
    this.#recordSize = attributes.length * 4;
    this.#mesh = mesh;
    this.#setters = createUniformSetters(gl, program);
    this.#vertexArray = gl.createVertexArray();
    gl.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    for (const index of attributes.keys()) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, 4, gl.FLOAT, false, this.#recordSize * FLOAT_BYTES, index * 4 * FLOAT_BYTES);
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

  /** Records stay, and are drawn again, until this is called. */
  clear(): void {
    this.#length = 0;
    this.#uploaded = false;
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

  /** They hold until they are set again. A pass ignores those that its shaders lack. */
  set(uniforms: Uniforms): void {
    this.#gl.useProgram(this.#program);
    setUniforms(this.#setters, uniforms);
  }

  draw(): void {
    if (this.#length === 0) return;
    const gl = this.#gl;
    gl.useProgram(this.#program);
    gl.bindVertexArray(this.#vertexArray);
    if (!this.#uploaded) {
      gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
      gl.bufferData(gl.ARRAY_BUFFER, this.#data, gl.DYNAMIC_DRAW, 0, this.#length);
      this.#uploaded = true;
    }
    const mesh = this.#mesh;
    const records = this.#length / this.#recordSize;
    if ("quads" in mesh) gl.drawElementsInstanced(gl.TRIANGLES, 6 * mesh.quads, gl.UNSIGNED_SHORT, 0, records);
    else gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, mesh.stripVertices, records);
  }

  /** For a pass without attributes, whose shader places each quad by its number. Any vertex array will do. */
  drawQuads(count: number): void {
    this.#gl.useProgram(this.#program);
    this.#gl.drawArrays(this.#gl.TRIANGLES, 0, count * 6);
  }
}
