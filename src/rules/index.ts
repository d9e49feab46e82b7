// The rules of the game: pure, deterministic, and runnable in Node.
export * from "./arrange.ts";
export * from "./board.ts";
export * from "./board-text.ts";
export * from "./deal.ts";
export * from "./growth.ts";
export * from "./job.ts";
export * from "./judge.ts";
export * from "./limits.ts";
export * from "./links.ts";
export * from "./moves.ts";
export * from "./play.ts";
export * from "./problem.ts";
export * from "./random.ts";
export * from "./score.ts";
export * from "./shifts.ts";
export * from "./solver.ts";
export * from "./twists.ts";
