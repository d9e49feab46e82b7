// What each folder under src/ is for, and all that it may import. `npm run lint` refuses everything else.
// A folder that is not listed may import nothing outside itself, and no other folder may import it.

export type Layer = Readonly<{
  purpose: string;
  /** Other folders under src/. */
  folders: readonly string[];
  /** A package's name also allows the paths inside it, such as `preact/hooks`. */
  packages?: readonly string[];
  /** Folders beside src/ that hold no TypeScript. */
  resources?: readonly ("assets" | "shaders")[];
}>;

export const LAYERS: Readonly<Record<string, Layer>> = {
  rules: {
    purpose: "Pure functions on boards: board text, links, deals, shifts, the solver and scores.",
    folders: [],
  },
  model: {
    purpose: "The types that the other folders share: inputs, rulings, events, snapshots and views.",
    folders: ["rules"],
    packages: ["valibot"],
  },
  content: {
    purpose: "The game's data: levels, shapes, themes and tunes.",
    folders: ["rules", "model"],
    resources: ["assets"],
  },
  progress: {
    purpose: "What follows from a player's results: leaderboards, streaks and open levels.",
    folders: ["rules", "model", "content"],
  },
  modes: {
    purpose: "One descriptor for each mode: its link, its board and rules, and how it is ranked.",
    folders: ["rules", "model", "content", "progress"],
    packages: ["valibot"],
  },
  formats: {
    purpose: "The versioned formats of saves, replays and records, and their checks.",
    folders: ["rules", "model", "content", "modes", "progress"],
    packages: ["valibot", "fflate"],
  },
  importer: {
    purpose: "Reads boards in other people's notations.",
    folders: ["rules"],
    packages: ["papaparse"],
  },
  words: {
    purpose: "Puts the titles of games, names and figures into a language.",
    folders: ["model", "content", "modes", "progress"],
    resources: ["assets"],
  },
  ecs: {
    purpose: "One board's world: its components, its systems and the order in which they run.",
    folders: ["rules", "model"],
    packages: ["bitecs"],
  },
  bot: {
    purpose: "The computer player.",
    folders: ["rules", "model"],
  },
  match: {
    purpose: "A match of one or more boards, with its referee, its recording and verifyReplay.",
    folders: ["rules", "model", "content", "progress", "modes", "formats", "ecs", "bot"],
    packages: ["dequal"],
  },
  net: {
    purpose: "What a browser and the server say to each other, and the browser's side of that.",
    folders: ["model", "match"],
    packages: ["valibot", "nanoevents", "@colyseus/sdk"],
  },
  server: {
    purpose: "The server of the rooms and the leaderboards, which runs in Node.",
    folders: ["rules", "model", "progress", "modes", "formats", "words", "match", "net"],
    resources: ["assets"],
    packages: [
      "valibot",
      "@colyseus/core",
      "@colyseus/ws-transport",
      "express",
      "@messageformat/core",
      "env-paths",
      "escape-html",
      "ioredis",
      "kysely",
      "libsql",
      "openskill",
      "p-timeout",
      "pg",
      "pino",
      "prom-client",
      "ipaddr.js",
      "obscenity",
      "rate-limiter-flexible",
      "ws",
      "node:crypto",
      "node:events",
      "node:http",
      "node:module",
      "node:net",
      "node:fs",
      "node:os",
      "node:path",
      "node:timers",
      "node:v8",
      "node:worker_threads",
    ],
  },
  offline: {
    purpose: "The service worker, which keeps the game for playing without a network.",
    folders: [],
    packages: ["workbox-precaching"],
  },
  download: {
    purpose: "Downloads a part of the game on demand, and again after a failure.",
    folders: [],
    // This is no package, but the address of a module that another folder was allowed to import.
    packages: ["*?retry=*"],
  },
  extras: {
    purpose: "Lists the parts of the simulation that only some games need, and downloads them for those.",
    folders: ["rules", "model", "content", "modes", "ecs", "bot", "match", "download"],
  },
  tasks: {
    purpose: "Splits long work into short tasks.",
    folders: [],
  },
  storage: {
    purpose: "Keeps settings, results, saves and replays in the browser's storage.",
    folders: ["rules", "model", "content", "progress", "modes", "formats", "download", "tasks"],
    packages: ["idb", "nanoevents"],
  },
  vocabulary: {
    purpose: "Reads a pasted list of word pairs, and fits a text to a tile.",
    folders: ["model"],
    packages: ["papaparse"],
  },
  photos: {
    purpose: "The player's own photos: opens and crops them, and keeps them in a database of their own.",
    folders: ["rules", "model", "formats"],
    packages: ["idb", "p-timeout"],
  },
  layout: {
    purpose: "Turns cells into pixels and back, and says where a moving tile is.",
    folders: ["model"],
  },
  input: {
    purpose: "Turns the pointer, the keyboard and gamepads into what the player means.",
    folders: ["model", "content", "layout"],
  },
  render: {
    purpose: "Draws the scenery and the boards with WebGL2.",
    folders: ["model", "content", "layout", "download", "tasks"],
    packages: ["twgl.js"],
    resources: ["shaders", "assets"],
  },
  audio: {
    purpose: "Composes and plays the music and the sound effects.",
    folders: ["rules", "model", "content", "download", "tasks"],
    packages: ["tone"],
  },
  ui: {
    purpose: "The pages, the HUD and the accessible grid.",
    folders: [
      "importer",
      "rules",
      "model",
      "content",
      "progress",
      "modes",
      "words",
      "layout",
      "input",
      "download",
      "net",
      "vocabulary",
      "photos",
    ],
    packages: ["virtual:locales", "preact", "uqr"],
    resources: ["assets"],
  },
  app: {
    purpose: "Joins the other folders in the browser: navigation, real time, the frame loop and saving.",
    folders: [
      "rules",
      "model",
      "content",
      "progress",
      "modes",
      "formats",
      "words",
      "match",
      "net",
      "download",
      "extras",
      "tasks",
      "storage",
      "vocabulary",
      "photos",
      "layout",
      "input",
      "render",
      "audio",
      "ui",
    ],
    packages: ["nanoevents"],
  },
};
