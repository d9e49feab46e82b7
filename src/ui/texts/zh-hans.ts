// The words on the way to a board and round it, in Simplified Chinese.
import type { Texts } from "./en.ts";
import { campaign } from "./zh-hans-campaign.ts";
import { dataProblem, problem } from "./zh-hans-problems.ts";
import { versus } from "./zh-hans-versus.ts";

export const zhHans: Texts = {
  title: "连连看",
  tagline: "连起一对，点亮一盏灯",
  start: "开始游戏",
  continue: "继续游戏",
  settings: "游戏设置",
  exit: "退出游戏",
  back: "返回",
  close: "关闭",
  pause: "暂停",
  resume: "取消暂停",
  restart: "重新开始",
  mainMenu: "返回主菜单",
  fullscreen: "全屏",
  undo: "撤销",
  redo: "重做",
  howToPlay: "玩法说明",
  less: (what) => `减少${what}`,
  more: (what) => `增加${what}`,
  seconds: (count) => `${count} 秒`,
  copied: "已复制。",
  notCopied: "浏览器不允许复制，请选中文字后手动复制。",

  levels: { easy: "初级", normal: "中级", hard: "高级" },
  modes: {
    classic: "经典模式",
    challenge: "挑战模式",
    versus: "对战",
    marathon: "马拉松",
    daily: "每日一局",
    zen: "禅意模式",
    custom: "自定义",
  },
  items: { hint: "提示", shuffle: "重排", bomb: "炸弹", hourglass: "沙漏" },
  themes: { animals: "动物", food: "美食", nature: "自然", objects: "物品", mahjong: "麻将" },
  shifts: {
    none: "不移动",
    down: "向下",
    up: "向上",
    left: "向左",
    right: "向右",
    "split-rows": "上下分离",
    "split-cols": "左右分离",
    "merge-rows": "上下集中",
    "merge-cols": "左右集中",
    "shear-rows": "左右错开",
    "shear-cols": "上下错开",
    outward: "向外扩散",
    inward: "向内集中",
  },

  choice: {
    title: "选择模式",
    lines: {
      classic: "在限定时间内消除 144 张牌。",
      challenge: "30 个关卡：墙、冰、面纱和隐藏关。",
      versus: "和电脑或朋友比速度，用连击发动攻击。",
      marathon: "13 种移动方式，一口气累计得分。",
      daily: "每天一副新牌，人人相同。",
      zen: "不计时，撤销和提示不限次数。",
      custom: "自选大小、图案、时间和移动方式。",
    },
    faces: (count) => `${count} 种图案`,
    streak: (days) => `连续 ${days} 天`,
    replaces: "开始新游戏会替换未完成的那一局。",
  },

  plan: {
    rows: "行数",
    cols: "列数",
    kinds: "图案种数",
    time: "时间（秒）",
    shift: "移动方式",
    noClock: "不限",
    shape: "形状",
    rectangle: "矩形",
    random: "随机",
  },

  hud: {
    board: "牌面",
    progress: "游戏进度",
    pairsLeft: (count) => `剩余 ${count} 对`,
    time: "时间",
    noClock: "不限时",
    score: "得分",
    combo: "连击",
    tiers: ["连击", "不错！", "漂亮！", "精彩！", "出神入化！"],
    left: (count) => (count === null ? "不限次数" : `剩余 ${count} 次`),
    cost: (seconds) => `罚时${seconds}秒`,
    penalty: (seconds) => `排名用时加 ${seconds} 秒`,
    practice: "练习",
    relaxed: "宽松连击",
    dealing: "正在发牌…",
    thinking: "正在思考…",
  },

  cell: {
    empty: "空位",
    wall: "墙",
    veiled: "蒙着面纱的牌",
    covered: "盖住的牌",
    tile: (symbol) => `牌 ${symbol}`,
    frozen: (face) => `${face}，已冰冻`,
    at: (what, row, col) => `${what}，第 ${row} 行第 ${col} 列`,
  },

  notices: {
    tooManyTurns: (turns) => `这条路要拐 ${turns} 个弯，最多只能拐 2 个。`,
    differentFaces: "图案不同，已改选第二张牌。",
    undone: "已撤销。",
    redone: "已重做。",
    shutIn: "这张牌被围住了，先消除它周围的牌。",
    blocked: "墙不能消除；旁边的牌离开，冰就会融化。",
    forcedShuffle: "没有可连的牌了，已自动重排。",
    zoom: "双指或滚轮缩放，拖动可移动牌面。",
    shuffled: "已重排。",
    freeLink: "自由连线！任选两张相同的牌。",
    noneLeft: { hint: "提示已用完。", shuffle: "重排已用完。", bomb: "炸弹已用完。", hourglass: "沙漏已用完。" },
    noEffect: {
      hint: "提示已经显示在牌面上。",
      shuffle: "现在重排不会有变化。",
      bomb: "现在用不上炸弹。",
      hourglass: "时间已经停止了。",
    },
    spotted: (count, face) => `${face}：共 ${count} 张。`,
    hit: (count, points) => `已消除，${count} 连击，得 ${points} 分。`,
    hint: (from, to) => `提示：${from}，和${to}。`,
    lowTime: (seconds) => `还剩 ${seconds} 秒。`,
  },

  outlook: {
    checking: "正在推算…",
    clearable: "可以全部消除",
    stuck: "需要重排才能消完",
    unknown: "暂时无法判断",
    rewind: (moves) => `退回 ${moves} 步`,
  },

  guide: {
    rule: "连接两张相同的牌，最多拐两个弯",
    straight: "直线",
    oneTurn: "一个弯",
    twoTurns: "两个弯",
    edge: "绕外圈",
    combo: (seconds) => `${seconds} 秒内连击`,
    dismiss: "知道了",
  },

  controls: {
    space: "空格",
  },

  install: {
    title: "安装",
    line: "这个浏览器不支持游戏全屏。请打开它的分享菜单或浏览器菜单，选择“添加到主屏幕”，游戏就能铺满屏幕，还能离线玩。",
  },

  paused: {
    title: "已暂停",
    changeLevel: "换个难度开新局",
    restartTitle: "放弃这一局？",
    keepPlaying: "接着玩",
    suggestion: "连击总是来不及？开启宽松连击，每一对都有 4 秒。",
    turnOn: "开启",
  },

  choose: {
    title: "你有一局还没玩完",
    line: "链接里的游戏会替换这一局。",
    link: "玩链接里的游戏",
  },

  records: {
    title: "战绩",
    leaderboard: "排行榜",
  },

  replay: {
    title: "回放",
    play: "播放",
    speed: "速度",
    position: "播放进度",
    tryBoard: "试玩这局",
    share: "分享",
  },

  options: {
    qualities: { automatic: "自动", high: "高", medium: "中", low: "低" },
    frameRate: (rate, ms) => `${rate} 帧/秒 · ${ms} 毫秒`,
  },

  editor: {
    title: "牌局编辑器",
    line: "画一副牌，自己玩，也能分享。",
  },

  farewell: { title: "后会有期", line: "现在可以关闭这个窗口了。" },

  unsupported: {
    title: "这个浏览器无法显示游戏",
    line: "连连看需要 WebGL2。请在浏览器设置中开启硬件加速，更新浏览器或显卡驱动，或改用新版 Chrome、Edge、Firefox 或 Safari。",
  },

  troubles: {
    download: "游戏的部分内容加载失败。请检查网络后刷新页面，当前进度已保存。",
    cannotSave: "无法保存：浏览器的存储空间已满或被禁用。你仍可继续玩。",
    damaged: "部分存档已损坏，已另行保留；其余内容已正常载入。",
    newer: "部分存档来自更新的游戏版本，已原样保留。",
    theme: "主题加载失败，请检查网络后重试。",
  },
  campaign,
  versus,
  problem,
  dataProblem,
};
