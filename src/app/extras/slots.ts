// What every `#extra/` import leads to in a browser, as `imports` in package.json says. The slots are empty until
// download.ts fills them, and an import always sees the present value of an exported variable.
import type * as Code from "./extras.ts";

export let ATTACKS: typeof Code.ATTACKS;
export let ComputerPlayer: typeof Code.ComputerPlayer;
export let GOALS: typeof Code.GOALS;
export let RecordedPlayer: typeof Code.RecordedPlayer;
export let arrangeAroundPainted: typeof Code.arrangeAroundPainted;
export let createBot: typeof Code.createBot;
export let dealingFullSet: typeof Code.dealingFullSet;
export let dealingWithGoals: typeof Code.dealingWithGoals;
export let dragSystem: typeof Code.dragSystem;
export let goalRuleset: typeof Code.goalRuleset;
export let headStartSystem: typeof Code.headStartSystem;
export let judging: typeof Code.judging;
export let liftBlindfold: typeof Code.liftBlindfold;
export let pushRuleset: typeof Code.pushRuleset;
export let raceAgainst: typeof Code.raceAgainst;
export let rearrangingWithGoals: typeof Code.rearrangingWithGoals;
export let strikeOn: typeof Code.strikeOn;
export let targetOf: typeof Code.targetOf;
export let twistSystem: typeof Code.twistSystem;

export function fillSlots(code: typeof Code): void {
  ({
    ATTACKS,
    ComputerPlayer,
    GOALS,
    RecordedPlayer,
    arrangeAroundPainted,
    createBot,
    dealingFullSet,
    dealingWithGoals,
    dragSystem,
    goalRuleset,
    headStartSystem,
    judging,
    liftBlindfold,
    pushRuleset,
    raceAgainst,
    rearrangingWithGoals,
    strikeOn,
    targetOf,
    twistSystem,
  } = code);
}
