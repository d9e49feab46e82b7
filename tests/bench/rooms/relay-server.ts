// The baseline: Colyseus rooms that pass bytes on unread, with no state and no limits.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type Client, matchMaker, Room } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import express from "express";
import { JOIN_PATH, MESSAGE_TYPE } from "../../../src/net/door.ts";
import { reportFrom } from "./probe.ts";

const PING = Buffer.from('"ping"');

class Relay extends Room {
  onCreate(): void {
    this.onMessageBytes(MESSAGE_TYPE, (client: Client, bytes: Buffer) => {
      if (bytes.includes(PING)) client.sendBytes(MESSAGE_TYPE, bytes);
      else this.broadcastBytes(MESSAGE_TYPE, bytes, { except: client });
    });
  }
}

await matchMaker.setup();
await matchMaker.accept();
matchMaker.defineRoomType("relay", Relay).filterBy(["code"]);

const server = express()
  .post(`/${JOIN_PATH}`, express.json(), async ({ body }, response) => {
    response.json({ seat: await matchMaker.joinOrCreate("relay", body.target) });
  })
  .listen(0, "127.0.0.1");
new WebSocketTransport({ noServer: true }).attachToServer(server);
await once(server, "listening");
reportFrom((server.address() as AddressInfo).port);
