// Writes the web app manifest and the service worker into the build.
import type { Plugin } from "vite";
import { type IconResource, VitePWA } from "vite-plugin-pwa";
import { type Icon, MASKABLE_ICON, NIGHT, PLAIN_ICONS } from "./icons.ts";

function resource({ path, side }: Icon, purpose: "any" | "maskable"): IconResource {
  return { src: path, sizes: `${side}x${side}`, type: "image/png", purpose };
}

export function offlinePlugin(): Plugin[] {
  return VitePWA({
    // src/app/platform/offline.ts registers the worker, so that caching never competes with the first board.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: "Lianliankan 连连看",
      short_name: "Lianliankan",
      categories: ["games"],
      theme_color: NIGHT,
      background_color: NIGHT,
      icons: [...PLAIN_ICONS.map((icon) => resource(icon, "any")), resource(MASKABLE_ICON, "maskable")],
    },
    strategies: "injectManifest",
    srcDir: "src/offline",
    filename: "sw.ts",
    injectManifest: { globPatterns: ["index.html", "assets/**", "icons/*"], rollupFormat: "iife" },
    integration: { configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: "warn" }) },
  });
}
