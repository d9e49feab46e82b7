// Lessons are taught by playing: each step points at something, and ends when the player has done it.
import type { GameEvent, Item } from "../model/events.ts";
import type { BoardView } from "../model/view.ts";
import { type Cell, findLinks, type Link, parseGrid } from "../rules/index.ts";
import type { LessonName } from "./campaign/level.ts";

/** The words of the steps are among the translations, with one more line that stays at the end. */
type LessonStep = Readonly<{
  until(event: GameEvent): boolean;
  /** Points at a move, if possible one that passes this. */
  move?(link: Link, view: BoardView): boolean;
  tile?: "veiled";
  item?: Item;
}>;

const happens =
  (type: GameEvent["type"]) =>
  (event: GameEvent): boolean =>
    event.type === type;
const chains =
  (hits: number) =>
  (event: GameEvent): boolean =>
    event.type === "comboHit" && event.count >= hits;
const turning = (turns: number): LessonStep => ({
  until: happens("pairRemoved"),
  move: (link) => link.corners.length === turns,
});

function besideIce({ from, to }: Link, { tiles }: BoardView): boolean {
  const touches = (first: Cell, second: Cell): boolean =>
    Math.abs(first.row - second.row) + Math.abs(first.col - second.col) === 1;
  return tiles.some((tile) => tile.frozen && (touches(tile.cell, from) || touches(tile.cell, to)));
}

export const LESSONS: Readonly<Record<LessonName, readonly LessonStep[]>> = {
  links: [turning(0), turning(1), turning(2), { until: chains(3) }],
  walls: [turning(2)],
  shift: [{ until: happens("tilesSlid"), move: () => true }],
  ice: [{ until: happens("tilesThawed"), move: besideIce }],
  veil: [{ until: happens("veilLifted"), tile: "veiled" }],
  bomb: [{ until: happens("bombArmed"), item: "bomb" }, { until: happens("pairBombed") }],
  hourglass: [{ until: happens("hourglassTurned"), item: "hourglass" }],
  growth: [{ until: happens("stageBegan") }],
  stillWater: [{ until: chains(2) }],
  lanternlight: [{ until: happens("pairRemoved") }],
  carousel: [{ until: happens("boardTurned") }],
  obstacle: [{ until: happens("attackFired"), move: () => true }, { until: happens("attackParried") }],
  blindfold: [{ until: happens("attackParried") }],
  handLock: [{ until: happens("attackParried") }],
  mirror: [{ until: happens("attackParried") }],
};

/** The moves that a player could see: a frozen or hidden tile counts as a wall. */
function visibleLinks({ rows, cols, tiles, walls }: BoardView): Link[] {
  const lines = Array.from({ length: rows }, () => new Array<string>(cols).fill("."));
  for (const { cell } of walls) lines[cell.row][cell.col] = "#";
  for (const { cell, face, frozen } of tiles) lines[cell.row][cell.col] = face && !frozen ? face.symbol : "#";
  return findLinks(parseGrid(lines.map((line) => line.join("")).join("\n")));
}

/** The view with the step's pointer drawn into it. */
export function pointedView(view: BoardView, step: LessonStep | undefined): BoardView {
  if (!step || view.tiles.length === 0 || view.paths.some((path) => path.kind === "hint")) return view;
  const links = step.move ? visibleLinks(view) : [];
  const link = links.find((candidate) => step.move?.(candidate, view)) ?? links.at(0);
  const veiled = step.tile && view.tiles.find((tile) => tile.veiled)?.cell;
  const lasting = { bornMs: 1000, durationMs: Infinity };
  if (link)
    return {
      ...view,
      paths: [...view.paths, { kind: "hint", points: [link.from, ...link.corners, link.to], tier: 0, ...lasting }],
    };
  return veiled ? { ...view, marks: [...view.marks, { kind: "point", cells: [veiled], ...lasting }] } : view;
}
