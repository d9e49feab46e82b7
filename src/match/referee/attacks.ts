// Decides whom an attack goes to, and what it brings.
import type { Attack, Strike } from "../../model/combat.ts";
import { cellAt, createRandom, EMPTY, FACE_SYMBOLS, facesOn, pick, shuffled } from "../../rules/index.ts";
import type { BoardSimulation } from "../board/board-simulation.ts";
import { standingsOf } from "../standings.ts";

const OBSTACLE_PAIRS = 2;

/**
 * The seat that the attacker has aimed at, or else the leader among the others, or null if no other board is in play.
 * A draw decides between players who are level, so that no seat is attacked more often than another.
 */
export function targetOf(boards: readonly BoardSimulation[], attacker: number): number | null {
  const rivals = standingsOf(boards).filter(({ seat }) => seat !== attacker && boards[seat].playing);
  if (rivals.length === 0) return null;
  const { deal, nowMs } = boards[attacker];
  const { aim } = boards[attacker].hud().combat;
  if (rivals.some(({ seat }) => seat === aim)) return aim;
  const leaders = rivals.filter(({ place }) => place === rivals[0].place);
  return pick(leaders, createRandom(`${deal.seed} target ${nowMs}`)).seat;
}

/** The attack as it would reach this board now. An obstacle gets as many of its pairs as the empty cells hold. */
export function strikeOn(target: BoardSimulation, attack: Attack, from: number | null): Strike {
  const { board } = target.position();
  const random = createRandom(`${target.deal.seed} strike ${target.nowMs}`);
  const empty = [...board.cells.keys()].filter((place) => board.cells[place] === EMPTY);
  const cells = shuffled(empty, random).map((place) => cellAt(board, place));
  const count = attack === "obstacle" ? Math.min(OBSTACLE_PAIRS, Math.floor(cells.length / 2)) : 0;
  const pairs = Array.from({ length: count }, (_, pair): Strike["pairs"][number] => ({
    face: FACE_SYMBOLS[pick(facesOn(board), random)],
    cells: [cells[2 * pair], cells[2 * pair + 1]],
  }));
  return { attack, from, pairs };
}
