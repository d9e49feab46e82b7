// A server of the test's own on loopback, and ways to reach it that the game's own client never takes.
import { once } from "node:events";
import { Protocol } from "@colyseus/core";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { serveWithRooms } from "../../scripts/serve.ts";
import { JOIN_PATH, MESSAGE_TYPE, SOCKET_PATH } from "../../src/net/door.ts";
import { freshDatabase } from "./databases.ts";
import { newJoin, Visitor } from "./visitor.ts";

export async function testServer(options = {}) {
  const { url, close, drain } = await serveWithRooms("public", { database: await freshDatabase(), ...options });
  onTestFinished(close);

  const post = (body, headers = {}) =>
    fetch(url + JOIN_PATH, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
  const ask = async (target, headers = {}, join = newJoin()) => (await post({ target, join }, headers)).json();

  return {
    url,
    close,
    drain,
    post,
    ask,
    /** What somebody new is told. */
    tryEntering: (target) => new Visitor(url).enter(target),
    async enter(target, join = newJoin(), secret = undefined) {
      const visitor = new Visitor(url, join, secret);
      expect(await visitor.enter(target)).toBe("in");
      return visitor;
    },
    /** A bare WebSocket on a seat. `ended` resolves to the close code, and to all that was heard as text. */
    async socket({ processId, roomId, sessionId }, { handshake = true } = {}) {
      const socket = new WebSocket(`${url}${SOCKET_PATH}/${processId}/${roomId}?sessionId=${sessionId}`);
      let heard = "";
      socket.on("message", (frame) => {
        heard += frame;
      });
      const ended = once(socket, "close").then(([code]) => ({ code, heard }));
      await once(socket, "message");
      if (handshake) socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
      return Object.assign(socket, { ended });
    },
  };
}

export const frameOf = (text: string) =>
  Buffer.concat([Uint8Array.of(Protocol.ROOM_DATA_BYTES, MESSAGE_TYPE), Buffer.from(text)]);
