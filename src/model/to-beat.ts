// A friend's result, which a link brings along with its deal.

/** With a `rankedMs` it is the time that has to be beaten, and otherwise the score. `name` may be empty. */
export type ToBeat = Readonly<{ name: string; rankedMs?: number; score: number; bestCombo: number }>;
