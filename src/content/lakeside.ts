// What the lanterns earn: sights that arrive in the scenery, and looks that the player may choose.
import type { LeadName } from "../model/preferences.ts";

export type SightName =
  | "boat"
  | "lotus"
  | "bridge"
  | "willows"
  | "teahouse"
  | "cranes"
  | "village"
  | "people"
  | "junk"
  | "tower"
  | "fair"
  | "dragon";

export type BackName = "jade" | "cinnabar" | "porcelain" | "lacquer" | "moon";
export type RibbonName = "gold" | "silk" | "pearls" | "petals" | "rainbow";

export type Sight = Readonly<{ kind: "sight"; name: SightName; lanterns: number }>;

export type Look = Readonly<
  { lanterns: number } & (
    | { kind: "back"; name: BackName }
    | { kind: "ribbon"; name: RibbonName }
    | { kind: "lead"; name: LeadName }
  )
>;

export type Reward = Sight | Look;

export const LOOK_KINDS = ["back", "ribbon", "lead"] as const;

/** In the order in which they come. The first level has 8 pairs. Those that need no lanterns are the usual looks. */
export const REWARDS: readonly Reward[] = [
  { lanterns: 0, kind: "back", name: "jade" },
  { lanterns: 0, kind: "ribbon", name: "gold" },
  { lanterns: 0, kind: "lead", name: "zheng" },
  { lanterns: 8, kind: "sight", name: "boat" },
  { lanterns: 50, kind: "back", name: "cinnabar" },
  { lanterns: 120, kind: "sight", name: "lotus" },
  { lanterns: 220, kind: "ribbon", name: "silk" },
  { lanterns: 350, kind: "sight", name: "bridge" },
  { lanterns: 520, kind: "lead", name: "pipa" },
  { lanterns: 750, kind: "sight", name: "willows" },
  { lanterns: 1000, kind: "back", name: "porcelain" },
  { lanterns: 1350, kind: "sight", name: "teahouse" },
  { lanterns: 1750, kind: "ribbon", name: "pearls" },
  { lanterns: 2200, kind: "sight", name: "cranes" },
  { lanterns: 2800, kind: "lead", name: "dizi" },
  { lanterns: 3500, kind: "sight", name: "village" },
  { lanterns: 4400, kind: "back", name: "lacquer" },
  { lanterns: 5500, kind: "sight", name: "people" },
  { lanterns: 6700, kind: "ribbon", name: "petals" },
  { lanterns: 8000, kind: "sight", name: "junk" },
  { lanterns: 10_000, kind: "lead", name: "guqin" },
  { lanterns: 12_000, kind: "sight", name: "tower" },
  { lanterns: 14_000, kind: "back", name: "moon" },
  { lanterns: 16_000, kind: "ribbon", name: "rainbow" },
  { lanterns: 18_000, kind: "sight", name: "fair" },
  { lanterns: 21_000, kind: "lead", name: "bells" },
  { lanterns: 24_000, kind: "sight", name: "dragon" },
];

export const SIGHTS: readonly Sight[] = REWARDS.filter((reward) => reward.kind === "sight");
export const LOOKS: readonly Look[] = REWARDS.filter((reward) => reward.kind !== "sight");
