// Why input was refused, in Traditional Chinese.
import type { DataProblem } from "../../model/records.ts";
import type { Field, Problem } from "../../rules/index.ts";

const FIELDS: Record<Field, string> = {
  mode: "模式（mode）",
  level: "難度（level）",
  rows: "橫列數（rows）",
  cols: "直欄數（cols）",
  kinds: "圖案種數（kinds）",
  time: "秒數（time）",
  shift: "移動方式（shift）",
  seed: "種子（seed）",
  lang: "語言（lang）",
  theme: "主題（theme）",
  shape: "形狀（shape）",
  opponent: "對手（opponent）",
  rounds: "局數（rounds）",
  rivals: "對手人數（rivals）",
  duel: "對決（duel）",
};

export function problem(cause: Problem): string {
  switch (cause.code) {
    case "noTiles":
      return "牌局裡沒有牌，至少需要一對。";
    case "textTooLong":
      return `牌局文字超過了 ${cause.limit} 個字元。`;
    case "boardTooLarge":
      return `牌局有 ${cause.rows} 列 ${cause.cols} 欄，最多各 ${cause.limit}。`;
    case "unevenRows":
      return `牌局第 ${cause.row} 列有 ${cause.length} 格，但第 1 列有 ${cause.expected} 格。`;
    case "unknownSymbol":
      return `牌局第 ${cause.row} 列第 ${cause.col} 欄有無法辨識的符號「${cause.symbol}」。`;
    case "oddFace":
      return `圖案「${cause.symbol}」的張數是奇數（${cause.count}），每張牌都要成對。`;
    case "iceMismatch":
      return "冰塊圖必須與牌局一樣大：* 只能標在牌上，其餘位置用 . 表示。";
    case "levelClosed":
      return `第 ${cause.number} 關尚未開啟，請先在挑戰模式中闖到這一關。`;
    case "duelClosed":
      return `第 ${cause.number} 場對決尚未開啟，請先在挑戰模式中闖到這一章。`;
    case "tooManyFaces":
      return `牌局有 ${cause.count} 種圖案，一局最多 ${cause.limit} 種。`;
    case "moreFacesThanPairs":
      return `${FIELDS.kinds}太多：要求 ${cause.kinds} 種，但只有 ${cause.pairs} 對牌。`;
    case "noPair":
      return `${cause.rows} × ${cause.cols} 的牌局放不下一對牌，請增加列數或欄數。`;
    case "outOfRange":
      return `${FIELDS[cause.field]}必須是 ${cause.min} 到 ${cause.max} 的整數，不能是「${cause.value}」。`;
    case "unknownValue":
      return `未知的${FIELDS[cause.field]}「${cause.value}」。可選：${cause.choices.join("、")}。`;
    case "valueTooLong":
      return `${FIELDS[cause.field]}超過了 ${cause.limit} 個字元。`;
  }
}

export function dataProblem(cause: DataProblem): string {
  switch (cause.code) {
    case "tooLarge":
      return `內容太大，上限是 ${cause.megabytes} MB。資料沒有任何變動。`;
    case "unreadable":
      return "無法讀取這個檔案或連結，它可能不完整或已損壞。資料沒有任何變動。";
    case "foreign":
      return "這不是連連看的備份或重播。資料沒有任何變動。";
    case "newer":
      return "它來自較新的遊戲版本，請先更新遊戲。資料沒有任何變動。";
    case "invalid":
      return `這個檔案或連結在「${cause.where}」處已損壞。資料沒有任何變動。`;
  }
}
