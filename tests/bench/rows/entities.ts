// The entities that a world keeps after its game is played out. The page does not show them, so this runs in Node.

import { getAllEntities } from "bitecs";
import { runInput, runRuling, runTicks } from "../../../src/ecs/schedule.ts";
import { dealWorld } from "../../../src/ecs/snapshot.ts";
import { boardOf } from "../../../src/ecs/tiles.ts";
import { shiftOf } from "../../../src/ecs/world.ts";
import { answering } from "../../../src/match/referee/answers.ts";
import type { GameRequest } from "../../../src/model/game.ts";
import { preparing } from "../../../src/modes/dealing.ts";
import { cellAt, EMPTY, finish, legalMoves } from "../../../src/rules/index.ts";
import type { Figure } from "../figures.ts";

const GAMES = 200;
const MOVE_MS = 300;
/** Longer than any effect lasts. */
const AFTERMATH_MS = 5000;

function requestFor(number: number): GameRequest {
  const seed = String(number);
  if (number % 10 === 0) return { mode: "marathon", seed };
  if (number % 2 === 0) return { mode: "classic", level: "normal", seed, practice: false };
  return { mode: "challenge", number: ((number >> 1) % 30) + 1, seed };
}

/** The entities that are neither a tile, a wall nor the game itself. */
function leftOver(request: GameRequest): number {
  const setup = finish(preparing(request));
  const world = dealWorld(setup);
  while (world.endedMs === null) {
    const status = world.components.Status[world.game];
    const position = { board: boardOf(world), shift: shiftOf(world), ruleset: world.ruleset };
    const [move] = legalMoves(position.board);
    if (status.awaiting !== "nothing") runRuling(world, finish(answering(setup, status, position)));
    else if (move) for (const place of move) runInput(world, { type: "press", cell: cellAt(world, place) });
    else break;
    runTicks(world, world.nowMs + MOVE_MS);
  }
  runTicks(world, world.nowMs + AFTERMATH_MS);
  return getAllEntities(world).length - boardOf(world).cells.filter((cell) => cell !== EMPTY).length - 1;
}

export function* entities(): Generator<Figure> {
  const counts = Array.from({ length: GAMES }, (_, number) => leftOver(requestFor(number)));
  yield { what: "Entities left over", value: Math.max(...counts), atMost: 0, detail: `the most of ${GAMES} games` };
}
