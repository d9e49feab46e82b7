// Reads numbers that stand in columns of a fixed width, where a hole is only a wider space.

/** The rows with an empty string for each hole, or null if the words are not lined up at even steps. */
export function inColumns(lines: readonly string[]): string[][] | null {
  const rows = lines.map((line) => [...line.matchAll(/\S+/g)]);
  const longest = Math.max(...rows.flat().map(([word]) => word.length));
  const edges = [(word: RegExpExecArray) => word.index + word[0].length, (word: RegExpExecArray) => word.index];
  for (const edgeOf of edges) {
    const places = [...new Set(rows.flat().map(edgeOf))].sort((one, other) => one - other);
    const step = Math.min(...places.slice(1).map((place, index) => place - places[index]));
    if (step <= longest || places.some((place) => (place - places[0]) % step !== 0)) continue;
    return rows.map((words) => {
      const cells: string[] = [];
      for (const word of words) cells[(edgeOf(word) - places[0]) / step] = word[0];
      return Array.from(cells, (cell) => cell ?? "");
    });
  }
  return null;
}
