// Walks through every screen that needs a server: those of a room, and the leaderboards, circles and profile.

import { translatorFor } from "../../scripts/locales.ts";
import type { Language } from "../../src/model/languages.ts";
import type { Tester } from "./game.ts";
import { prepareForInspection } from "./inspection.ts";
import { codeOf, expect, playRush, postRivals, seats } from "./rooms.ts";

const LONG_NAME = "Wolfeschlegelsteinha";

export async function onlineTour(server, language: Language, inspect: (screen: string, on: Tester) => Promise<void>) {
  const t = translatorFor(language);
  const options = { viewport: { width: 960, height: 540 } };
  const [host, friend]: Tester[] = [await server.person(options), await server.person(options)];
  for (const { page } of [host, friend]) await prepareForInspection(page);
  /** `answer` selects something that is there once the server has answered. */
  async function expectAndInspect(person: Tester, screen: string, answer = "main") {
    await person.expectScreen(screen);
    await person.loaded();
    await person.page.locator(answer).first().waitFor({ state: "attached" });
    await inspect(`${screen} (${answer})`, person);
  }
  const back = `${t("buttons.back")}$`;

  await host.open(`?lang=${language}&room=none`);
  await expectAndInspect(host, "roomTrouble");
  await host.pressAtOnce(t("buttons.mainMenu"), t("online.play"));
  await expectAndInspect(host, "online");
  await host.pressAtOnce(t("room.new"), t("room.rename"));
  await host.page.keyboard.type(`${LONG_NAME}\n`);
  for (let count = 2; count <= 6; count++) {
    await host.pressAtOnce(t("room.addComputer"));
    await expect(seats(host)).toHaveCount(count);
  }
  await host.page.locator(".member-buttons button").first().dispatchEvent("click");
  await expectAndInspect(host, "lobby");
  const code = await codeOf(host);
  await host.pressAtOnce(t("room.ready"));
  await server.countDown(host);
  await expectAndInspect(host, "playing");
  await host.page.keyboard.press("Escape");
  await expectAndInspect(host, "paused");
  await friend.open(`?lang=${language}&room=${code}`);
  await expectAndInspect(friend, "watching");
  await server.pass(400_000);
  await expectAndInspect(host, "lost");

  await host.pressAtOnce(t("buttons.mainMenu"), t("online.play"), t("online.circles"));
  await host.page.getByRole("textbox").fill(LONG_NAME);
  await host.pressAtOnce(t("community.create"));
  const link = await host.page.getByRole("textbox", { name: t("community.circleLink") }).inputValue();
  await friend.open(`${new URL(link).search}&lang=${language}`);
  await expectAndInspect(friend, "circle", ".name-form");
  await friend.page.getByRole("textbox").fill(LONG_NAME);
  await friend.pressAtOnce(t("community.join"), t("community.leave"));
  await expectAndInspect(friend, "circle", ".entries");
  await host.pressAtOnce(back);
  await expectAndInspect(host, "circles", ".button.tile");
  await host.pressAtOnce(back, t("online.profile"), t("community.delete"));
  await expectAndInspect(host, "profile");

  await postRivals(server, 3);
  await host.open(`?lang=${language}&mode=rush`);
  await playRush(server, host);
  await expectAndInspect(host, "won", ".post-box");
  await host.page.locator(".post-box button").dispatchEvent("click");
  await expectAndInspect(host, "won", ".post-box b");
  await host.page.locator(".post-box button").dispatchEvent("click");
  await expectAndInspect(host, "won", ".leaderboards .entries");
}
