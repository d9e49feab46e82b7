import { clearByCursor, controlsOutOfReach, gamepadOf, keyboardOf, tap } from "./devices.ts";
import { codeOf, expect, pairsSeenBy, seats, test } from "./rooms.ts";

/** The others' last seconds after a clear, and the lag that the server allows. */
const CLOSING_MS = 12_000;

/** A small board, on which no attack changes what a script has planned. */
async function chooseQuietGame(host) {
  await host.page.getByRole("radio", { name: "Small" }).dispatchEvent("click");
  await expect(host.page.getByRole("radio", { name: "Small" })).toBeChecked();
  await host.page.getByRole("checkbox", { name: "Attacks" }).dispatchEvent("click");
  await expect(host.page.getByRole("checkbox", { name: "Attacks" })).not.toBeChecked();
}

test("three friends meet through a link, one reloads, a fourth watches, and all play a rematch", async ({ server }) => {
  const host = await server.arrive("", "menu");
  await host.press("Play online", "New room");
  await host.expectScreen("lobby");
  const link = await host.page.getByRole("textbox", { name: "Link to the room" }).inputValue();
  expect(link).toBe(`${server.url}?room=${await codeOf(host)}`);
  const query = link.slice(server.url.length);
  const [second, third] = [await server.arrive(query), await server.arrive(query)];
  const players = [host, second, third];
  await expect(seats(host)).toHaveCount(3);
  await chooseQuietGame(host);
  for (const player of players) await player.press("Ready");
  await server.countDown(...players);

  const all = await host.hud("pairs");
  expect(await second.board()).toBe(await host.board());
  await second.removePairs(5);
  await third.removePairs(2);
  await expect.poll(() => pairsSeenBy(host)).toEqual([all, all - 5, all - 2]);

  const before = await second.board();
  await second.page.reload();
  await second.expectScreen("playing");
  expect(await second.board()).toBe(before);
  await second.removePairs(1);
  await expect.poll(() => pairsSeenBy(host)).toEqual([all, all - 6, all - 2]);

  const late = await server.arrive(query, "watching");
  expect(await pairsSeenBy(late)).toEqual([all, all - 6, all - 2]);
  await late.removePairs(1);
  await late.page.locator("[data-player]").nth(1).click();
  await expect.poll(() => late.board()).toBe(await second.board());

  await host.clearBoard();
  await host.expectScreen("watching");
  await expect(third.page.getByText("has cleared the board!")).toBeVisible();
  await server.pass(CLOSING_MS);
  await host.expectScreen("won");
  for (const loser of [second, third]) await loser.expectScreen("lost");
  await expect(second.dialog).toContainText("2nd place");
  await expect(third.dialog).toContainText("3rd place");
  await expect(late.dialog).toContainText("wins!");

  for (const person of [...players, late]) await person.press("Ready");
  await server.countDown(...players, late);
  expect(await pairsSeenBy(late)).toEqual([all, all, all, all]);

  await third.page.keyboard.press("Escape");
  await third.press("Leave", "Records");
  await third.page.getByRole("region", { name: "Recent" }).getByRole("button", { name: "Watch replay" }).click();
  await third.expectScreen("replay");
  await expect(third.page.locator("[data-player]")).toHaveCount(3);
});

test("a press shows without the network, and reaches the rival once the connection is back", async ({ server }) => {
  const host = await server.arrive("?room=new");
  const friend = await server.person();
  let online = true;
  await friend.page.route("**/api/join", (route) => (online ? route.continue() : route.abort()));
  await friend.page.addInitScript(() => {
    window.WebSocket = new Proxy(WebSocket, { construct: (Real, args) => (window.lastSocket = new Real(...args)) });
  });
  await friend.open(`?room=${await codeOf(host)}`);
  await chooseQuietGame(host);
  for (const player of [host, friend]) await player.press("Ready");
  await server.countDown(host, friend);
  const all = await host.hud("pairs");
  const sign = friend.page.locator("[data-connection]");

  online = false;
  await friend.page.evaluate(() => window.lastSocket.close());
  await expect(host.page.locator("[data-state=away]")).toBeVisible();
  await server.pass(300);
  await expect(sign).toHaveAttribute("data-connection", "reconnecting");
  await friend.removePairs(3);
  expect(await friend.hud("pairs")).toBe(all - 3);
  await server.pass(7000);
  await expect(friend.alert).toContainText("The connection to the server is lost");
  expect(await pairsSeenBy(host)).toEqual([all, all]);

  online = true;
  await friend.until(async () => (await pairsSeenBy(host))[1] === all - 3, 100);
  await expect(friend.alert).toHaveCount(0);
});

test("a keyboard, a gamepad and a finger each get ready, play, aim and speak", async ({ server }) => {
  const typist = await server.arrive("?room=new");
  const query = `?room=${await codeOf(typist)}`;
  const gamer = await server.person();
  const [keyboard, gamepad] = [keyboardOf(typist), await gamepadOf(gamer)];
  await gamer.open(query);
  await gamer.expectScreen("lobby");
  const toucher = await server.arrive(query, "lobby", { viewport: { width: 390, height: 844 }, hasTouch: true });
  await expect(seats(typist)).toHaveCount(3);
  await keyboard("select");
  await gamepad("select");
  expect(await controlsOutOfReach(gamer, gamepad)).toEqual([]);
  await toucher.button("Ready").tap();
  await server.countDown(typist, gamer, toucher);

  const all = await typist.hud("pairs");
  await clearByCursor(typist, keyboard, 2);
  await clearByCursor(gamer, gamepad, 1);
  await tap(toucher, (await toucher.plan())[0]);
  await expect.poll(() => pairsSeenBy(typist)).toEqual([all - 2, all - 1, all - 1]);
  await typist.page.keyboard.press("c");
  await gamepad("aim");
  await toucher.page.locator("[data-player]").nth(1).tap();
  for (const { page } of [typist, gamer, toucher]) await expect(page.getByRole("status")).toContainText("Aiming at");

  await gamepad("start");
  await gamer.expectScreen("paused");
  await gamepad("up");
  const phrase = await gamer.page.locator(".phrases :focus").textContent();
  await gamepad("select");
  await expect(typist.page.getByRole("log")).toContainText(phrase);
  await gamer.expectScreen("playing");
});

test("a gamepad reaches all that the host can change", async ({ server }) => {
  const host = await server.person();
  const gamepad = await gamepadOf(host);
  await host.open("?room=new");
  await host.press("Add a computer");
  await expect(seats(host)).toHaveCount(2);
  expect(await controlsOutOfReach(host, gamepad)).toEqual([]);
});

test("a server that stops in mid-match says so, and the player goes on against the computer", async ({ server }) => {
  const host = await server.arrive("?room=new");
  await host.press("Add a computer", "Ready");
  await server.countDown(host);
  await host.removePairs(1);
  await server.stop();
  await expect(host.alert).toHaveText("The server has stopped, and the room has closed with it.");
  await host.press("Play the computer");
  await host.expectScreen("versus");
  await host.press("Start");
  await host.expectScreen("countdown");
});

test("a wrong code is named, and the right one can be typed as people do", async ({ server }) => {
  const host = await server.arrive("?room=new");
  const code = await codeOf(host);
  const friend = await server.arrive(`?room=${code === "BBBBBB" ? "CCCCCC" : "BBBBBB"}`, "roomTrouble");
  await expect(friend.alert).toContainText("No room has that code");
  await friend.page
    .getByRole("textbox", { name: "Room code" })
    .fill(` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase());
  await friend.page.keyboard.press("Enter");
  await friend.expectScreen("lobby");
  await host.until(async () => /has joined\./.test(await host.page.getByRole("log").textContent()));

  await friend.press("Change your name");
  await friend.page.keyboard.type("<b>小明</b>\n");
  await expect(seats(host).last()).toContainText("<b>小明</b>");
  await host.press("Remove");
  await expect(friend.alert).toHaveText("The host has removed you from the room.");
});

test("a quick match offers computer players after 15 s, and labels them", async ({ server }) => {
  const player = await server.arrive("?room=quick");
  await server.pass(14_000);
  await expect(player.button("Play computer players")).toHaveCount(0);
  await server.pass(1000);
  await player.press("Play computer players");
  await server.countDown(player);
  await expect(player.page.getByRole("button", { name: /computer/i })).toHaveCount(3);
});

test("with no server, the online choices say so in one line", async ({ game }) => {
  await game.open();
  await game.press("Play online");
  await game.until(() => game.alert.isVisible());
  await expect(game.alert).toContainText("No server answers");
  await game.press("New room");
  await expect(game.alert).toHaveText("This copy of the game has no server, so it can't be played online.");
});
