/** One picture of a theme. `svg` is a whole square document with a transparent background. The locales name it by `id`. */
export type FaceArt = Readonly<{
  id: string;
  svg: string;
  /** Set for one of the player's photos, which is named by this number instead. */
  photo?: number;
}>;
