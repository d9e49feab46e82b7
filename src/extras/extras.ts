// The extras: the parts of the simulation that a plain game never runs, and that are downloaded for the other games.
// Each is imported as `#extra/PATH` where it is used. In Node that is simply `src/PATH`, and in a browser it is slots.ts.
export { createBot } from "../bot/index.ts";
export { CAMPAIGN } from "../content/campaign/index.ts";
export { RIDDLES } from "../content/riddles.ts";
export { ATTACKS, liftBlindfold } from "../ecs/attacks.ts";
export { dragSystem } from "../ecs/systems/drag.ts";
export { headStartSystem } from "../ecs/systems/head-start.ts";
export { stageIsDue, stageSystem } from "../ecs/systems/stages.ts";
export { twistSystem } from "../ecs/systems/twists.ts";
export { joinHistories, mayCompletePair, remember, undoOrRedo } from "../match/board/history.ts";
export { lookingAhead } from "../match/board/outlook.ts";
export { raceAgainst } from "../match/race.ts";
export { strikeOn, targetOf } from "../match/referee/attacks.ts";
export { ComputerPlayer } from "../match/sources/computer-player.ts";
export { RecordedPlayer } from "../match/sources/recorded-player.ts";
export { arrangeAroundPainted } from "../rules/deal-mixed.ts";
export { dealingFullSet } from "../rules/full-set.ts";
export { dealingWithGoals, rearrangingWithGoals } from "../rules/goals/deal.ts";
export { goalRuleset } from "../rules/goals/ruleset.ts";
export { GOALS } from "../rules/goals/table.ts";
export { growing } from "../rules/growth.ts";
export { judging } from "../rules/judge.ts";
export { pushRuleset } from "../rules/push/ruleset.ts";
