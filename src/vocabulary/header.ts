// Guesses whether the first row of a word list names its columns.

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

/** A first row must differ from at least this many others for that to mean anything. */
const ROWS_TO_COMPARE = 3;

function meaningOf(text: string): number {
  return COLUMN_NAMES.findIndex((names) => names.includes(text.toLowerCase().replace(/[:：]$/, "")));
}

function kindOf(text: string): "number" | "latin" | "other" {
  return !/\p{L}{2}|\p{Lo}/u.test(text) ? "number" : /[^\P{L}\p{Script=Latin}]/u.test(text) ? "other" : "latin";
}

/** It is a header if both texts are usual names of columns, or if one is in another script than all those under it. */
export function looksLikeHeader([first, ...rest]: readonly WordPair[]): boolean {
  if (!first) return false;
  const [left, right] = first.map(meaningOf);
  if (left >= 0 && right >= 0) return left !== right;
  const standsOut = (text: string, side: number): boolean => {
    const below = new Set(rest.map((pair) => kindOf(pair[side])));
    return kindOf(text) !== "number" && below.size === 1 && !below.has(kindOf(text));
  };
  return rest.length >= ROWS_TO_COMPARE && first.some(standsOut);
}
