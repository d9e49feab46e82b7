// How a link opens on the slow phone: what is first painted, and how long it is until the faces take a press.

import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { preparing } from "../../../src/modes/dealing.ts";
import { finish } from "../../../src/rules/index.ts";
import { type Figure, interleaved, rounded } from "../figures.ts";
import { bundle, type Lab } from "../lab.ts";
import type { OpeningTimes } from "../page/opening-times.ts";
import { slowPhone } from "../slow-phone.ts";
import { downloadsOf } from "./bytes.ts";

const SEED = "bench";
/** This board has 15 faces. */
const LINK = `?mode=classic&level=easy&seed=${SEED}`;
const ROUNDS = 5;

/** Puts the minimal page on the game's host, padded to as many bytes as the game downloads. Returns its address. */
async function publishBaseline(lab: Lab): Promise<string> {
  const downloads = await downloadsOf(lab, await lab.visit({ sound: true }), LINK, []);
  await lab.closePages();
  const { board, pictures } = finish(preparing({ mode: "classic", level: "easy", seed: SEED, practice: true }));
  const faces = [...pictures].flatMap((symbol, index) => (board.includes(symbol) ? `face=${index}` : []));

  const theme = [...downloads.keys()].find((url) => url.endsWith(".json"));
  const html = `<!doctype html><meta name="viewport" content="width=device-width">
    <script type="module" src="baseline.js"></script><link rel="preload" as="fetch" href="${theme}" crossorigin><body>`;
  const script = await bundle("first-board");
  const others = [...downloads].reduce((sum, [url, bytes]) => sum + (url === theme ? 0 : bytes), 0);
  // Random bytes take as much room in gzipped base64 as they do raw.
  const padding = randomBytes(others - gzipSync(html + script).length).toString("base64");
  lab.publish("baseline.html", html);
  lab.publish("baseline.js", `${script}\n// ${padding}\n`);
  return `baseline.html?${faces.join("&")}`;
}

async function open(lab: Lab, address: string): Promise<OpeningTimes> {
  const { page } = await slowPhone(lab, { scripts: ["opening-times"], sound: true });
  await page.goto(lab.url + address, { waitUntil: "commit" });
  const times = await page.evaluate(() => window.opened);
  await lab.closePages();
  return times;
}

export async function* opening(lab: Lab): AsyncGenerator<Figure> {
  const baseline = await publishBaseline(lab);
  const visits: OpeningTimes[] = [];
  const [gameMs, baselineMs] = await interleaved(ROUNDS, [
    async (round) => {
      visits[round] = await open(lab, LINK);
      return visits[round].playingMs;
    },
    async () => (await open(lab, baseline)).playingMs,
  ]);
  yield {
    what: "Slow phone: a link to its faces, beside twgl",
    value: gameMs / baselineMs,
    unit: "×",
    atMost: 1.5,
    detail: `${rounded(gameMs)} ms, against ${rounded(baselineMs)} ms`,
  };
  const greeted = visits.filter(
    ({ firstPaintMs, logoMs, moving, scriptMs }) => moving && logoMs <= firstPaintMs && firstPaintMs < scriptMs,
  );
  yield {
    what: "Slow phone: first paints with logo and progress",
    value: greeted.length,
    atLeast: ROUNDS,
    detail: `of ${ROUNDS}, at ${visits.map(({ firstPaintMs }) => rounded(firstPaintMs)).join(", ")} ms`,
  };
}
