// What the pages can ask of the lakeside's art. The app provides it once that has been downloaded.
import type { FunctionComponent } from "preact";
import type { Reward, SightName } from "../../content/lakeside.ts";

export type LakesideView = Readonly<{
  /** What the ceremony that is under way is for. It is empty between ceremonies. */
  arriving: readonly Reward[];
  /** These two come with the art, so that the first download need not know them. */
  Ceremony: FunctionComponent;
  NextUp: FunctionComponent;
  /** `side` is in device pixels. */
  paintPortrait(name: SightName, side: number): HTMLCanvasElement;
  /** A circle round the sight's place in the scenery, in CSS pixels. */
  spotOf(name: SightName): Readonly<{ x: number; y: number; radius: number }>;
}>;
