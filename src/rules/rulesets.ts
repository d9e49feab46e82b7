// The rulesets that a player can choose between.
import { pushRuleset } from "#extra/rules/push/ruleset.ts";
import { linkRuleset } from "./link/ruleset.ts";
import type { Ruleset } from "./ruleset.ts";

export const RULE_NAMES = ["link", "push"] as const;

/** A plan and a game's rules name their rule only where it is not the link rule, as they did before there were two. */
export type OtherRule = "push";

export function rulesetFor(rule: OtherRule | undefined): Ruleset {
  return rule ? pushRuleset : linkRuleset;
}
