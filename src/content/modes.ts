// The modes, as records: what each deals, which rules it plays by, and its music.
import type { Item } from "../model/events.ts";
import type { BoardPlan, GameRequest, Ladder, Level, ModeName, Rules, Setup } from "../model/game.ts";
import type { PieceName } from "../model/preferences.ts";
import type { VersusRequest } from "../model/versus.ts";
import {
  createRandom,
  dealing,
  FACE_SYMBOLS,
  formatBoard,
  formatIce,
  type Job,
  MAX_GAME_FACES,
  MAX_SEED_LENGTH,
  rectangle,
  shuffled,
} from "../rules/index.ts";
import { DUELS } from "./campaign/duels.ts";
import { campaignLevel, levelPlan, levelRules, levelVeils } from "./campaign/setup.ts";
import { dailyPlan } from "./daily.ts";
import { MARATHON_LIVES, MARATHON_PLAN, MARATHON_STAGES } from "./marathon.ts";
import { ATTACK_NAMES, COUNTDOWN_MS, VERSUS_PLAN } from "./versus.ts";

export const LEVELS: Readonly<Record<Level, { kinds: number; time: number }>> = {
  easy: { kinds: 15, time: 360 },
  normal: { kinds: 25, time: 330 },
  hard: { kinds: 35, time: 300 },
};

export const LEVEL_NAMES = Object.keys(LEVELS) as readonly Level[];

/** What a mode has unless it says otherwise. */
const USUAL: Omit<Rules, "shift" | "timeLimitMs"> = {
  pairBonusMs: 0,
  itemPenaltyMs: 0,
  stock: { hint: 3, shuffle: 3, bomb: 0, hourglass: 0 },
  undo: false,
  rewards: [],
  lives: null,
  stages: [],
  twist: null,
  countdownMs: 0,
  attacks: [],
};

const RANKED = { pairBonusMs: 1000, itemPenaltyMs: 10_000 };

export const MODE_NAMES: readonly ModeName[] = ["classic", "challenge", "versus", "marathon", "daily", "zen", "custom"];

type Recipe = Readonly<{ plan: BoardPlan; seed: string; rules: Partial<Rules>; piece: PieceName; veils?: string }>;

function versusRecipe({ seed, past, attacks, duel: number }: VersusRequest): Recipe {
  const duel = number === null ? null : DUELS[number - 1];
  return {
    plan: duel ? { ...VERSUS_PLAN, shape: rectangle(duel.rows, duel.cols), kinds: duel.kinds } : VERSUS_PLAN,
    seed: past.length === 0 ? seed : `${past.length} ${seed}`.slice(0, MAX_SEED_LENGTH),
    rules: {
      stock: { ...USUAL.stock, hint: 2, shuffle: 1 },
      countdownMs: COUNTDOWN_MS,
      attacks: attacks ? (duel?.attacks ?? ATTACK_NAMES) : [],
    },
    piece: "versus",
  };
}

export function recipeOf(request: GameRequest): Recipe {
  switch (request.mode) {
    case "classic": {
      const plan: BoardPlan = { shape: rectangle(9, 16), ice: "", shift: "none", ...LEVELS[request.level] };
      return { plan, seed: request.seed, rules: RANKED, piece: request.level };
    }
    case "challenge": {
      const level = campaignLevel(request.number);
      const piece = level.hidden?.twist ?? level.chapter;
      return { plan: levelPlan(level), seed: request.seed, rules: levelRules(level), piece, veils: levelVeils(level) };
    }
    case "marathon": {
      const stock = { ...USUAL.stock, shuffle: 1 };
      return {
        plan: MARATHON_PLAN,
        seed: request.seed,
        rules: { stock, lives: MARATHON_LIVES, stages: MARATHON_STAGES },
        piece: "marathon",
      };
    }
    case "versus":
      return versusRecipe(request);
    case "race": {
      const { board, ice, seed, rules } = request.deal;
      const time = Math.ceil((rules.timeLimitMs ?? 0) / 1000);
      return { plan: { shape: board, ice, kinds: 1, time, shift: rules.shift }, seed, rules, piece: "versus" };
    }
    case "daily":
      return { plan: dailyPlan(request.date), seed: `daily ${request.date}`, rules: RANKED, piece: "normal" };
    case "zen":
      return {
        ...request,
        rules: { timeLimitMs: null, stock: { ...USUAL.stock, hint: null }, undo: true },
        piece: "zen",
      };
    case "custom":
      return { ...request, rules: {}, piece: "easy" };
  }
}

/** The items that a game has any use for. */
export function itemsOf({ stock, rewards }: Rules): Item[] {
  return (Object.keys(stock) as Item[]).filter((item) => stock[item] !== 0 || rewards.includes(item));
}

/** The leaderboard beside a game. */
export function shownLadder(request: GameRequest): Ladder | null {
  return request.mode === "marathon" ? "marathon" : request.mode === "classic" ? request.level : null;
}

/** The leaderboard that a game counts for. */
export function ladderOf(request: GameRequest): Ladder | null {
  return request.mode === "classic" && request.practice ? null : shownLadder(request);
}

export const LADDERS: readonly Ladder[] = [...LEVEL_NAMES, "marathon"];

/** The same kind of game on a new deal. A day has only one, and so has a recording. */
export function redealt(request: GameRequest, seed: string): GameRequest {
  if (request.mode === "daily" || request.mode === "race") return request;
  if (request.mode === "versus") return { ...request, seed, past: [] };
  return request.mode === "classic" ? { ...request, seed, practice: false } : { ...request, seed };
}

/** A symbol keeps the picture of its own rank where it can, so that a painted board looks as it did in the editor. */
export function picturesFor(board: string): string {
  const beyond = [...FACE_SYMBOLS.slice(MAX_GAME_FACES)].filter((symbol) => board.includes(symbol));
  return [...FACE_SYMBOLS.slice(0, MAX_GAME_FACES)]
    .map((symbol) => (board.includes(symbol) ? symbol : (beyond.shift() ?? symbol)))
    .join("");
}

export function* preparing(request: GameRequest): Job<Setup> {
  if (request.mode === "race") return { ...request.deal, request };
  const { plan, seed, rules, veils = "" } = recipeOf(request);
  const dealt = yield* dealing({ ...plan, seed });
  const board = formatBoard(dealt.board);
  const inOrder = picturesFor(board);
  const varied = (): string => shuffled([...inOrder], createRandom(`${seed} pictures`)).join("");
  const timeLimitMs = plan.time > 0 ? plan.time * 1000 : null;
  return {
    request,
    rules: { ...USUAL, shift: plan.shift, timeLimitMs, ...rules },
    seed,
    board,
    ice: formatIce(dealt.board),
    veils,
    pictures: dealt.solution.length > 0 ? varied() : inOrder,
  };
}
