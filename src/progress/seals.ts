// The progress towards each seal. It keeps only the games that decide it, so they can be added in any order and any
// number of times, and the same game always turns out to be the one that earned the seal.
import type { SealName } from "../content/seals.ts";
import { SEAL_NAMES } from "../content/seals.ts";
import type { Result } from "../model/records.ts";
import { streaksOf } from "./calendar.ts";
import { dailyResult } from "./daily.ts";
import { earlierFirst } from "./order.ts";
import type { SealRule } from "./seal-rules.ts";
import { SEAL_RULES } from "./seal-rules.ts";
import type { Chronicle, Mark, Summary } from "./summary.ts";

export type SealProgress = Readonly<{
  name: SealName;
  rule: SealRule;
  /** The best figure so far, or how many things have been collected. It is null before any game has counted. */
  value: number | null;
  /** From 0 to 1. */
  part: number;
  /** The result that earned it. A streak that ended long ago has only its last day, at noon UTC. */
  earned: Readonly<{ id: string | null; at: number }> | null;
}>;

const NOON_MS = 12 * 60 * 60 * 1000;

function partOf({ kind, goal }: SealRule, value: number): number {
  return Math.min(1, kind === "time" ? goal / value : value / goal);
}

function marksWith(rule: SealRule, marks: readonly Mark[], results: readonly Result[]): readonly Mark[] {
  if (rule.kind === "streak") return marks;
  const added = results.flatMap((result): Mark[] => {
    const value = rule.kind === "collection" ? rule.item(result) : rule.figure(result);
    return value ? [{ id: result.id, at: result.at, value }] : [];
  });
  if (added.length === 0) return marks;
  const all = [...marks, ...added].sort(earlierFirst);
  if (rule.kind !== "collection") {
    const part = ({ value }: Mark): number => partOf(rule, Number(value));
    return [all.reduce((best, mark) => (part(mark) > part(best) ? mark : best))];
  }
  const firsts = new Map<Mark["value"], Mark>();
  for (const mark of all) if (!firsts.has(mark.value)) firsts.set(mark.value, mark);
  return [...firsts.values()].slice(0, rule.goal);
}

export function sealMarksWith(marks: Chronicle["seals"], results: readonly Result[]): Chronicle["seals"] {
  return Object.fromEntries(SEAL_NAMES.map((name) => [name, marksWith(SEAL_RULES[name], marks[name] ?? [], results)]));
}

function streakProgress({ wonDates, highlights }: Summary, goal: number): Pick<SealProgress, "value" | "earned"> {
  let longest = 0;
  for (const [date, days] of streaksOf(wonDates)) {
    longest = Math.max(longest, days);
    if (days < goal) continue;
    return { value: goal, earned: { id: dailyResult(highlights, date)?.id ?? null, at: Date.parse(date) + NOON_MS } };
  }
  return { value: longest, earned: null };
}

function markedProgress(rule: SealRule, marks: readonly Mark[]): Pick<SealProgress, "value" | "earned"> {
  const last = marks.at(-1);
  if (!last) return { value: null, earned: null };
  const value = rule.kind === "collection" ? marks.length : Number(last.value);
  return { value, earned: partOf(rule, value) === 1 ? { id: last.id, at: last.at } : null };
}

/** `waiting` are the results that the summary's chronicle may not have taken in yet. */
export function sealProgress(summary: Summary, waiting: readonly Result[] = []): SealProgress[] {
  const marks = sealMarksWith(summary.chronicle.seals, waiting);
  return SEAL_NAMES.map((name) => {
    const rule = SEAL_RULES[name];
    const progress = rule.kind === "streak" ? streakProgress(summary, rule.goal) : markedProgress(rule, marks[name]);
    return { name, rule, ...progress, part: progress.value ? partOf(rule, progress.value) : 0 };
  });
}
