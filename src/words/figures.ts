// Times, dates and scores as text.

/** As m:ss. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** As m:ss.t, with the language's own decimal sign. */
export function preciseTime(language: string, ms: number): string {
  return clockTime(ms) + decimalText(language, (Math.floor(ms / 100) % 10) / 10).slice(1);
}

/** A date is a calendar day, which JavaScript takes for midnight in UTC. */
export function dateText(language: string, date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(language, { ...parts, timeZone: "UTC" });
}

/** With the language's own decimal sign. */
export function decimalText(language: string, value: number, digits = 1): string {
  return value.toLocaleString(language, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  });
}

/** A score made with relaxed combos is marked with ◇. */
export function markedScore({ score, relaxed }: { score: number; relaxed: boolean }): string {
  return relaxed ? `${score} ◇` : String(score);
}
