// Each level's own idea, in a line for its card. Kept apart from the levels, it loads only with that card.
import type { Translated } from "../../model/preferences.ts";

/** By the level's number. */
export const IDEAS: Readonly<Record<number, Translated>> = {
  1: {
    en: "Link equal tiles with at most two turns.",
    "zh-Hans": "相同的两张牌，最多拐两个弯就能连上。",
    "zh-Hant": "相同的兩張牌，最多轉兩個彎就能連上。",
  },
  2: {
    en: "The middle is shut in. Peel it from the outside.",
    "zh-Hans": "中间的牌被围住了，从外往里消。",
    "zh-Hant": "中間的牌被圍住了，從外往裡消。",
  },
  3: {
    en: "Link from wing to wing. Quick chains earn hints.",
    "zh-Hans": "两边翅膀也能相连，连击可得提示。",
    "zh-Hant": "兩邊翅膀也能相連，連擊可得提示。",
  },
  4: {
    en: "A bomb takes a pair however deep it lies.",
    "zh-Hans": "藏得再深的一对，炸弹也能消掉。",
    "zh-Hant": "藏得再深的一對，炸彈也能消掉。",
  },
  5: {
    en: "No path crosses a wall. Go round the arch.",
    "zh-Hans": "连线穿不过石墙，绕着桥拱走。",
    "zh-Hant": "連線穿不過石牆，繞著橋拱走。",
  },
  6: {
    en: "Clear the doorway to reach the room inside.",
    "zh-Hans": "先清出门口，才够得着屋里的牌。",
    "zh-Hant": "先清出門口，才搆得著屋裡的牌。",
  },
  7: {
    en: "Tiles fall into every gap you make.",
    "zh-Hans": "每消一对，上面的牌就会落下来。",
    "zh-Hant": "每消一對，上面的牌就會落下來。",
  },
  8: {
    en: "The wind drives each row against the pole.",
    "zh-Hans": "风把每一行都吹向旗杆。",
    "zh-Hant": "風把每一排都吹向旗桿。",
  },
  9: {
    en: "The halves drain apart. An hourglass stops the clock.",
    "zh-Hans": "上下两半各自散开，沙漏能让时间暂停。",
    "zh-Hant": "上下兩半各自散開，沙漏能讓時間暫停。",
  },
  10: {
    en: "The cliffs draw back. Link across the widening gap.",
    "zh-Hans": "两壁越退越远，隔着峡谷连线。",
    "zh-Hant": "兩壁越退越遠，隔著峽谷連線。",
  },
  11: {
    en: "Everything closes on the centre, so no gap stays open.",
    "zh-Hans": "所有牌都向中心聚拢，空隙转眼就没了。",
    "zh-Hant": "所有牌都向中心聚攏，空隙轉眼就沒了。",
  },
  12: {
    en: "The sails come down on deck, and the cargo settles below.",
    "zh-Hans": "船帆落在甲板上，货物沉在船舱里。",
    "zh-Hant": "船帆落在甲板上，貨物沉在船艙裡。",
  },
  13: {
    en: "Remove a tile beside the ice to thaw it.",
    "zh-Hans": "消掉冰块旁边的牌，冰就会化开。",
    "zh-Hant": "消掉冰塊旁邊的牌，冰就會化開。",
  },
  14: {
    en: "Start at the tips, and thaw your way to the heart.",
    "zh-Hans": "从雪花的尖角开始，一路化到中心。",
    "zh-Hant": "從雪花的尖角開始，一路化到中心。",
  },
  15: {
    en: "The shell is frozen. Dig in through the door.",
    "zh-Hans": "外壳冻住了，从门口挖进去。",
    "zh-Hant": "外殼凍住了，從門口挖進去。",
  },
  16: {
    en: "Ice is scattered all through. One good pair thaws several.",
    "zh-Hans": "冰块东一块西一块，选对一对能化开好几块。",
    "zh-Hant": "冰塊東一塊西一塊，選對一對能化開好幾塊。",
  },
  17: {
    en: "Tiles rise, but ice holds back all that hangs below it.",
    "zh-Hans": "牌会往上升，冰块却挡住了下面的牌。",
    "zh-Hant": "牌會往上升，冰塊卻擋住了下面的牌。",
  },
  18: {
    en: "Break the shelf of ice, and the whole peak comes down.",
    "zh-Hans": "打破冰层，整座雪峰就会塌下来。",
    "zh-Hant": "打破冰層，整座雪峰就會塌下來。",
  },
  19: {
    en: "Press a veiled tile to see its face, and remember it.",
    "zh-Hans": "点一下蒙住的牌看看图案，再记住它。",
    "zh-Hant": "點一下蒙住的牌看看圖案，再記住它。",
  },
  20: {
    en: "The pavilion is clear. Its reflection is not.",
    "zh-Hans": "亭子看得清，倒影看不清。",
    "zh-Hant": "亭子看得清，倒影看不清。",
  },
  21: {
    en: "Mist lies on the rim, just where you would start.",
    "zh-Hans": "雾气罩住了伞沿，偏偏得从那里下手。",
    "zh-Hant": "霧氣罩住了傘緣，偏偏得從那裡下手。",
  },
  22: {
    en: "Every tile is veiled, but there are only six faces.",
    "zh-Hans": "所有牌都蒙住了，好在只有六种图案。",
    "zh-Hant": "所有牌都蒙住了，好在只有六種圖案。",
  },
  23: {
    en: "Veiled tiles drift too. Follow the ones you know.",
    "zh-Hans": "蒙住的牌也会飘走，盯紧记住的那几张。",
    "zh-Hant": "蒙住的牌也會飄走，盯緊記住的那幾張。",
  },
  24: {
    en: "Behind the leaves, the hidden tiles have few ways out.",
    "zh-Hans": "荷叶挡路，蒙住的牌出路不多。",
    "zh-Hant": "荷葉擋路，蒙住的牌出路不多。",
  },
  25: {
    en: "Stripes of riddles hang between the lantern's two caps.",
    "zh-Hans": "灯笼上下封着口，中间挂着一条条灯谜。",
    "zh-Hant": "燈籠上下封著口，中間掛著一條條燈謎。",
  },
  26: {
    en: "Thaw the cheeks to get at the veiled face.",
    "zh-Hans": "先化开两颊的冰，再猜蒙住的脸。",
    "zh-Hant": "先化開兩頰的冰，再猜蒙住的臉。",
  },
  27: {
    en: "Each storey falls by itself, until its ice gives way.",
    "zh-Hans": "每层各落各的，冰一化就上下相通。",
    "zh-Hant": "每層各落各的，冰一化就上下相通。",
  },
  28: {
    en: "Tiles flee to the corners, round a flower of ice.",
    "zh-Hans": "牌向四角散去，中间留着一朵冰花。",
    "zh-Hant": "牌向四角散去，中間留著一朵冰花。",
  },
  29: {
    en: "Leap upstream past stone, ice and mist, all at once.",
    "zh-Hans": "逆流而上，石墙、冰块、迷雾一起来。",
    "zh-Hant": "逆流而上，石牆、冰塊、迷霧一起來。",
  },
  30: {
    en: "The board grows three times. Light every lantern.",
    "zh-Hans": "牌面会长大三次，点亮所有的灯吧。",
    "zh-Hant": "牌面會長大三次，點亮所有的燈吧。",
  },
  31: {
    en: "The clock stands still while your chain lasts.",
    "zh-Hans": "只要连击不断，时间就不走。",
    "zh-Hant": "只要連擊不斷，時間就不走。",
  },
  32: {
    en: "Only the tiles near your last pair are lit.",
    "zh-Hans": "只有上一对附近的牌会被照亮。",
    "zh-Hant": "只有上一對附近的牌會被照亮。",
  },
  33: {
    en: "After every sixth pair, the whole board turns round.",
    "zh-Hans": "每消六对，整个牌面就转半圈。",
    "zh-Hant": "每消六對，整個牌面就轉半圈。",
  },
};
