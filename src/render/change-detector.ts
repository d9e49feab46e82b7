// Tells when any of some values has changed, so that work which depends only on them is done once.

export class ChangeDetector {
  #values: readonly unknown[] | null = null;

  changed(...values: unknown[]): boolean {
    const before = this.#values;
    this.#values = values;
    return !before || values.some((value, index) => value !== before[index]);
  }
}
