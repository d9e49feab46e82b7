// The words on the way to a board and round it, in English. The other languages must have the same shape.

import { campaign } from "./en-campaign.ts";
import { dataProblem, problem } from "./en-problems.ts";
import { versus } from "./en-versus.ts";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  title: "Lianliankan",
  tagline: "Lianliankan: link the pairs, light the lanterns.",
  start: "Start",
  continue: "Continue",
  settings: "Settings",
  exit: "Exit",
  back: "Back",
  close: "Close",
  pause: "Pause",
  resume: "Resume",
  restart: "Restart",
  mainMenu: "Main menu",
  fullscreen: "Fullscreen",
  undo: "Undo",
  redo: "Redo",
  howToPlay: "How to play",
  less: (what: string): string => `Fewer: ${what}`,
  more: (what: string): string => `More: ${what}`,
  seconds: (count: number | string): string => `${count} s`,
  copied: "Copied.",
  notCopied: "The browser would not copy it. Select the text and copy it yourself.",

  levels: { easy: "Easy", normal: "Normal", hard: "Hard" },
  modes: {
    classic: "Classic",
    daily: "Daily",
    challenge: "Challenge",
    versus: "Versus",
    marathon: "Marathon",
    zen: "Zen",
    custom: "Custom",
  },
  items: { hint: "Hint", shuffle: "Shuffle", bomb: "Bomb", hourglass: "Hourglass" },
  themes: { animals: "Animals", food: "Food", nature: "Nature", objects: "Objects", mahjong: "Mahjong" },
  shifts: {
    none: "No sliding",
    down: "Slide down",
    up: "Slide up",
    left: "Slide left",
    right: "Slide right",
    "split-rows": "Split up and down",
    "split-cols": "Split left and right",
    "merge-rows": "Merge up and down",
    "merge-cols": "Merge left and right",
    "shear-rows": "Shear sideways",
    "shear-cols": "Shear up and down",
    outward: "To the corners",
    inward: "To the centre",
  },

  choice: {
    title: "Choose a game",
    lines: {
      classic: "Clear 144 tiles against the clock.",
      challenge: "30 levels of walls, ice, veils and secrets.",
      versus: "Race the computer or a friend, with attacks.",
      marathon: "13 sliding boards on one score.",
      daily: "One board for everybody, new each day.",
      zen: "No clock. Undo and hints without limit.",
      custom: "Your own size, faces, time and sliding.",
    },
    faces: (count: number): string => counted(count, "face"),
    streak: (days: number): string => `${days}-day streak`,
    replaces: "A new game replaces your unfinished one.",
  },

  plan: {
    rows: "Rows",
    cols: "Columns",
    kinds: "Faces",
    time: "Time (s)",
    shift: "Sliding",
    shape: "Shape",
    rectangle: "Rectangle",
    random: "Random",
    noClock: "None",
  },

  hud: {
    board: "Board",
    progress: "Progress",
    pairsLeft: (count: number): string => `${counted(count, "pair")} left`,
    time: "Time",
    noClock: "No clock",
    score: "Score",
    combo: "Combo",
    tiers: ["Combo", "Nice!", "Great!", "Brilliant!", "Legendary!"],
    left: (count: number | null): string => (count === null ? "unlimited" : `${count} left`),
    cost: (seconds: number): string => `Cost ${seconds} s`,
    penalty: (seconds: number): string => `adds ${seconds} s to your ranked time`,
    practice: "Practice",
    relaxed: "Relaxed combos",
    dealing: "Dealing…",
    thinking: "Thinking…",
  },

  cell: {
    empty: "Empty",
    wall: "Wall",
    veiled: "Veiled tile",
    covered: "Covered tile",
    tile: (symbol: string): string => `Tile ${symbol}`,
    frozen: (face: string): string => `${face}, frozen`,
    at: (what: string, row: number, col: number): string => `${what}, row ${row}, column ${col}`,
  },

  notices: {
    tooManyTurns: (turns: number): string => `That path needs ${turns} turns. The most is 2.`,
    differentFaces: "Different faces. The second tile is now selected.",
    undone: "Undone.",
    redone: "Redone.",
    shutIn: "That tile is shut in. Clear the ones round it.",
    blocked: "Walls stay. Ice melts when a neighbour goes.",
    forcedShuffle: "No moves left, so the tiles were shuffled.",
    shuffled: "Shuffled.",
    zoom: "Pinch or scroll to zoom, and drag to move.",
    freeLink: "Free link! Pick any two equal tiles.",
    noneLeft: {
      hint: "No hints left.",
      shuffle: "No shuffles left.",
      bomb: "No bombs left.",
      hourglass: "No hourglasses left.",
    },
    noEffect: {
      hint: "The hint is already on the board.",
      shuffle: "A shuffle would change nothing.",
      bomb: "A bomb would change nothing.",
      hourglass: "The clock is already standing still.",
    },
    spotted: (count: number, face: string): string => `${face}: ${count} on the board.`,
    hit: (count: number, points: number): string => `Matched. Combo ${count}, ${points} points.`,
    hint: (from: string, to: string): string => `Hint: ${from}, and ${to}.`,
    lowTime: (seconds: number): string => `${counted(seconds, "second")} left.`,
  },

  outlook: {
    checking: "Looking ahead…",
    clearable: "Can be cleared",
    stuck: "Will need a reshuffle",
    unknown: "Too deep to tell",
    rewind: (moves: number): string => `Go back ${counted(moves, "move")}`,
  },

  guide: {
    rule: "Join two equal tiles with at most two turns",
    straight: "Straight",
    oneTurn: "One turn",
    twoTurns: "Two turns",
    edge: "Round the edge",
    combo: (seconds: number): string => `Within ${seconds}\u00a0s: combo`,
    dismiss: "Got it",
  },

  controls: {
    space: "Space",
  },

  install: {
    title: "Install",
    line: "This browser has no fullscreen for games. Open its Share or main menu and choose “Add to Home Screen”: the game then fills the screen, and works offline.",
  },

  paused: {
    title: "Paused",
    changeLevel: "New game at another level",
    restartTitle: "Give up this board?",
    keepPlaying: "Keep playing",
    suggestion: "Combos out of reach? Relaxed combos give you 4 s for each pair.",
    turnOn: "Turn on",
  },

  choose: {
    title: "You have an unfinished game",
    line: "The link’s game would replace it.",
    link: "Play the link",
  },

  records: {
    title: "Records",
    leaderboard: "Leaderboard",
  },

  replay: {
    title: "Replay",
    play: "Play",
    speed: "Speed",
    position: "Position",
    tryBoard: "Try this board",
    share: "Share",
  },

  options: {
    qualities: { automatic: "Automatic", high: "High", medium: "Medium", low: "Low" },
    frameRate: (rate: string, ms: string): string => `${rate} fps · ${ms} ms`,
  },

  editor: {
    title: "Board editor",
    line: "Paint a board, play it and share it.",
  },

  farewell: { title: "Until next time", line: "You can close this window now." },

  unsupported: {
    title: "This browser can’t draw the game",
    line: "Lianliankan needs WebGL2. Turn on hardware acceleration in the browser’s settings, update the browser or the graphics driver, or try a current Chrome, Edge, Firefox or Safari.",
  },

  troubles: {
    download: "Part of the game could not be loaded. Check your connection and reload the page. Your game is saved.",
    cannotSave: "The game can’t save: the browser’s storage is full or blocked. You can play on.",
    damaged: "Some saved data was damaged and has been set aside. The rest has loaded.",
    newer: "Some saved data comes from a newer version of the game. It has been left alone.",
    theme: "That theme could not be loaded. Check your connection and try again.",
  },
  campaign,
  versus,
  problem,
  dataProblem,
};

export type Texts = typeof en;
