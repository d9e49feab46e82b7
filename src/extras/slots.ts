// What every `#extra/` import leads to in a browser, as `imports` in package.json says. The slots are empty until
// download.ts fills them, and an import always sees the present value of an exported variable.
import type * as Code from "./extras.ts";

export let arrangeAroundPainted: typeof Code.arrangeAroundPainted;
export let ATTACKS: typeof Code.ATTACKS;
export let CAMPAIGN: typeof Code.CAMPAIGN;
export let ComputerPlayer: typeof Code.ComputerPlayer;
export let createBot: typeof Code.createBot;
export let dealingFullSet: typeof Code.dealingFullSet;
export let dealingWithGoals: typeof Code.dealingWithGoals;
export let dragSystem: typeof Code.dragSystem;
export let goalRuleset: typeof Code.goalRuleset;
export let GOALS: typeof Code.GOALS;
export let growing: typeof Code.growing;
export let headStartSystem: typeof Code.headStartSystem;
export let joinHistories: typeof Code.joinHistories;
export let judging: typeof Code.judging;
export let liftBlindfold: typeof Code.liftBlindfold;
export let lookingAhead: typeof Code.lookingAhead;
export let mayCompletePair: typeof Code.mayCompletePair;
export let pushRuleset: typeof Code.pushRuleset;
export let raceAgainst: typeof Code.raceAgainst;
export let rearrangingWithGoals: typeof Code.rearrangingWithGoals;
export let RecordedPlayer: typeof Code.RecordedPlayer;
export let remember: typeof Code.remember;
export let RIDDLES: typeof Code.RIDDLES;
export let stageIsDue: typeof Code.stageIsDue;
export let stageSystem: typeof Code.stageSystem;
export let strikeOn: typeof Code.strikeOn;
export let targetOf: typeof Code.targetOf;
export let twistSystem: typeof Code.twistSystem;
export let undoOrRedo: typeof Code.undoOrRedo;

export function fillSlots(code: typeof Code): void {
  ({
    arrangeAroundPainted,
    ATTACKS,
    CAMPAIGN,
    ComputerPlayer,
    createBot,
    dealingFullSet,
    dealingWithGoals,
    dragSystem,
    goalRuleset,
    GOALS,
    growing,
    headStartSystem,
    joinHistories,
    judging,
    liftBlindfold,
    lookingAhead,
    mayCompletePair,
    pushRuleset,
    raceAgainst,
    rearrangingWithGoals,
    RecordedPlayer,
    remember,
    RIDDLES,
    stageIsDue,
    stageSystem,
    strikeOn,
    targetOf,
    twistSystem,
    undoOrRedo,
  } = code);
}
