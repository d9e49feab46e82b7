// The parts of the game's screen that only a game with goals downloads.
import { describeGoalCell } from "./cell-words.ts";
import { GoalStrip } from "./goal-strip.tsx";
import { rewordForGoals } from "./notice-words.ts";

export const IN_PLAY = { GoalStrip, describeGoalCell, rewordForGoals } as const;
