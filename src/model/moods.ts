// The faces that a rival of the campaign can make.
export const MOODS = ["calm", "pleased", "worried", "beaten"] as const;
export type Mood = (typeof MOODS)[number];
