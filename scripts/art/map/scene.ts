// What a chapter's painter is given, and what it returns.
import type { Point } from "../svg.ts";
import type { Area, Brush } from "./brush.ts";
import type { Clearings } from "./terrain.ts";

export type Scene = Readonly<{
  brush: Brush;
  /** The courses of the main road and of the side path. */
  main: readonly Point[];
  side: readonly Point[];
  /** The roads and the places of the map's buttons, together with the given areas. */
  clearOf(...areas: Area[]): Clearings;
}>;

/** Returns the layers of a landscape from the back to the front. The sky's colours are already there. */
export type Painter = (scene: Scene) => string[];
