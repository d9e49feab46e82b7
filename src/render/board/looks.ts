// Gives the tile and ribbon shaders the back and the ribbon that the player has chosen, as one sheet of pictures.
// The sheet is two cells square. Its top left quarter is the back, and its lowest quarter is a period of the ribbon.
import type { BackName, RibbonName } from "../../content/lakeside.ts";
import { BACKS, RIBBONS } from "../../content/look-pictures.ts";
import { canvasContext } from "../canvas-texture.ts";
import { rgb } from "../colours.ts";
import type { Looks } from "../frame.ts";
import { decode } from "./atlas.ts";

export function looksOf(back: BackName, ribbon: RibbonName): Looks {
  return {
    uniforms: {
      ...(back !== "jade" && { u_tileBack: rgb(BACKS[back].edge) }),
      u_paintedBack: Number(back !== "jade"),
      u_paintedRibbon: [...rgb(RIBBONS[ribbon].glow), Number(ribbon !== "gold")],
    },
    async paint(cell: number): Promise<HTMLCanvasElement> {
      const pictures = await Promise.all([
        decode(BACKS[back].picture, cell),
        decode(RIBBONS[ribbon].picture, 2 * cell),
      ]);
      const context = canvasContext(2 * cell, 2 * cell);
      context.drawImage(pictures[0], 0, 0);
      context.drawImage(pictures[1], 0, 1.5 * cell, 2 * cell, cell / 2);
      return context.canvas;
    },
  };
}
