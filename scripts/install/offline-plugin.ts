// Writes the web app manifest and the service worker into the build.
import type { Plugin } from "vite";
import { type IconResource, VitePWA } from "vite-plugin-pwa";
import { type Icon, MASKABLE_ICON, NIGHT, PLAIN_ICONS } from "./icons.ts";

function resource({ path, side }: Icon, purpose: "any" | "maskable"): IconResource {
  return { src: path, sizes: `${side}x${side}`, type: "image/png", purpose };
}

export function offlinePlugin(): Plugin[] {
  return VitePWA({
    // src/app/offline.ts registers the worker, so that caching never competes with the first board.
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
    workbox: {
      globPatterns: ["index.html", "assets/**", "icons/*"],
      inlineWorkboxRuntime: true,
      // The first visit's tab goes on working offline, without a reload.
      clientsClaim: true,
      // An update waits until every tab has closed: taking over deletes the files that they still load lazily.
      skipWaiting: false,
      // A link is the page plus a query. Any other address in the folder stays the host's to answer.
      ignoreURLParametersMatching: [/.*/],
      navigateFallback: null,
      // It would also delete the cache of another app in a folder below this one.
      cleanupOutdatedCaches: false,
    },
  });
}
