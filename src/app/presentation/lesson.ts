// A lesson in progress: which step the player is at, and the pointer that the step draws on the board.

import type { LessonName } from "../../content/campaign/level.ts";
import type { LessonStep } from "../../content/lessons.ts";
import { LESSONS } from "../../content/lessons.ts";
import type { GameEvent } from "../../model/events.ts";
import type { BoardView } from "../../model/view.ts";
import type { Cell, Link } from "../../rules/index.ts";
import { findLinks, parseGrid } from "../../rules/index.ts";
import type { GameState } from "../../ui/state.ts";

/** A pointer appears once the deal has landed, and stays until the step is done. */
const POINTER_LIFETIME = { bornMs: 1000, durationMs: Infinity };

function endsStep({ until }: LessonStep, event: GameEvent): boolean {
  return typeof until === "string" ? event.type === until : event.type === "comboHit" && event.count >= until.combo;
}

/** The moves that a player could see. A frozen or hidden tile counts as a wall. */
function visibleLinks({ rows, cols, tiles, walls }: BoardView): Link[] {
  const lines = Array.from({ length: rows }, () => new Array<string>(cols).fill("."));
  for (const { cell } of walls) lines[cell.row][cell.col] = "#";
  for (const { cell, face, frozen } of tiles) lines[cell.row][cell.col] = face && !frozen ? face.symbol : "#";
  return findLinks(parseGrid(lines.map((line) => line.join("")).join("\n")));
}

function isBesideIce({ from, to }: Link, { tiles }: BoardView): boolean {
  const touches = (first: Cell, second: Cell): boolean =>
    Math.abs(first.row - second.row) + Math.abs(first.col - second.col) === 1;
  return tiles.some((tile) => tile.frozen && (touches(tile.cell, from) || touches(tile.cell, to)));
}

function moveToPointAt(wanted: NonNullable<LessonStep["move"]>, view: BoardView): Link | undefined {
  const links = visibleLinks(view);
  const fits = (link: Link): boolean =>
    wanted === "any" || (wanted === "besideIce" ? isBesideIce(link, view) : link.corners.length === wanted.turns);
  return links.find(fits) ?? links.at(0);
}

function withPointer(view: BoardView, step: LessonStep): BoardView {
  if (view.tiles.length === 0 || view.paths.some((path) => path.kind === "hint")) return view;
  const link = step.move && moveToPointAt(step.move, view);
  if (link) {
    const points = [link.from, ...link.corners, link.to];
    return { ...view, paths: [...view.paths, { kind: "hint", points, tier: 0, ...POINTER_LIFETIME }] };
  }
  const veiled = step.tile && view.tiles.find((tile) => tile.veiled)?.cell;
  return veiled ? { ...view, marks: [...view.marks, { kind: "point", cells: [veiled], ...POINTER_LIFETIME }] } : view;
}

export class Lesson {
  /** null on a board without a lesson. */
  progress: GameState["lesson"];
  /** The renderer redraws a board when its view is a new object, so the last result is kept. */
  #pointed: { plain: BoardView; view: BoardView } | null = null;

  constructor(name: LessonName | null) {
    this.progress = name && { name, step: 0 };
  }

  get #step(): LessonStep | undefined {
    return this.progress ? LESSONS[this.progress.name].at(this.progress.step) : undefined;
  }

  /** Moves on to the next step, if one of these events ends the present one. */
  follow(events: readonly GameEvent[]): void {
    const step = this.#step;
    if (this.progress && step && events.some((event) => endsStep(step, event))) {
      this.progress = { ...this.progress, step: this.progress.step + 1 };
    }
  }

  /** The view with the present step's pointer drawn into it. */
  pointedView(plain: BoardView): BoardView {
    const step = this.#step;
    if (!step) return plain;
    if (this.#pointed?.plain !== plain) this.#pointed = { plain, view: withPointer(plain, step) };
    return this.#pointed.view;
  }
}
