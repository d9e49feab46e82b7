// Reports whether any of a list of values differs from the last call, so that work which depends only on them is not
// repeated.

export class ChangeDetector {
  #values: readonly unknown[] | null = null;

  changed(...values: unknown[]): boolean {
    const before = this.#values;
    this.#values = values;
    return !before || values.some((value, index) => value !== before[index]);
  }
}
