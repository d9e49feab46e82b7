// Gives `npm run dev` its rooms. Their code is read once, so a change to it needs a restart.
import type { Server } from "node:http";
import type { Plugin } from "vite";

export function roomsPlugin(): Plugin {
  return {
    name: "rooms",
    // Vitest starts a server with this configuration too.
    apply: (_config, { mode }) => mode === "development",
    async configureServer(vite): Promise<void> {
      const { addRooms } = (await vite.ssrLoadModule(
        "/src/server/rooms.ts",
      )) as typeof import("../src/server/rooms.ts");
      const server = vite.httpServer as Server;
      const rooms = addRooms(server, { loopbackOnly: vite.config.server.host === "127.0.0.1" });
      vite.middlewares.use(rooms.api);
      server.on("close", () => void rooms.close());
    },
  };
}
