// A lesson in progress: which step the player is at, and the pointer that the step draws on the board.

import type { LessonName } from "../../content/campaign/level.ts";
import type { LessonStep } from "../../content/lessons.ts";
import { LESSONS } from "../../content/lessons.ts";
import type { Position } from "../../match/board/position.ts";
import type { GameEvent } from "../../model/events.ts";
import { type BoardView, pathEffectOf } from "../../model/view.ts";
import type { Link } from "../../rules/index.ts";
import type { GameState } from "../../ui/state.ts";
import { moveToTeach } from "./lesson-moves.ts";

/** A pointer appears once the deal has landed, and stays until the step is done. */
const POINTER_LIFETIME = { bornMs: 1000, durationMs: Infinity };

function endsStep({ until }: LessonStep, event: GameEvent): boolean {
  return typeof until === "string" ? event.type === until : event.type === "comboHit" && event.count >= until.combo;
}

function withPointer(view: BoardView, step: LessonStep, link: Link | null): BoardView {
  if (view.tiles.length === 0 || view.paths.some((path) => path.kind === "hint")) return view;
  if (link) return { ...view, paths: [...view.paths, { ...pathEffectOf("hint", link), ...POINTER_LIFETIME }] };
  const veiled = step.tile && view.tiles.find((tile) => tile.veiled)?.cell;
  return veiled ? { ...view, marks: [...view.marks, { kind: "point", cells: [veiled], ...POINTER_LIFETIME }] } : view;
}

export class Lesson {
  /** null on a board without a lesson. */
  progress: GameState["lesson"];
  /** The renderer redraws a board when its view is a new object, so the last result is kept. */
  #pointed: { plain: BoardView; view: BoardView } | null = null;
  /** The move that is pointed at only makes room for the one that shows the step's point, so the step outlasts it. */
  #preparing = false;

  constructor(name: LessonName | null) {
    this.progress = name && { name, step: 0 };
  }

  get #stepsLeft(): readonly LessonStep[] {
    return this.progress ? LESSONS[this.progress.name].slice(this.progress.step) : [];
  }

  get finished(): boolean {
    return this.progress !== null && !this.#step;
  }

  get #step(): LessonStep | undefined {
    return this.#stepsLeft.at(0);
  }

  /** Moves on to the next step, if one of these events ends the present one. */
  follow(events: readonly GameEvent[]): void {
    const step = this.#step;
    if (this.#preparing && step?.until === "pairRemoved") return;
    if (this.progress && step && events.some((event) => endsStep(step, event))) {
      this.#preparing = false;
      this.progress = { ...this.progress, step: this.progress.step + 1 };
    }
  }

  /** The view with the present step's pointer drawn into it. */
  pointedView(plain: BoardView, position: () => Position): BoardView {
    const step = this.#step;
    if (!step) return plain;
    if (this.#pointed?.plain !== plain) this.#pointed = { plain, view: withPointer(plain, step, this.#link(position)) };
    return this.#pointed.view;
  }

  #link(currentPosition: () => Position): Link | null {
    if (!this.#step?.move) return null;
    const position = currentPosition();
    const taught = moveToTeach(
      position,
      this.#stepsLeft.flatMap(({ move }) => move ?? []),
    );
    this.#preparing = taught?.prepares ?? false;
    return taught && position.ruleset.path(position.board, taught.move);
  }
}
