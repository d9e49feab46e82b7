// Everything that a new visitor's page fetches until a board lies there with its faces, gzipped.
import { gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { LANGUAGES, translatorFor } from "../../../scripts/locales.ts";
import { THEME_NAMES } from "../../../src/content/themes.ts";
import { type Figure, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";
import { CLASSIC } from "../scenes.ts";
import type { Subject } from "../subject.ts";

/**
 * The gzipped bytes of each address that is fetched. No key or pointer is pressed, since the first press fetches the
 * sound, which play does not wait for.
 */
export async function downloadsOf(
  lab: Lab,
  game: Subject,
  query: string,
  buttons: string[],
): Promise<Map<string, number>> {
  const responses = new Map<string, Response>();
  game.page.on("response", (response) => {
    if (response.url().startsWith(lab.url)) responses.set(response.url(), response);
  });
  await game.open(query);
  await game.press(...buttons);
  await game.dealt();
  await game.page.waitForTimeout(1000);
  const sizes = new Map<string, number>();
  for (const [url, response] of responses) sizes.set(url, gzipSync(await response.body()).length);
  return sizes;
}

async function fetched(lab: Lab, query: string, buttons: string[]): Promise<Omit<Figure, "what">> {
  const kinds = new Map<string, number>();
  for (const [url, size] of await downloadsOf(lab, await lab.visit({ sound: true }), query, buttons)) {
    const kind = new URL(url).pathname.match(/\.(\w+)$/)?.[1] ?? "html";
    kinds.set(kind, (kinds.get(kind) ?? 0) + size / 1000);
  }
  await lab.closePages();
  const value = [...kinds.values()].reduce((sum, size) => sum + size, 0);
  const detail = [...kinds].map(([kind, size]) => `${kind} ${rounded(size)}`).join(", ");
  return { value, unit: " kB", atMost: 175, detail };
}

export async function* bytes(lab: Lab): AsyncGenerator<Figure> {
  for (const language of LANGUAGES) {
    const t = translatorFor(language);
    const figure = await fetched(lab, `?lang=${language}`, [t("buttons.start")]);
    yield { what: `Bytes, through the menu to level 1 in ${language}`, ...figure };
  }
  for (const theme of THEME_NAMES)
    yield { ...(await fetched(lab, `${CLASSIC}&theme=${theme}`, [])), what: `Bytes, by a link with ${theme}` };
}
