// One of the player's photos, as it was cropped.

import * as v from "valibot";
import type { Photo } from "../model/photos.ts";
import { type Format, idSchema, momentSchema } from "./format.ts";

/** Twice what a face of pure noise takes. */
const MAX_FACE_LENGTH = 400_000;

export const PHOTO: Format<Photo> = {
  name: "photo",
  version: 1,
  schema: v.object({
    id: idSchema,
    at: momentSchema,
    // Nothing but base64 may follow, since the address is written into an SVG document.
    face: v.pipe(v.string(), v.maxLength(MAX_FACE_LENGTH), v.regex(/^data:image\/jpeg;base64,\/9j\/[A-Za-z\d+/]+=*$/)),
  }),
};
