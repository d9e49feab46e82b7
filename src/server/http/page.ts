// Sends pages with their content security policy, and the game's own page with its server's mark.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import escapeHtml from "escape-html";
import type { RequestHandler, Response } from "express";
import { homeOf } from "./requests.ts";

/** It lies in public/. */
export const PREVIEW_PICTURE = "preview.jpg";

/** Faces are drawn from SVG text, and the sound keeps its time in a worker that it makes itself. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self'",
];

/** Only the page's own inline scripts may run. A page may talk to its own host, and in a cluster to any room's. */
export function sendPage(response: Response, html: string, clustered: boolean = false): void {
  const hashes = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  const sockets = clustered ? "ws: wss:" : "";
  const policy = [...POLICY, `script-src 'self' ${hashes.join(" ")}`, `connect-src 'self' ${sockets}`];
  response.set("content-security-policy", policy.map((directive) => directive.trim()).join("; "));
  response.set("cache-control", "no-cache").type("html").send(html);
}

/** The page is marked with `data-server`, which `hasServer` looks for in the browser. */
export function gamePage(folder: string, clustered: boolean): RequestHandler {
  return async (request, response, next) => {
    // The static files add a missing final slash, without which the page's relative addresses would fail.
    if (!/(\/|\.html)$/.test(request.originalUrl.split("?")[0])) return next();
    const html = await readFile(join(folder, "index.html"), "utf8");
    // A chat shows a preview's picture only if its address is whole.
    const picture = escapeHtml(homeOf(request) + PREVIEW_PICTURE);
    sendPage(
      response,
      html.replace("<html", "<html data-server").replace(`./${PREVIEW_PICTURE}`, () => picture),
      clustered,
    );
  };
}
