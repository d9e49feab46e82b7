// A board's frame, converted to the form that the functions which write its instances read.
import type { BoardFrame, Frame, GoalLook } from "../frame.ts";

/** Its camera is in device pixels, with the origin at the grid's corner. The shaders add the board's position. */
export type BoardScene = BoardFrame &
  Readonly<{
    boardIndex: number;
    /** A small view of another player's board. It shows hits in brief, and leaves out what could not be read. */
    miniature: boolean;
    reducedMotion: boolean;
    highContrast: boolean;
    showsPanel: boolean;
    /** Set on a board with goals. */
    goalLook: GoalLook | undefined;
  }>;

/** A miniature's cells are smaller than this many CSS pixels, and than this fraction of the first board's cells. */
const MINIATURE_BELOW = { pixels: 36, fraction: 0.8 } as const;

/** The side of a cell in whole device pixels. */
export function cellPixels({ camera }: BoardFrame, pixelRatio: number): number {
  return Math.round(camera.cell * pixelRatio);
}

export function sceneOf({ boards, settings }: Frame, boardIndex: number): BoardScene {
  const board = boards[boardIndex];
  const { view, hud, nowMs, covered, hover, cursor, ghost = false } = board;
  const { rows, cols, cell, turned, inset, clip } = board.camera;
  // The fields are listed one by one because a spread sometimes gives the object a new hidden class in V8, which
  // slows down all the code that reads it.
  return {
    view,
    hud,
    nowMs,
    camera: { rows, cols, x: 0, y: 0, cell: cellPixels(board, settings.pixelRatio), turned, inset, clip },
    covered,
    hover,
    cursor,
    ghost,
    boardIndex,
    miniature: cell < Math.min(MINIATURE_BELOW.pixels, boards[0].camera.cell * MINIATURE_BELOW.fraction),
    reducedMotion: settings.reducedMotion,
    highContrast: settings.highContrast,
    goalLook: view.goals && settings.art?.goals,
    // When the only board is cleared, its panel goes so that the fireworks show. Among several, it marks the place.
    showsPanel: hud.status.outcome !== "won" || boards.length > 1,
  };
}
