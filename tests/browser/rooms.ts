// A real server for one test, and people who come to it. Its clock and theirs move only in `pass`, so nobody is
// ever out for being slow, however busy the machine is.
import { serveWithRooms } from "../../scripts/serve.ts";
import { played, playerAt } from "../server/players.ts";
import { test as base, dropDrawCalls, expect, NOON, Tester } from "./game.ts";

export { expect };

const SMALL_WINDOW = { width: 640, height: 400 };
/** From the last Ready to the first press. */
const START_MS = 4200;

export const codeOf = (person: Tester) => person.page.locator("[data-room]").getAttribute("data-value");

/** The pairs left on each board, the large one first. */
export const pairsSeenBy = (person: Tester) =>
  person.page.locator("[data-player]").evaluateAll((all) => all.map(({ dataset }) => Number(dataset.value)));

export const seats = (person: Tester) => person.page.locator(".seats [data-member]");

export async function playRush(server, player: Tester, msPerPair = 600) {
  await player.expectScreen("playing");
  for (let pair = 0; pair < 3; pair++) {
    await player.removePairs(1);
    await server.pass(msPerPair);
  }
  await server.pass(90_000);
  await player.expectScreen("won");
  await server.pass(5000);
}

export async function postRivals(server, count: number) {
  const rivals = Array.from({ length: count }, () => playerAt(server.url));
  const seeds = await Promise.all(rivals.map(({ seed }) => seed()));
  await server.pass(120_000);
  for (const [index, seed] of seeds.entries()) {
    const game = played({ mode: "rush", seed, practice: false }, { msPerPair: index === 0 ? 40_000 : 5000 });
    await rivals[index].post(game.replay(), index === 1 ? "<i>Wolfeschlegel</i>" : "");
  }
}

export const test = base.extend({
  server: async ({ browser, picture }, use) => {
    let nowMs = 0;
    const site = await serveWithRooms(process.env.SITE_FOLDER, {
      now: () => nowMs,
      date: () => NOON.getTime() + nowMs,
    });
    const people: Tester[] = [];
    const faults: string[] = [];

    /** Someone with a browser of their own, which has opened nothing yet. */
    async function person(options = {}) {
      const context = await browser.newContext({ viewport: SMALL_WINDOW, ...options });
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
      });
      if (!picture) await dropDrawCalls(context);
      const tester = new Tester(await context.newPage(), site.url);
      await tester.holdTime();
      people.push(tester);
      return tester;
    }

    async function pass(ms: number) {
      nowMs += ms;
      // The people of a test share no context, and so no clock.
      await Promise.all(people.map((tester) => tester.wait(ms)));
    }

    await use({
      url: site.url,
      stop: site.close,
      person,
      pass,
      async arrive(query: string, screen = "lobby", options = {}) {
        const tester = await person(options);
        await tester.open(query);
        await tester.expectScreen(screen);
        return tester;
      },
      /** Call when the last player has said that they are ready. */
      async countDown(...players: Tester[]) {
        for (const player of players) await player.expectScreen("countdown");
        await pass(START_MS);
        for (const player of players) await player.expectScreen("playing");
      },
    });
    for (const { page } of people) await page.context().close();
    await site.close();
    expect(faults).toEqual([]);
  },
});
