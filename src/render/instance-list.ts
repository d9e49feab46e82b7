// A growable list of per-instance vertex attributes, kept in main memory until a pass uploads it.

export class InstanceList {
  #data = new Float32Array(256);
  #length = 0;

  /** The floats written since the last `clear`. This is a view, which later writes invalidate. */
  get floats(): Float32Array {
    return this.#data.subarray(0, this.#length);
  }

  clear(): void {
    this.#length = 0;
  }

  /** Appends one vec4 attribute. An instance is complete when each of its pass's attributes has been put, in order. */
  put(x: number, y: number, z: number, w: number): this {
    this.#reserve(4);
    const data = this.#data;
    data[this.#length++] = x;
    data[this.#length++] = y;
    data[this.#length++] = z;
    data[this.#length++] = w;
    return this;
  }

  append({ floats }: InstanceList): void {
    this.#reserve(floats.length);
    this.#data.set(floats, this.#length);
    this.#length += floats.length;
  }

  #reserve(count: number): void {
    if (this.#length + count <= this.#data.length) return;
    const grown = new Float32Array(2 * (this.#length + count));
    grown.set(this.#data);
    this.#data = grown;
  }
}
