import type { Translated } from "./preferences.ts";

/** One picture of a theme. `svg` is a whole square document with a transparent background. */
export type FaceArt = Readonly<{ id: string; name: Translated; svg: string }>;
