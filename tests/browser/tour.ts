// Walks through every screen, for the checks that must hold on all of them.

import { translatorFor } from "../../scripts/locales.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import type { Language } from "../../src/model/languages.ts";
import type { Tester } from "./game.ts";
import { prepareForInspection } from "./inspection.ts";

export async function tour(game: Tester, language: Language, check: (screen: string) => Promise<void>) {
  const t = translatorFor(language);
  const open = (query: string) => game.open(`?lang=${language}&${query}`);
  const press = (...names: string[]) => game.pressAtOnce(...names);
  async function inspect(screen: string) {
    await game.loaded();
    await check(screen);
  }
  async function visit(...names: string[]) {
    await press(...names);
    await game.loaded();
    await check(`${await game.screen()} (${names.at(-1)})`);
  }
  async function expectAndInspect(screen: string) {
    await game.expectScreen(screen);
    await inspect(screen);
  }
  /** A real score of six digits takes hundreds of moves, so its text is written into the page. */
  async function inspectWithLongScore(selector: string) {
    await game.page.locator(selector).evaluate((figure) => {
      figure.firstChild.data = "888888 ◇";
    });
    await inspect(`six digits in ${selector}`);
  }
  const back = `${t("buttons.back")}$`;

  await prepareForInspection(game.page);
  await game.passLevels(29);
  await open("mode=custom&rows=0");
  await inspect("menu with an alert");
  await visit(t("lakeside.title"));
  await visit(t("lakeside.looksTitle"));
  await visit(back, t("lakeside.view"));
  await visit(back, back, t("buttons.settings"));
  await visit(t("controls.change"));
  await visit(back, back, t("buttons.howToPlay"));
  await visit(back, t("buttons.start"));
  await visit(t("modes.custom.name"));
  await visit(back, t("modes.words.name"));
  await visit(back, t("editor.title"));
  await visit(back, t("modes.riddle.name"));
  await visit(back, t("modes.challenge.name"));
  await visit(t("campaign.level", { number: 29 }));
  await visit(back, t("versus.duel", { number: 4 }));
  await visit(back, back, t("modes.versus.name"));
  await game.page.getByRole("radio", { name: t("versus.friend") }).dispatchEvent("click");
  await visit(t("buttons.start"));
  await visit(back, back, t("difficulties.easy"));
  await game.removePairs(21);
  await inspect("a long combo");
  await visit(t("buttons.restart"));
  await visit(t("paused.keepPlaying"), t("buttons.pause"));
  await open("mode=daily");
  await expectAndInspect("choose");
  await visit(back, t("buttons.exit"));
  await visit(t("buttons.mainMenu"));
  await press(t("buttons.continue"), t("buttons.resume"));
  await game.clearBoard();
  await expectAndInspect("won");
  await inspectWithLongScore(".figures > :nth-child(2) b");
  await game.page.getByRole("textbox").fill("Wolfeschlegelsteinhausen");
  await press(t("result.enter"), t("replay.share"));
  await game.until(() => game.button(t("card.save")).isVisible());
  await inspect("a result card");
  await press(back, t("replay.watch"));
  await expectAndInspect("replay");
  await visit(back, t("buttons.mainMenu"), t("records.title"));
  await visit(t("album.title"));
  await visit(back, t("daily.calendar"));
  await press(back, t("records.history"));
  await game.page.locator(".game-row").first().waitFor();
  await inspect("all games");
  await visit(t("modes.classic.name"));
  await visit(back, back, t("records.erase.name"));
  await open("mode=classic&seed=tour&beat=83400&score=888888&combo=72&by=Wolfeschlegelsteinhausen");
  await expectAndInspect("invitation");
  await visit(t("buttons.start"));
  await open("mode=custom&board=aa&beat=83400&score=888888&combo=72&by=Wolfeschlegelsteinhausen");
  await press(t("buttons.start"));
  await game.clearBoard();
  await expectAndInspect("won");
  await open("mode=zen&shift=down");
  await inspect("Zen");
  await open("mode=push");
  await inspect("Push");
  await visit(t("buttons.pause"), t("buttons.howToPlay"));
  await open("mode=shisen&seed=tour");
  await inspect("Shisen-Sho");
  await open("mode=marathon");
  await inspect("Marathon");
  await inspectWithLongScore("[data-hud=score] b");
  await open(`mode=challenge&level=${CAMPAIGN.find((level) => level.lesson === "growth").number}`);
  await visit(t("items.bomb"));
  await game.wait(3600_000);
  await expectAndInspect("lost");
  await open("mode=versus&duel=4");
  await game.wait(3000);
  await inspect("a duel");
  await game.wait(3600_000);
  await game.until(() => game.button(t("replay.watch")).isVisible());
  await inspect("a duel's result");
  await press(t("replay.watch"));
  await expectAndInspect("replay");
  await open("mode=versus&opponent=human&rounds=3");
  await game.wait(3000);
  await game.removePairs(1);
  await game.rival.removePairs(3);
  await inspect("an attack");
  await game.wait(200_000);
  await expectAndInspect("round");
  await press(t("replay.watch"));
  await expectAndInspect("replay");
  await open("mode=versus&opponent=hard&rivals=5&rounds=3&seed=tour");
  await press(t("unfinishedGame.playLink"));
  await game.expectScreen("countdown");
  await game.wait(3000);
  await press(t("versus.computerNames.5"));
  await game.removePairs(12);
  await game.until(() => game.page.locator(".threat").isVisible(), 500);
  await inspect("six players, under attack");
  await game.wait(200_000);
  await expectAndInspect("round");
  await press(t("replay.watch"));
  await expectAndInspect("replay");
}
