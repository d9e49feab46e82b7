// Gives `npm run dev` its rooms and its API. Their code is read once, so a change to it needs a restart.
import type { Server } from "node:http";
import type { Plugin } from "vite";
import { throwawayServices } from "./throwaway-services.ts";

export function serverPlugin(): Plugin {
  return {
    name: "server",
    // Vitest starts a server with this configuration too.
    apply: (_config, { mode }) => mode === "development",
    transformIndexHtml: (html) => html.replace("<html", "<html data-server"),
    async configureServer(vite): Promise<void> {
      const { addServices } = (await vite.ssrLoadModule(
        "/src/server/services.ts",
      )) as typeof import("../src/server/services.ts");
      const server = vite.httpServer as Server;
      const services = addServices(server, {
        ...throwawayServices(),
        loopbackOnly: vite.config.server.host === "127.0.0.1",
      });
      vite.middlewares.use(services.api);
      server.on("close", () => void services.close());
    },
  };
}
