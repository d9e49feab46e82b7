// Guesses which rows of a word list are no pairs, but the names of its columns or their total.

import type { WordPair } from "../model/word-pairs.ts";

/** What people call a column. The names on a line mean the same, so two of them are a pair to learn and no header. */
const COLUMN_NAMES = [
  "word words term terms vocabulary 单词 單詞 單字 词语 詞語 词汇 詞彙 生词 生詞 生字 短语 片語",
  "meaning definition 意思 含义 含義 释义 釋義 词义 詞義 解释 解釋 定义 定義 中文释义 中文意思",
  "translation 翻译 翻譯",
  "english en 英文 英语 英語 英文单词",
  "chinese zh 中文 汉语 漢語 华语 華語 汉字 漢字",
  "pinyin 拼音 注音",
  "french français 法语 法語 法文",
  "german deutsch 德语 德語 德文",
  "spanish español 西班牙语 西班牙語",
  "japanese 日语 日語 日文 日本語",
  "question problem 问题 問題 题目 題目 算式",
  "answer result 答案 结果 結果 得数",
  "front 正面",
  "back 背面 反面",
].map((line) => line.split(" "));

/** A row must differ from at least this many others for that to mean anything. */
const ROWS_TO_COMPARE = 3;

function meaningOf(text: string): number {
  return COLUMN_NAMES.findIndex((names) => names.includes(text.toLowerCase().replace(/[:：]$/, "")));
}

function kindOf(text: string): "number" | "latin" | "other" {
  return !/\p{L}{2}|\p{Lo}/u.test(text) ? "number" : /[^\P{L}\p{Script=Latin}]/u.test(text) ? "other" : "latin";
}

/** Whether one of a row's texts is in another script than all those under it. */
function standsOut([row, ...rest]: readonly WordPair[]): boolean {
  const differs = (text: string, side: number): boolean => {
    const below = new Set(rest.map((pair) => kindOf(pair[side])));
    return kindOf(text) !== "number" && below.size === 1 && !below.has(kindOf(text));
  };
  return rest.length >= ROWS_TO_COMPARE && row.some(differs);
}

/** Whether a row names two different columns, or null if it does not hold two usual names. */
function namesColumns(row: WordPair): boolean | null {
  const [left, right] = row.map(meaningOf);
  return left >= 0 && right >= 0 ? left !== right : null;
}

/** From 0 to 2. Either sign makes the first row a header, but it takes both to make the second row one too. */
export function headerRows(pairs: readonly WordPair[]): number {
  if (standsOut(pairs.slice(1)) && namesColumns(pairs[1])) return 2;
  return pairs.length > 0 && (namesColumns(pairs[0]) ?? standsOut(pairs)) ? 1 : 0;
}

/** Whether a row is the sum that a spreadsheet puts under a column of numbers. */
export function isTotal([name, value]: WordPair): boolean {
  return /^(total|sum|合计|合計|总计|總計)[:：]?$/i.test(name) && kindOf(value) === "number";
}
