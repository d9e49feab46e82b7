// How goals look on a board. It is downloaded with the first game that has any, and draws only with the sprite pass.
import { lanternsIn, notesOn } from "../../model/goal-notes.ts";
import type { GoalLook } from "../frame.ts";
import { putEffect } from "./effects.ts";
import { putFuse, putLantern, putLock, putOrderTag, putPearls, spotOf } from "./pieces.ts";
import { GOAL_PICTURES } from "./slots.ts";

export const GOAL_LOOK: GoalLook = {
  pictures: GOAL_PICTURES,
  lanternsIn,
  isLocked: (view, tile) => notesOn(view, tile).lock !== undefined,
  putSprites(put, scene) {
    const { view, hud } = scene;
    for (const tile of view.tiles) {
      const { lock, fuse, guest } = notesOn(view, tile);
      const spot = spotOf(scene, tile);
      if (lock !== undefined) putLock(put, spot, lock);
      if (fuse) putFuse(put, spot, fuse);
      if (guest !== undefined) putOrderTag(put, spot, guest);
    }
    for (const lantern of lanternsIn(view)) putLantern(put, spotOf(scene, lantern), lantern.cell.col);
    const chain = view.goals?.chain;
    if (chain && scene.showsPanel) putPearls(put, scene, chain.hits, chain.reached ? chain.hits : hud.combo.count);
    for (const effect of view.goalEffects) putEffect(put, scene, effect);
  },
};
