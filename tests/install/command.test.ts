import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { addresses } from "../../bin/addresses.js";
import { readOptions } from "../../bin/options.js";
import { serve } from "../../bin/server.js";
import { startCommand } from "../../scripts/install/command.ts";
import { dailyGame, playerAt } from "../server/players.ts";
import { Visitor } from "../server/visitor.ts";

// The package as it is installed, with a stand-in for the game.
const home = mkdtempSync(join(tmpdir(), "lianliankan 连-"));
const dist = join(home, "dist");
const script = join(home, "bin/lianliankan.js");
cpSync("bin", join(home, "bin"), { recursive: true });
cpSync("package.json", join(home, "package.json"));
cpSync("assets/locales", join(home, "assets/locales"), { recursive: true });
mkdirSync(dist);
mkdirSync(join(home, "node_modules"));
symlinkSync(resolve("node_modules/libsql"), join(home, "node_modules/libsql"), "junction");
writeFileSync(join(dist, "index.html"), "the game");
writeFileSync(join(dist, "sw.js"), "the worker");
beforeAll(() => build({ configFile: "vite.server.config.ts", build: { outDir: join(home, "dist-server") } }));
afterAll(() => rmSync(home, { recursive: true }));

/** The command must not reach a database or a cluster that whoever runs the tests has set for their own server. */
const QUIET = { LOG_LEVEL: "warn" };

const run = (...args: string[]) =>
  new Promise((done) =>
    execFile(process.execPath, [script, ...args], { env: QUIET }, (error, out, err) =>
      done({ status: error?.code ?? 0, out, err }),
    ),
  );

async function listening(data = mkdtempSync(join(home, "data-"))) {
  const args = [script, "--port", "0", "--no-open", "--data", data];
  const { url, stop } = await startCommand(process.execPath, args, { cwd: home, env: QUIET });
  onTestFinished(() => stop());
  return { port: new URL(url).port, url, stop };
}

describe("the command line", () => {
  test("means loopback, a steady port and a browser, unless told otherwise", () => {
    expect(readOptions([])).toEqual({ port: 7117, host: "127.0.0.1", open: true, help: false, behindProxy: false });
    expect(
      readOptions([
        "--port",
        "65535",
        "--host=::1",
        "--no-open",
        "-h",
        "--data",
        "x",
        "--behind-proxy",
        "--allow-origin",
        "https://example.org/game/",
      ]),
    ).toEqual({
      port: 65535,
      host: "::1",
      open: false,
      help: true,
      behindProxy: true,
      data: "x",
      allowOrigin: "https://example.org",
    });
  });

  test.each([
    [["--prot", "80"], 'Unknown option "--prot"'],
    [["--constructor"], 'Unknown option "--constructor"'],
    [["8080"], 'Unexpected argument "8080"'],
    [["backup"], "backup needs a file"],
    [["remove-name", "Brave", "Panda"], "Put quotes round a name"],
    [["backup", "x", "--replace"], "--replace belongs to the command restore"],
    [["--port"], "--port needs a value"],
    [["--host", "--no-open"], "--host needs a value"],
    [["--host="], "--host needs a value"],
    [["--no-open=yes"], "--no-open takes no value"],
    [["--port", "65536"], 'from 0 to 65535, not "65536"'],
    [["--data"], "--data needs a value"],
    [["--allow-origin", "example.org"], 'such as https://example.org, not "example.org"'],
    [["--port", "-1"], 'not "-1"'],
    [["--port", "80.5"], 'not "80.5"'],
  ])("%j is refused", (args, message) => {
    expect(() => readOptions(args)).toThrow(message);
  });
});

test("the printed addresses are ones that a browser can open", () => {
  const networks = {
    lo: [{ family: "IPv4", internal: true, address: "127.0.0.1" }],
    wifi: [
      { family: "IPv4", internal: false, address: "192.0.2.7" },
      { family: "IPv6", internal: false, address: "fe80::1" },
    ],
  };
  expect(addresses("::1", 81, networks)).toEqual(["http://[::1]:81/"]);
  expect(addresses("0.0.0.0", 81, networks)).toEqual(["http://127.0.0.1:81/", "http://192.0.2.7:81/"]);
});

describe("the server", () => {
  test("answers with the game's files, and nothing beside them", async () => {
    const { port, url } = await listening();
    expect(await (await fetch(`${url}?mode=zen`)).text()).toBe("the game");
    expect((await fetch(`${url}sw.js`)).headers.get("content-type")).toBe("text/javascript; charset=utf-8");
    for (const path of [
      "/missing.js",
      "/../dist-server/start.js",
      "/../package.json",
      "/..\\package.json",
      "/%2e%2e/package.json",
      "/%",
    ]) {
      // `fetch` would tidy the path before sending it.
      const [response] = await once(get({ host: "127.0.0.1", port, path }), "response");
      expect(response.resume().statusCode, path).toBe(404);
    }
  });

  test("says when the game is not built", async () => {
    await expect(serve(dist, { port: 0, host: "127.0.0.1" })).rejects.toThrow("npm run build");
  });
});

describe("the command", () => {
  test("prints its help", async () => {
    expect(await run("--help")).toEqual({ status: 0, out: expect.stringMatching(/^Usage: lianliankan/), err: "" });
  });

  test.skipIf(process.platform === "win32")("has rooms, and says goodbye to them when it is stopped", async () => {
    const { url, stop } = await listening();
    const visitor = new Visitor(url);
    expect(await visitor.enter("new")).toBe("in");
    expect(visitor.room.loopbackOnly).toBe(true);
    await stop();
    expect(await visitor.left).toBe("serverStopped");
  });

  test("keeps a posted game in its data folder, backs it up, restores it and removes it", async () => {
    const [first, second, file] = ["first", "second", "backup.sqlite"].map((name) => join(home, name));
    const server = await listening(first);
    const { id, leaderboard } = await playerAt(server.url).post(
      dailyGame(new Date().toISOString().slice(0, 10)),
      "小明",
    );
    expect(await run("backup", file, "--data", first)).toMatchObject({ status: 0, out: /Results: 1/ });
    await server.stop();
    expect((await run("restore", file, "--data", second)).status).toBe(0);
    const { url } = await listening(second);
    const names = async () => (await playerAt(url).api.leaderboard(leaderboard, "all")).entries.map(({ name }) => name);
    expect(await names()).toEqual(["小明"]);
    expect((await run("remove-entry", `${url}s/${id}`, "--data", second)).out).toBe(`Removed ${id}.\n`);
    expect(await names()).toEqual([]);
  });

  test("names a busy port, without a stack trace", async () => {
    const { port } = await listening();
    const err = expect.stringMatching(new RegExp(`^lianliankan: Port ${port} is already in use.*--port.\n.*\n$`));
    expect(await run("--port", String(port), "--no-open")).toEqual({ status: 1, out: "", err });
  });

  test.skipIf(process.platform === "win32")("opens a browser at the address it prints", async () => {
    const opened = join(home, "opened");
    for (const name of ["xdg-open", "open"]) {
      writeFileSync(join(home, name), `#!/bin/sh\nprintf %s "$1" > "${opened}"`, { mode: 0o755 });
    }
    const env = { ...QUIET, PATH: home + delimiter + process.env.PATH };
    const { url, stop } = await startCommand(process.execPath, [script, "--port", "0", "--data", home], { env });
    onTestFinished(() => stop());
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toBe("the game");
    await expect.poll(() => readFileSync(opened, "utf8"), { timeout: 15_000 }).toBe(url);
  });
});
