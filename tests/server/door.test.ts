import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { readCode } from "../../src/net/codes.ts";
import { connectTo } from "../../src/net/colyseus.ts";
import { PROTOCOL_VERSION } from "../../src/net/protocol.ts";
import { countedAddress } from "../../src/server/hosting/census.ts";
import { createLog } from "../../src/server/log.ts";
import { GameRoom } from "../../src/server/room/game-room.ts";
import { testServer } from "./harness.ts";
import { newJoin, until, Visitor } from "./visitor.ts";

/** No room has this code, since codes have no vowels. */
const NOWHERE = { code: "AAAAAA" };

describe("getting into a room", () => {
  test("a friend comes by its code, and the health check answers", async () => {
    const server = await testServer();
    const host = await server.enter("new");
    expect(readCode(host.room.code)).toBe(host.room.code);
    const friend = await server.enter(host.target);
    expect(friend.heard[0].type).toBe("welcome");
    await until(() => host.room.members.length === 2);
    expect((await server.enter("new")).room.code).not.toBe(host.room.code);
    expect((await fetch(`${server.url}api/health`)).status).toBe(200);
  });

  test("a crowd that asks for a quick match at once fills rooms of six, and no private one", async () => {
    const server = await testServer();
    await server.enter("new");
    const crowd = await Promise.all(Array.from({ length: 14 }, () => server.enter("quick")));
    const codes = crowd.map(({ room }) => room.code);
    const sizes = [...new Set(codes)].map((code) => codes.filter((other) => other === code).length);
    expect(sizes.toSorted()).toEqual([2, 6, 6]);
    expect(crowd.every(({ room }) => room.quick)).toBe(true);
  });

  test("the same token takes its place back, also from another tab", async () => {
    const server = await testServer();
    const host = await server.enter("new");
    const friend = await server.enter(host.target);
    const { member } = friend.last("welcome");
    friend.connection.close();
    await until(() => host.room.members[1]?.connected === false);
    expect(await friend.enter(host.target)).toBe("in");
    const tab = await server.enter(host.target, friend.join);
    expect(tab.last("welcome").member).toBe(member);
    expect(await friend.left).toBe("otherTab");
  });

  test("a wrong code, an old page and a removed player are each told why", async () => {
    const server = await testServer();
    const host = await server.enter("new");
    expect(await server.tryEntering(NOWHERE)).toBe("wrongCode");
    expect(await new Visitor(server.url, { version: PROTOCOL_VERSION - 1 }).enter(host.target)).toBe("oldPage");
    const friend = await server.enter(host.target);
    host.send({ type: "remove", member: friend.last("welcome").member });
    expect(await friend.left).toBe("removed");
    expect(await friend.enter(host.target)).toBe("removed");
  });

  test("a server that stops says goodbye, and is then unreachable", async () => {
    const server = await testServer();
    const host = await server.enter("new");
    await server.close();
    expect(await host.left).toBe("serverStopped");
    expect(await server.tryEntering("new")).toBe("unreachable");
  });

  test.each([
    ["a static host", "noServer", (response) => response.writeHead(405).end("Not allowed")],
    ["a host that answers all with its page", "noServer", (response) => response.end("<html>")],
    ["another API", "noServer", (response) => response.setHeader("content-type", "application/json").end("{}")],
    ["a proxy without its server", "unreachable", (response) => response.writeHead(502).end()],
    ["a host that never answers", "unreachable", null],
  ])("%s means %s", async (_what, trouble, answer) => {
    const host = createServer((_request, response) => answer?.(response));
    await once(host.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => host.close().closeAllConnections());
    const connect = connectTo(`http://127.0.0.1:${host.address().port}/`, { patienceMs: answer ? 30_000 : 50 });
    expect(await connect("new", newJoin(), {})).toBe(trouble);
  });
});

describe("the limits", () => {
  test("let a class of 50 in from one address", async () => {
    const server = await testServer();
    const pupils = await Promise.all(Array.from({ length: 50 }, () => server.tryEntering("new")));
    expect(new Set(pupils)).toEqual(new Set(["in"]));
  });

  test.each([
    [{ rooms: 2 }, "serverFull"],
    [{ connections: 2 }, "serverFull"],
    [{ connectionsPerAddress: 2 }, "tooManyConnections"],
  ])("%j refuses a third with %s, until one has left", async (limits, trouble) => {
    const server = await testServer({ limits });
    const [first] = [await server.enter("new"), await server.enter("quick")];
    expect(await server.tryEntering("new")).toBe(trouble);
    first.send({ type: "leave" });
    await until(async () => (await server.tryEntering("new")) === "in");
  });

  test.each([{ newRooms: 2 }, { seatRequests: 2 }])("%j holds for each address by itself", async (limits) => {
    const server = await testServer({ limits, behindProxy: true });
    // The proxy adds the last address, and the visitor may have made up those before it.
    const from = (address: string) => server.ask("new", { "x-forwarded-for": `${Math.random()}, ${address}` });
    expect([await from("192.0.2.1"), await from("192.0.2.1")]).toMatchObject([{ seat: {} }, { seat: {} }]);
    expect(await from("192.0.2.1")).toEqual({ trouble: "tooManyTries" });
    expect(await from("192.0.2.2")).toHaveProperty("seat");
  });

  test("believe no header about the address without a proxy", async () => {
    const server = await testServer({ limits: { newRooms: 1 } });
    await server.ask("new");
    const headers = { "x-forwarded-for": "192.0.2.1", "x-real-ip": "192.0.2.1" };
    expect(await server.ask("new", headers)).toEqual({ trouble: "tooManyTries" });
  });

  test("count an IPv6 network as one address", () => {
    expect(countedAddress("2001:db8:0:1::5")).toBe(countedAddress("2001:db8:0:1:ffff::6"));
    expect(countedAddress("2001:db8:0:2::5")).not.toBe(countedAddress("2001:db8:0:1::5"));
    expect(countedAddress("::ffff:192.0.2.1")).toBe("192.0.2.1");
  });

  test("can't be passed by reserving seats first", async () => {
    const server = await testServer({ limits: { connectionsPerAddress: 1 } });
    const { seat } = await server.ask("new");
    await server.enter("new");
    expect((await (await server.socket(seat)).ended).heard).toContain("tooManyConnections");
  });

  test("hide a right code after too many wrong ones, except from a player who returns", async () => {
    const server = await testServer({ limits: { wrongCodes: 2 } });
    const host = await server.enter("new");
    const { target } = host;
    const answers = [];
    for (const tried of [NOWHERE, target, NOWHERE, NOWHERE, target]) answers.push(await server.tryEntering(tried));
    expect(answers).toEqual(["wrongCode", "in", "wrongCode", "tooManyTries", "tooManyTries"]);
    host.connection.close();
    expect(await host.enter(target)).toBe("in");
  });

  test("give a room up if nobody arrives, and a connection that never shakes hands", async () => {
    const server = await testServer({ limits: { rooms: 1, arrivalSeconds: 0.2 } });
    const socket = await server.socket((await server.ask("new")).seat, { handshake: false });
    expect((await socket.ended).heard).not.toContain("welcome");
    await until(async () => "seat" in (await server.ask("new")));
  });
});

describe("requests", () => {
  test.each([
    ["no JSON", "{", 400],
    ["no request", { target: "old", join: newJoin() }, 400],
    ["a short token", { target: "new", join: newJoin({ token: "x" }) }, 400],
    ["too long", { target: "new", join: newJoin(), more: "x".repeat(5000) }, 413],
  ])("a body that is %s is refused", async (_what, body, status) => {
    const response = await (await testServer()).post(body);
    expect([response.status, await response.json()]).toEqual([status, { trouble: "badMessages" }]);
  });

  test("Colyseus's matchmaking is not there, and a seat names no code", async () => {
    const server = await testServer();
    for (const root of [server.url, new URL("/", server.url)]) {
      expect((await fetch(`${root}matchmake/create/game`, { method: "POST", body: "{}" })).status).toBe(404);
    }
    await expect(once(new WebSocket(`${server.url}any/thing`), "open")).rejects.toThrow("socket hang up");
    const host = await server.enter("new");
    expect(Object.values((await server.ask(host.target)).seat)).not.toContain(host.room.code);
  });

  test.each([undefined, "https://example.org"])("other sites are allowed as told: %s", async (allowOrigin) => {
    const { url } = await testServer({ allowOrigin });
    const response = await fetch(`${url}api/join`, { method: "OPTIONS", headers: { origin: "https://example.com" } });
    expect([response.ok, response.headers.get("access-control-allow-origin")]).toEqual([true, allowOrigin ?? null]);
  });
});

test.each(["receive", "tick", "join", "drop"])("a fault in one room's %s ends no other", async (method) => {
  const logged = [];
  const server = await testServer({ log: createLog("error", { write: (line) => logged.push(JSON.parse(line)) }) });
  const [host, other] = [await server.enter("new"), await server.enter("new")];
  const { target } = host;

  // This finds the room that hears the friend's ping, which is the one to break.
  const receive = vi.spyOn(GameRoom.prototype, "receive");
  onTestFinished(() => void vi.restoreAllMocks());
  const friend = await server.enter(target);
  await friend.answered();
  receive.mock.contexts[0][method] = () => {
    throw new Error("Broken");
  };
  if (method === "receive") friend.send({ type: "ready", on: true });
  if (method === "join") await server.tryEntering(target);
  if (method === "drop") friend.connection.close();

  expect(await host.left).toBe("roomFailed");
  expect(logged[0]).toMatchObject({ level: "error", error: { message: "Broken" } });
  expect(await server.tryEntering(target)).toBe("wrongCode");
  await other.answered();
  await server.enter(other.target);
});
