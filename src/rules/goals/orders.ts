// Orders. Each guest at the table asks for one pair of a face. When all of them are served, the board refills and the
// next guests come. They ask only for faces that are on the board, so clearing it always serves them.
import { type Board, cellAt, facesOn, placesByFace } from "../board.ts";
import { legalMoves } from "../link/legality.ts";
import { type Random, shuffled } from "../random.ts";
import { GOAL_FACES, type Goal, type GoalStates, GUESTS_AT_A_TABLE } from "./goal.ts";

/** The board's faces at random, but first those that can't be linked yet, so that an order takes some digging. */
function menuOf(board: Board, random: Random): number[] {
  const ready = new Set(legalMoves(board).map(([place]) => board.cells[place]));
  const faces = facesOn(board).filter((face) => !GOAL_FACES.includes(face));
  return shuffled(faces, random).sort((one, other) => Number(ready.has(one)) - Number(ready.has(other)));
}

export function orders({ table, served, guests }: GoalStates["orders"]): Goal {
  return {
    afterDeal(board, random) {
      const faces = menuOf(board, random).slice(0, Math.min(GUESTS_AT_A_TABLE, guests - served));
      return { orders: { table: faces.map((face) => ({ face, served: false })), served, guests } };
    },
    targets(board) {
      const groups = placesByFace(board);
      return table.flatMap((order) => (order.served ? [] : groups[order.face]));
    },
    afterMove({ before, pairs, events }) {
      let count = served;
      const after = table.map((order) => {
        const pair = pairs.find(([place]) => before.cells[place] === order.face);
        if (order.served || !pair) return order;
        count++;
        const cells = pair.map((place) => cellAt(before, place));
        events.push({ type: "orderServed", face: order.face, cells, left: guests - count });
        return { ...order, served: true };
      });
      return { orders: { table: after, served: count, guests } };
    },
    wantsTiles: table.every((order) => order.served),
    verdict: () => (served >= guests ? "met" : "open"),
  };
}
