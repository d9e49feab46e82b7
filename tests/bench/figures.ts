// What a row of the benchmark reports, and the arithmetic that rows share.
import type { Lab } from "./lab.ts";

/** A figure without `atMost` or `atLeast` has no target. `detail` holds what it was worked out from. */
export type Figure = { what: string; value: number; unit?: string; atMost?: number; atLeast?: number; detail?: string };

export type Row = (lab: Lab) => AsyncIterable<Figure> | Iterable<Figure>;

export const rounded = (value: number): number => Number(value.toPrecision(3));

export function meetsTarget({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

export function formatFigure(figure: Figure): string {
  const { what, value, unit = "", atMost, atLeast, detail = "" } = figure;
  const target = atMost !== undefined ? `≤ ${atMost}${unit}` : atLeast !== undefined ? `≥ ${atLeast}${unit}` : "";
  const verdict = target && (meetsTarget(figure) ? "met" : "MISSED");
  const shown = `${rounded(value)}${unit}`;
  return `  ${what.padEnd(50)}${shown.padStart(9)}  ${target.padEnd(10)}${verdict.padEnd(8)}${detail}`.trimEnd();
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Takes the measures by turns, so that a busy spell of the machine falls on all alike. */
export async function interleaved(
  rounds: number,
  measures: ((round: number) => number | Promise<number>)[],
  summary: (values: number[]) => number = median,
): Promise<number[]> {
  const results = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure(round));
  }
  return results.map(summary);
}

/** The processor time that Node spends on some work, in milliseconds. */
export function processorMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
