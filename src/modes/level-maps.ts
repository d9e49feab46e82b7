// Reads a campaign level's map, as a plan to deal and as rules to play by.

import type { CampaignLevel } from "../content/campaign/level.ts";
import type { BoardPlan, Rules, Stage } from "../model/game.ts";
import { GUESTS_AT_A_TABLE, isLit } from "../rules/index.ts";
import { goalSymbolOf, LANTERN_MARK, LOCK_MARKS, levelGoals } from "./level-goals.ts";

const WAVE_MS = 30_000;

function redrawn({ map }: CampaignLevel, draw: (mark: string, row: number, col: number) => string): string {
  return map.map((line, row) => [...line].map((mark, col) => draw(mark, row, col)).join("")).join("\n");
}

function mapOf(level: CampaignLevel, marked: (mark: string, row: number, col: number) => boolean): string {
  const text = redrawn(level, (mark, row, col) => (marked(mark, row, col) ? "*" : "."));
  return text.includes("*") ? text : "";
}

/** Board text has a lantern as a wall, and a locked tile as a frozen one. */
function symbolOf(mark: string): string {
  if (`?*~${LOCK_MARKS}`.includes(mark)) return "?";
  return mark === "#" || mark === LANTERN_MARK ? "#" : (goalSymbolOf(mark) ?? ".");
}

/** The board refills between one table of guests and the next. */
function refills(level: CampaignLevel): Stage[] {
  const shape = redrawn(level, (mark) => ("#.".includes(symbolOf(mark)) ? "." : "?"));
  const refill = { shape, kinds: level.kinds, shift: level.shift ?? "none", fresh: false, timeMs: 0 };
  return Array.from({ length: Math.ceil((level.guests ?? 1) / GUESTS_AT_A_TABLE) - 1 }, () => refill);
}

export function levelPlan(level: CampaignLevel): BoardPlan {
  return {
    shape: redrawn(level, symbolOf),
    ice: mapOf(level, (mark) => `*${LOCK_MARKS}`.includes(mark)),
    kinds: level.kinds,
    time: level.time,
    shift: level.shift ?? "none",
  };
}

export function levelVeils(level: CampaignLevel): string {
  const centre = { row: (level.map.length - 1) / 2, col: (level.map[0].length - 1) / 2 };
  const dark = (row: number, col: number): boolean =>
    level.hidden?.twist === "lanternlight" && !isLit({ row, col }, [centre]);
  return mapOf(level, (mark, row, col) => mark === "~" || (mark === "?" && dark(row, col)));
}

export function levelRules(level: CampaignLevel): Pick<Rules, "stock" | "rewards" | "stages" | "twist" | "goals"> {
  const { hint = 0, shuffle = 0, bomb = 0, hourglass = 0 } = level.stock ?? {};
  const waves = [...new Set(level.map.join("").match(/\d/g))].sort();
  const rings = waves.map(
    (wave): Stage => ({
      shape: redrawn(level, (mark) => (mark === wave ? "?" : ".")),
      kinds: level.kinds,
      shift: "none",
      fresh: false,
      timeMs: WAVE_MS,
    }),
  );
  const goals = levelGoals(level);
  return {
    stock: { hint: hint + 1, shuffle: shuffle + 1, bomb, hourglass },
    rewards: level.rewards ?? ["hint", "shuffle"],
    stages: [...rings, ...refills(level)],
    twist: level.hidden?.twist ?? null,
    ...(goals && { goals }),
  };
}
