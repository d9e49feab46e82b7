// The body of a request that carries a long link: a posted game, or a link to shorten.
import type { RequestHandler } from "express";
import * as v from "valibot";
import { MAX_LINK_CHARACTERS } from "../../formats/replay-link.ts";
import { languageFor } from "../../model/languages.ts";
import type { Parts } from "../parts.ts";
import { LANGUAGES } from "../translator.ts";
import { jsonBody, limited } from "./requests.ts";

export const submissionSchema = v.object({
  target: v.string(),
  language: v.pipe(
    v.optional(v.pipe(v.string(), v.maxLength(40)), "en"),
    v.transform((tag) => languageFor([tag], LANGUAGES)),
  ),
});

export function takingSubmission(parts: Parts): RequestHandler[] {
  return [limited(parts, "posts"), jsonBody(MAX_LINK_CHARACTERS + parts.limits.messageBytes)];
}
