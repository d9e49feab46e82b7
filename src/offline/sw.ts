// The service worker, which keeps the whole game for offline play. Of the languages it keeps only those in its own address.
import { precacheAndRoute } from "workbox-precaching";

type Entry = { url: string; revision: string | null };

declare const self: EventTarget & { __WB_MANIFEST: Entry[]; clients: { claim(): Promise<void> } };

/** The first release named no language in the address, and its players get them all until their page registers anew. */
const languages = new URLSearchParams(location.search).getAll("lang");

function isWanted({ url }: Entry): boolean {
  const language = /([\w-]+)\.words-/.exec(url)?.[1];
  return !language || languages.length === 0 || languages.includes(language);
}

// A link is the page plus a query. Any other address in the folder stays the host's to answer.
precacheAndRoute(self.__WB_MANIFEST.filter(isWanted), { ignoreURLParametersMatching: [/.*/] });

// The first visit's tab goes on working offline, without a reload. An update waits until every tab has closed,
// since taking over deletes the files that they still load lazily.
self.addEventListener("activate", () => void self.clients.claim());
