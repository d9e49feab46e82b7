// Reads a campaign level's map, as a plan to deal and as rules to play by.

import type { CampaignLevel } from "../content/campaign/level.ts";
import type { BoardPlan, Rules } from "../model/game.ts";
import { isLit } from "../rules/index.ts";

const WAVE_MS = 30_000;

function redrawn({ map }: CampaignLevel, draw: (mark: string, row: number, col: number) => string): string {
  return map.map((line, row) => [...line].map((mark, col) => draw(mark, row, col)).join("")).join("\n");
}

function mapOf(level: CampaignLevel, marked: (mark: string, row: number, col: number) => boolean): string {
  const text = redrawn(level, (mark, row, col) => (marked(mark, row, col) ? "*" : "."));
  return text.includes("*") ? text : "";
}

export function levelPlan(level: CampaignLevel): BoardPlan {
  const shape = redrawn(level, (mark) => ("?*~".includes(mark) ? "?" : mark === "#" ? "#" : "."));
  return {
    shape,
    ice: mapOf(level, (mark) => mark === "*"),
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

export function levelRules(level: CampaignLevel): Pick<Rules, "stock" | "rewards" | "stages" | "twist"> {
  const { hint = 0, shuffle = 0, bomb = 0, hourglass = 0 } = level.stock ?? {};
  const waves = [...new Set(level.map.join("").match(/\d/g))].sort();
  return {
    stock: { hint: hint + 1, shuffle: shuffle + 1, bomb, hourglass },
    rewards: level.rewards ?? ["hint", "shuffle"],
    stages: waves.map((wave) => ({
      shape: redrawn(level, (mark) => (mark === wave ? "?" : ".")),
      kinds: level.kinds,
      shift: "none",
      fresh: false,
      timeMs: WAVE_MS,
    })),
    twist: level.hidden?.twist ?? null,
  };
}
