// Where the first player's next attack will go.

import type { GameState } from "../state.ts";

/** The seat that is aimed at, or else those that lead among the others in play. The referee draws one of several. */
export function nextTargets({ hud, standings, boards }: Pick<GameState, "hud" | "standings" | "boards">): number[] {
  const rivals = standings.filter(({ seat }) => seat !== 0 && boards[seat].hud.status.outcome === "playing");
  const aimed = rivals.filter(({ seat }) => seat === hud.combat.aim);
  return (aimed.length > 0 ? aimed : rivals.filter(({ place }) => place === rivals[0].place)).map(({ seat }) => seat);
}
