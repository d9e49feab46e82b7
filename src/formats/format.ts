// What every stored format has in common: a tag, a version, and a check of the whole value before any of it is used.

import * as v from "valibot";
import { nameFits } from "../model/names.ts";
import type { DataProblem } from "../model/records.ts";
import { countSchema, countUpTo } from "../model/schemas/basics.ts";

export type Format<T> = Readonly<{
  name: string;
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** For each older version, a schema that turns its data into that of the next one. */
  upgrades?: Readonly<Record<number, v.GenericSchema<unknown, unknown>>>;
  /** Such a value is large and seldom read, so it is not kept in memory. */
  bulky?: true;
}>;

export class DataError extends Error {
  readonly problem: DataProblem;

  constructor(problem: DataProblem) {
    super(`The data was refused: ${JSON.stringify(problem)}`);
    this.name = "DataError";
    this.problem = problem;
  }
}

export const idSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/));
/** A moment in ms since 1970, up to the latest that a Date can show. */
export const momentSchema = countUpTo(8.64e15);
export const nameSchema = v.pipe(v.string(), v.check(nameFits));

const envelopeSchema = v.looseObject({ format: v.string(), version: v.pipe(countSchema, v.minValue(1)) });

function tagOf(format: Format<unknown>): string {
  return `lianliankan-${format.name}`;
}

/** Adds the format's tag and its current version to a value that is about to be stored. */
export function stamp<T>(format: Format<T>, value: T): object {
  return { format: tagOf(format), version: format.version, ...value };
}

export function isStamped(format: Format<unknown>, data: unknown): data is v.InferOutput<typeof envelopeSchema> {
  return v.is(envelopeSchema, data) && data.format === tagOf(format);
}

function parse<T>(format: Format<unknown>, schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const where = [format.name, v.getDotPath(parsed.issues[0])].filter(Boolean).join(".");
  throw new DataError({ code: "invalid", where: where.slice(0, 80) });
}

/** Upgrades stamped data to the current version and checks it, or throws a DataError. */
export function open<T>(format: Format<T>, data: unknown): T {
  if (!isStamped(format, data)) throw new DataError({ code: "foreign" });
  if (data.version > format.version) throw new DataError({ code: "newer" });
  let upgraded: unknown = data;
  for (let version = data.version; version < format.version; version++) {
    const upgrade = format.upgrades?.[version];
    if (upgrade) upgraded = parse(format, upgrade, upgraded);
  }
  return parse(format, format.schema, upgraded);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new DataError({ code: "unreadable" });
  }
}
