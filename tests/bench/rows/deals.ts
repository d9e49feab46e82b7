// Dealing 1,600 tiles beside dealing 144, for every way of sliding. It runs in Node.
import { deal, SHIFT_NAMES, type Shift } from "../../../src/rules/index.ts";
import { type Figure, interleaved, processorMs, rounded } from "../figures.ts";

const ROUNDS = 5;

function dealMs(rows: number, cols: number, shift: Shift, count: number): number {
  const shape = new Array(rows).fill("?".repeat(cols)).join("/");
  const dealAll = (): void => {
    for (let seed = 0; seed < count; seed++) deal({ shape, kinds: 25, shift, seed: String(seed) });
  };
  return processorMs(dealAll) / count;
}

export async function* deals(): AsyncGenerator<Figure> {
  const figures: Figure[] = [];
  for (const shift of SHIFT_NAMES) {
    const [small, large] = await interleaved(ROUNDS, [() => dealMs(9, 16, shift, 40), () => dealMs(40, 40, shift, 2)]);
    const detail = `${rounded(large)} ms against ${rounded(small)} ms, shift ${shift}`;
    figures.push({ what: "Dealing 1,600 tiles beside 144", value: large / small, unit: "×", atMost: 40, detail });
  }
  yield figures[0];
  const [worst] = figures.toSorted((first, second) => second.value - first.value);
  yield { ...worst, what: "The same, with the worst of the 13 shifts" };
}
