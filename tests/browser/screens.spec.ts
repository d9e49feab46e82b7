import {
  axeViolations,
  faultsOf,
  LOW_SIZES,
  layoutFaults,
  prepareForInspection,
  TOURED_LANGUAGES,
} from "./inspection.ts";
import { onlineTour } from "./online-tour.ts";
import { expect, test } from "./rooms.ts";
import { tour } from "./tour.ts";

for (const language of TOURED_LANGUAGES) {
  test(`every screen is whole at every size, and accessible, in ${language} @languages`, async ({ game }) => {
    test.setTimeout(360_000);
    const faults = [];
    await tour(game, language, async (screen) => {
      for (const fault of await faultsOf(game.page, language)) faults.push(`${screen} ${fault}`);
    });
    expect(faults).toEqual([]);
  });

  test(`every online screen is whole at every size, and accessible, in ${language} @languages`, async ({ server }) => {
    test.setTimeout(240_000);
    const faults = [];
    await onlineTour(server, language, async (screen, { page }) => {
      for (const fault of await faultsOf(page, language)) faults.push(`${screen} ${fault}`);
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
      .stack > :last-child { flex: none !important; width: 30px; min-width: 0; padding: 0; font-size: 40px }`,
  });
  const kinds = (await game.page.evaluate(layoutFaults)).map((fault) => fault.split(":")[0]);
  expect(new Set(kinds)).toEqual(new Set(["small", "tiny text", "clipped", "off screen", "overlap"]));
});

test("axe finds a fault that has come since its last look at a page", async ({ game }) => {
  await prepareForInspection(game.page);
  await game.open();
  expect(await axeViolations(game.page)).toEqual([]);
  await game.page.locator(".menu img").evaluate((logo) => logo.removeAttribute("alt"));
  expect(await axeViolations(game.page)).toContainEqual(expect.stringMatching(/^image-alt/));
});
