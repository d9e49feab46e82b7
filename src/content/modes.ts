// The modes, as records: what each deals, which rules it plays by, and its music.
import type { BoardPlan, GameRequest, Level, ModeName, Rules, Setup } from "../model/game.ts";
import type { PieceName } from "../model/preferences.ts";
import {
  createRandom,
  dealing,
  FACE_SYMBOLS,
  formatBoard,
  formatIce,
  type Job,
  MAX_GAME_FACES,
  rectangle,
  shuffled,
} from "../rules/index.ts";
import { dailyPlan } from "./daily.ts";

export const LEVELS: Readonly<Record<Level, { kinds: number; time: number }>> = {
  easy: { kinds: 15, time: 360 },
  normal: { kinds: 25, time: 330 },
  hard: { kinds: 35, time: 300 },
};

export const LEVEL_NAMES = Object.keys(LEVELS) as readonly Level[];

type Mode = Omit<Rules, "shift" | "timeLimitMs"> & { timed: boolean; piece: PieceName | "byLevel" };

const THREE_OF_EACH = { hint: 3, shuffle: 3 };

const MODES: Readonly<Record<ModeName, Mode>> = {
  classic: {
    timed: true,
    pairBonusMs: 1000,
    itemPenaltyMs: 10_000,
    stock: THREE_OF_EACH,
    undo: false,
    piece: "byLevel",
  },
  daily: { timed: true, pairBonusMs: 1000, itemPenaltyMs: 10_000, stock: THREE_OF_EACH, undo: false, piece: "normal" },
  zen: { timed: false, pairBonusMs: 0, itemPenaltyMs: 0, stock: { hint: null, shuffle: 3 }, undo: true, piece: "zen" },
  custom: { timed: true, pairBonusMs: 0, itemPenaltyMs: 0, stock: THREE_OF_EACH, undo: false, piece: "easy" },
};

export const MODE_NAMES = Object.keys(MODES) as readonly ModeName[];

export function pieceOf(request: GameRequest): PieceName {
  const { piece } = MODES[request.mode];
  return piece !== "byLevel" ? piece : "level" in request ? request.level : "easy";
}

/** The leaderboard that a game counts for. */
export function rankedLevel(request: GameRequest): Level | null {
  return request.mode === "classic" && !request.practice ? request.level : null;
}

export function dealOf(request: GameRequest): { plan: BoardPlan; seed: string } {
  if (request.mode === "daily") return { plan: dailyPlan(request.date), seed: `daily ${request.date}` };
  if (request.mode !== "classic") return request;
  return { plan: { shape: rectangle(9, 16), ice: "", shift: "none", ...LEVELS[request.level] }, seed: request.seed };
}

/** The same kind of game on a new deal. A day has only one. */
export function redealt(request: GameRequest, seed: string): GameRequest {
  if (request.mode === "daily") return request;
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
  const { plan, seed } = dealOf(request);
  const { timed, pairBonusMs, itemPenaltyMs, stock, undo } = MODES[request.mode];
  const dealt = yield* dealing({ ...plan, seed });
  const board = formatBoard(dealt.board);
  const inOrder = picturesFor(board);
  const varied = (): string => shuffled([...inOrder], createRandom(`${seed} pictures`)).join("");
  const timeLimitMs = timed && plan.time > 0 ? plan.time * 1000 : null;
  return {
    request,
    rules: { shift: plan.shift, timeLimitMs, pairBonusMs, itemPenaltyMs, stock, undo },
    seed,
    board,
    ice: formatIce(dealt.board),
    pictures: dealt.solution.length > 0 ? varied() : inOrder,
  };
}
