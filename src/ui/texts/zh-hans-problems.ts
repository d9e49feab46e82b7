// Why input was refused, in Simplified Chinese.
import type { DataProblem } from "../../model/records.ts";
import type { Field, Problem } from "../../rules/index.ts";

const FIELDS: Record<Field, string> = {
  mode: "模式（mode）",
  level: "难度（level）",
  rows: "行数（rows）",
  cols: "列数（cols）",
  kinds: "图案种数（kinds）",
  time: "秒数（time）",
  shift: "移动方式（shift）",
  seed: "种子（seed）",
  lang: "语言（lang）",
  theme: "主题（theme）",
  shape: "形状（shape）",
  opponent: "对手（opponent）",
  rounds: "局数（rounds）",
  rivals: "对手人数（rivals）",
  duel: "对决（duel）",
};

export function problem(cause: Problem): string {
  switch (cause.code) {
    case "noTiles":
      return "牌局里没有牌，至少需要一对。";
    case "textTooLong":
      return `牌局文本超过了 ${cause.limit} 个字符。`;
    case "boardTooLarge":
      return `牌局有 ${cause.rows} 行 ${cause.cols} 列，最多各 ${cause.limit}。`;
    case "unevenRows":
      return `牌局第 ${cause.row} 行有 ${cause.length} 格，但第 1 行有 ${cause.expected} 格。`;
    case "unknownSymbol":
      return `牌局第 ${cause.row} 行第 ${cause.col} 列有无法识别的符号“${cause.symbol}”。`;
    case "oddFace":
      return `图案“${cause.symbol}”的张数是奇数（${cause.count}），每张牌都要成对。`;
    case "iceMismatch":
      return "冰块图必须与牌局一样大：* 只能标在牌上，其余位置用 . 表示。";
    case "levelClosed":
      return `第 ${cause.number} 关尚未开启，请先在挑战模式中闯到这一关。`;
    case "duelClosed":
      return `第 ${cause.number} 场对决尚未开启，请先在挑战模式中闯到这一章。`;
    case "tooManyFaces":
      return `牌局有 ${cause.count} 种图案，一局最多 ${cause.limit} 种。`;
    case "moreFacesThanPairs":
      return `${FIELDS.kinds}太多：要求 ${cause.kinds} 种，但只有 ${cause.pairs} 对牌。`;
    case "noPair":
      return `${cause.rows} × ${cause.cols} 的牌局放不下一对牌，请增加行数或列数。`;
    case "outOfRange":
      return `${FIELDS[cause.field]}必须是 ${cause.min} 到 ${cause.max} 的整数，不能是“${cause.value}”。`;
    case "unknownValue":
      return `未知的${FIELDS[cause.field]}“${cause.value}”。可选：${cause.choices.join("、")}。`;
    case "valueTooLong":
      return `${FIELDS[cause.field]}超过了 ${cause.limit} 个字符。`;
  }
}

export function dataProblem(cause: DataProblem): string {
  switch (cause.code) {
    case "tooLarge":
      return `内容太大，上限是 ${cause.megabytes} MB。数据没有任何改动。`;
    case "unreadable":
      return "无法读取这个文件或链接，它可能不完整或已损坏。数据没有任何改动。";
    case "foreign":
      return "这不是连连看的备份或回放。数据没有任何改动。";
    case "newer":
      return "它来自更新的游戏版本，请先更新游戏。数据没有任何改动。";
    case "invalid":
      return `这个文件或链接在“${cause.where}”处已损坏。数据没有任何改动。`;
  }
}
