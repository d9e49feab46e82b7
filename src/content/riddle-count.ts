// How many riddles riddles.ts has. Stored results are checked against this, before any riddle is downloaded.
export const RIDDLE_COUNT = 60;
