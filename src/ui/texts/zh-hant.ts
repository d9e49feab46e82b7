// The words on the way to a board and round it, in Traditional Chinese.
import type { Texts } from "./en.ts";
import { campaign } from "./zh-hant-campaign.ts";
import { dataProblem, problem } from "./zh-hant-problems.ts";
import { versus } from "./zh-hant-versus.ts";

export const zhHant: Texts = {
  title: "連連看",
  tagline: "連起一對，點亮一盞燈",
  start: "開始遊戲",
  continue: "繼續遊戲",
  settings: "遊戲設定",
  exit: "退出遊戲",
  back: "返回",
  close: "關閉",
  pause: "暫停",
  resume: "取消暫停",
  restart: "重新開始",
  mainMenu: "返回主選單",
  fullscreen: "全螢幕",
  undo: "復原",
  redo: "重做",
  howToPlay: "玩法說明",
  less: (what) => `減少${what}`,
  more: (what) => `增加${what}`,
  seconds: (count) => `${count} 秒`,
  copied: "已複製。",
  notCopied: "瀏覽器不允許複製，請選取文字後手動複製。",

  levels: { easy: "初級", normal: "中級", hard: "高級" },
  modes: {
    classic: "經典模式",
    challenge: "挑戰模式",
    versus: "對戰",
    marathon: "馬拉松",
    daily: "每日一局",
    zen: "禪意模式",
    custom: "自訂",
  },
  items: { hint: "提示", shuffle: "重排", bomb: "炸彈", hourglass: "沙漏" },
  themes: { animals: "動物", food: "美食", nature: "自然", objects: "物品", mahjong: "麻將" },
  shifts: {
    none: "不移動",
    down: "向下",
    up: "向上",
    left: "向左",
    right: "向右",
    "split-rows": "上下分離",
    "split-cols": "左右分離",
    "merge-rows": "上下集中",
    "merge-cols": "左右集中",
    "shear-rows": "左右錯開",
    "shear-cols": "上下錯開",
    outward: "向外擴散",
    inward: "向內集中",
  },

  choice: {
    title: "選擇模式",
    lines: {
      classic: "在限定時間內消除 144 張牌。",
      challenge: "30 個關卡：牆、冰、面紗和隱藏關。",
      versus: "和電腦或朋友比速度，用連擊發動攻擊。",
      marathon: "13 種移動方式，一口氣累計得分。",
      daily: "每天一副新牌，人人相同。",
      zen: "不計時，復原和提示不限次數。",
      custom: "自選大小、圖案、時間和移動方式。",
    },
    faces: (count) => `${count} 種圖案`,
    streak: (days) => `連續 ${days} 天`,
    replaces: "開始新遊戲會取代未完成的那一局。",
  },

  plan: {
    rows: "橫列數",
    cols: "直欄數",
    kinds: "圖案種數",
    time: "時間（秒）",
    shift: "移動方式",
    noClock: "不限",
    shape: "形狀",
    rectangle: "矩形",
    random: "隨機",
  },

  hud: {
    board: "牌面",
    progress: "遊戲進度",
    pairsLeft: (count) => `剩餘 ${count} 對`,
    time: "時間",
    noClock: "不限時",
    score: "得分",
    combo: "連擊",
    tiers: ["連擊", "不錯！", "漂亮！", "精彩！", "出神入化！"],
    left: (count) => (count === null ? "不限次數" : `剩餘 ${count} 次`),
    cost: (seconds) => `罰時${seconds}秒`,
    penalty: (seconds) => `排名用時加 ${seconds} 秒`,
    practice: "練習",
    relaxed: "寬鬆連擊",
    dealing: "正在發牌…",
    thinking: "正在思考…",
  },

  cell: {
    empty: "空位",
    wall: "牆",
    veiled: "蒙著面紗的牌",
    covered: "蓋住的牌",
    tile: (symbol) => `牌 ${symbol}`,
    frozen: (face) => `${face}，已冰凍`,
    at: (what, row, col) => `${what}，第 ${row} 列第 ${col} 欄`,
  },

  notices: {
    tooManyTurns: (turns) => `這條路要轉 ${turns} 個彎，最多只能轉 2 個。`,
    differentFaces: "圖案不同，已改選第二張牌。",
    undone: "已復原。",
    redone: "已重做。",
    shutIn: "這張牌被圍住了，先消除它周圍的牌。",
    blocked: "牆不能消除；旁邊的牌離開，冰就會融化。",
    forcedShuffle: "沒有可連的牌了，已自動重排。",
    zoom: "雙指或滾輪縮放，拖曳可移動牌面。",
    shuffled: "已重排。",
    freeLink: "自由連線！任選兩張相同的牌。",
    noneLeft: { hint: "提示已用完。", shuffle: "重排已用完。", bomb: "炸彈已用完。", hourglass: "沙漏已用完。" },
    noEffect: {
      hint: "提示已經顯示在牌面上。",
      shuffle: "現在重排不會有變化。",
      bomb: "現在用不上炸彈。",
      hourglass: "時間已經停止了。",
    },
    spotted: (count, face) => `${face}：共 ${count} 張。`,
    hit: (count, points) => `已消除，${count} 連擊，得 ${points} 分。`,
    hint: (from, to) => `提示：${from}，和${to}。`,
    lowTime: (seconds) => `還剩 ${seconds} 秒。`,
  },

  outlook: {
    checking: "正在推算…",
    clearable: "可以全部消除",
    stuck: "需要重排才能消完",
    unknown: "暫時無法判斷",
    rewind: (moves) => `退回 ${moves} 步`,
  },

  guide: {
    rule: "連接兩張相同的牌，最多轉兩個彎",
    straight: "直線",
    oneTurn: "一個彎",
    twoTurns: "兩個彎",
    edge: "繞外圈",
    combo: (seconds) => `${seconds} 秒內連擊`,
    dismiss: "知道了",
  },

  controls: {
    space: "空白鍵",
  },

  install: {
    title: "安裝",
    line: "這個瀏覽器不支援遊戲全螢幕。請開啟它的分享選單或瀏覽器選單，選擇「加入主畫面」，遊戲就能填滿螢幕，還能離線玩。",
  },

  paused: {
    title: "已暫停",
    changeLevel: "換個難度開新局",
    restartTitle: "放棄這一局？",
    keepPlaying: "接著玩",
    suggestion: "連擊總是來不及？開啟寬鬆連擊，每一對都有 4 秒。",
    turnOn: "開啟",
  },

  choose: {
    title: "你有一局還沒玩完",
    line: "連結裡的遊戲會取代這一局。",
    link: "玩連結裡的遊戲",
  },

  records: {
    title: "戰績",
    leaderboard: "排行榜",
  },

  replay: {
    title: "重播",
    play: "播放",
    speed: "速度",
    position: "播放進度",
    tryBoard: "試玩這局",
    share: "分享",
  },

  options: {
    qualities: { automatic: "自動", high: "高", medium: "中", low: "低" },
    frameRate: (rate, ms) => `${rate} 格/秒 · ${ms} 毫秒`,
  },

  editor: {
    title: "牌局編輯器",
    line: "畫一副牌，自己玩，也能分享。",
  },

  farewell: { title: "後會有期", line: "現在可以關閉這個視窗了。" },

  unsupported: {
    title: "這個瀏覽器無法顯示遊戲",
    line: "連連看需要 WebGL2。請在瀏覽器設定中開啟硬體加速，更新瀏覽器或顯示卡驅動程式，或改用新版 Chrome、Edge、Firefox 或 Safari。",
  },

  troubles: {
    download: "遊戲的部分內容載入失敗。請檢查網路後重新整理頁面，目前進度已儲存。",
    cannotSave: "無法儲存：瀏覽器的儲存空間已滿或被停用。你仍可繼續玩。",
    damaged: "部分存檔已損壞，已另行保留；其餘內容已正常載入。",
    newer: "部分存檔來自較新的遊戲版本，已原樣保留。",
    theme: "主題載入失敗，請檢查網路後重試。",
  },
  campaign,
  versus,
  problem,
  dataProblem,
};
