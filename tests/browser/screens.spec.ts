import { expect, test } from "./game.ts";
import {
  axeViolations,
  faultsAtEverySize,
  LOW_SIZES,
  layoutFaults,
  prepareForAxe,
  TOURED_LANGUAGES,
} from "./inspection.ts";
import { tour } from "./tour.ts";

for (const language of TOURED_LANGUAGES) {
  test(`no text or button is clipped, overlapping, off screen or too small, in ${language} @languages`, async ({
    game,
  }) => {
    test.setTimeout(240_000);
    const faults = [];
    await tour(game, language, async (screen) => {
      for (const fault of await faultsAtEverySize(game.page, language)) faults.push(`${screen} ${fault}`);
    });
    expect(faults).toEqual([]);
  });
}

for (const [language, rule, items] of [
  ["en", "Join two equal tiles with at most two turns", ["Hint", "Shuffle"]],
  ["zh-Hans", "连接两张相同的牌，最多拐两个弯", ["提示", "重排"]],
]) {
  test(`a first board on a phone states the rule and names its items, in ${language}`, async ({ game }) => {
    for (const mode of ["classic", "zen"]) {
      await game.open(`?mode=${mode}&lang=${language}`);
      for (const [width, height] of [[390, 844], [390, 664], [915, 412], [750, 342], ...LOW_SIZES]) {
        await game.page.setViewportSize({ width, height });
        expect(await game.page.evaluate(layoutFaults), `${mode} at ${width}×${height}`).toEqual([]);
        for (const text of [rule, ...items]) {
          // Text that is left for screen readers alone has a box of one pixel.
          expect((await game.page.getByText(text, { exact: true }).boundingBox()).width, text).toBeGreaterThan(15);
        }
      }
    }
  });
}

test("the message after an import is wholly in view", async ({ game }) => {
  for (const page of ["Settings", "Records"]) {
    await game.open("?lang=en");
    await game.press(page);
    await game.page.locator("input[type=file]").setInputFiles("tests/fixtures/formats/backup-1.json");
    await expect(game.dialog.getByRole("status").filter({ hasText: "Imported" })).toBeInViewport({ ratio: 1 });
  }
});

test("the layout check finds each kind of fault", async ({ game }) => {
  await game.open();
  await game.page.addStyleTag({
    content: `.tagline { translate: 900px; font-size: 9px !important } .stack > :nth-child(2) { translate: 0 -30px }
      .stack > :last-child { width: 30px; padding: 0; font-size: 40px }`,
  });
  const kinds = (await game.page.evaluate(layoutFaults)).map((fault) => fault.split(":")[0]);
  expect(new Set(kinds)).toEqual(new Set(["small", "tiny text", "clipped", "off screen", "overlap"]));
});

test("axe finds no serious or critical violation on any screen", async ({ game }) => {
  test.setTimeout(240_000);
  await prepareForAxe(game.page);
  const found = [];
  await tour(game, "en", async (screen) => {
    for (const violation of await axeViolations(game.page)) found.push(`${screen}: ${violation}`);
  });
  expect(found).toEqual([]);
});
