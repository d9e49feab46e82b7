// The entities that a world keeps after its game is played out. The page does not show them, so this runs in Node.
import { getAllEntities } from "bitecs";
import { preparing } from "../../../src/content/modes.ts";
import { runCommand, runTicks } from "../../../src/ecs/schedule.ts";
import { dealWorld } from "../../../src/ecs/snapshot.ts";
import { boardOf } from "../../../src/ecs/tiles.ts";
import { answering } from "../../../src/match/answers.ts";
import type { GameRequest } from "../../../src/model/game.ts";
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
  const world = dealWorld(finish(preparing(request)));
  while (world.endedMs === null) {
    const job = answering(world, "bench");
    const [move] = legalMoves(boardOf(world));
    if (job) runCommand(world, finish(job));
    else if (move) for (const place of move) runCommand(world, { type: "press", cell: cellAt(world, place) });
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
