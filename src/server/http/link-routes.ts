// Short links: making one, the page that a chat reads for its preview, and what the game then asks for.
import escapeHtml from "escape-html";
import { type Request, type Response, Router } from "express";
import { readId, SHORT_LINK_PATH } from "../../net/short-ids.ts";
import { findLink, keepLink, targetFor } from "../database/links.ts";
import type { LinkRow } from "../database/tables.ts";
import type { Parts } from "../parts.ts";
import { PREVIEW_PICTURE, sendPage } from "./page.ts";
import { answering, checked, homeOf, idIn, limited, playerOf, readerOf } from "./requests.ts";
import { submissionSchema, takingSubmission } from "./submissions.ts";

/** A script sends the browser on. A chat's crawler runs none, and would follow any other kind of redirect. */
function previewPage({ id, language, title, description, target }: LinkRow, home: string): string {
  const tags = {
    "og:type": "website",
    "og:title": title,
    "og:description": description,
    "og:image": home + PREVIEW_PICTURE,
    "og:url": home + SHORT_LINK_PATH + id,
  };
  const meta = Object.entries(tags).map(([name, text]) => `<meta property="${name}" content="${escapeHtml(text)}">`);
  const next = target.startsWith("?") ? target : `?link=${id}`;
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<meta name="description" content="${escapeHtml(description)}">
<meta name="twitter:card" content="summary_large_image">
${meta.join("\n")}
<body style="background: #10132b">
<a href="../${escapeHtml(next)}" style="color: #fbf3df">${escapeHtml(title)}</a>
<script>location.replace(document.links[0].href)</script>
</html>`;
}

export function linkRoutes(parts: Parts): Router {
  const { database, judge, date } = parts;

  async function shorten(request: Request): Promise<{ id: string }> {
    const player = playerOf(request);
    const content = await judge.examine("shorten", checked(submissionSchema, request.body));
    return { id: await database.use((db) => keepLink(db, player, content, date())) };
  }

  async function target(request: Request): Promise<{ target: string }> {
    return { target: await database.use((db) => targetFor(db, idIn(request), readerOf(request), date())) };
  }

  async function preview(request: Request, response: Response): Promise<void> {
    const id = readId(String(request.params.id));
    const link = id && (await database.use((db) => findLink(db, id)).catch(() => null));
    // The game says what is wrong with a link, in the player's language.
    if (link) sendPage(response, previewPage(link, homeOf(request)));
    else response.redirect(`../?link=${id ?? "none"}`);
  }

  // A slash at the end would put the page one folder deeper than its addresses expect.
  return Router({ strict: true })
    .post("/api/links", takingSubmission(parts), answering(shorten))
    .get("/api/links/:id", limited(parts, "reads"), answering(target))
    .get(`/${SHORT_LINK_PATH}:id`, limited(parts, "reads"), preview)
    .get(`/${SHORT_LINK_PATH}:id/`, ({ params }, response) => response.redirect(`../${readId(params.id) ?? "none"}`));
}
