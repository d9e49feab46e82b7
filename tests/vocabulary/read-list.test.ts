import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { listFits, listText, pairsIn } from "../../src/model/word-pairs.ts";
import { readList } from "../../src/vocabulary/read-list.ts";
import { check } from "../support/property.ts";

const PAIRS = [
  ["cat", "猫"],
  ["ice cream", "冰淇淋"],
  ["moon", "月亮"],
  ["café", "咖啡馆"],
];
const written = (line, end = "\n") => PAIRS.map((pair, index) => line(...pair, index + 1)).join(end);
const PLAIN = written((word, meaning) => `${word},${meaning}`);
const notesOf = ({ leftOut }) => leftOut.map(({ line, reason }) => `${line} ${reason}`);

test.each([
  ",",
  ", ",
  "，",
  "、",
  "\t",
  "\t\t",
  ";",
  " | ",
  "=",
  " -> ",
  " - ",
  "——",
  ": ",
  "：",
  " ",
  "   ",
  "\u3000",
])("columns may be parted by %j", (separator) => {
  const reading = readList(written((word, meaning) => word + separator + meaning));
  expect([reading.pairs, reading.leftOut]).toEqual([PAIRS, []]);
});

test.each([
  ["Windows line ends and a byte-order mark", `\ufeff${PLAIN.replaceAll("\n", "\r\n")}\r\n`],
  ["blank lines and empty rows", `\n${PLAIN.replaceAll("\n", "\n \n,\n")}\n\n`],
  ["decomposed accents", PLAIN.normalize("NFD")],
  ["quoted cells", written((word, meaning) => `"${word}", "${meaning}"`)],
  ["numbered lines", written((word, meaning, number) => `${number}. ${word} ${meaning}`)],
  ["bullets", written((word, meaning) => `• ${word}: ${meaning}`)],
  ["a column of numbers", written((word, meaning, number) => `${number}\t${word}\t${meaning}`)],
  ["empty columns", written((word, meaning) => `,${word},,${meaning},`)],
  ["Excel's note of its separator", `sep=;\n${PLAIN.replaceAll(",", ";")}`],
  ["a chat's fence", `\`\`\`csv\n${PLAIN}\n\`\`\``],
  ["a link to the board", `https://example.org/?mode=words&words=${encodeURIComponent(listText(PAIRS))}&end=1`],
])("a list with %s reads as the plain one", (_, text) => {
  const reading = readList(text);
  expect([reading.pairs, reading.leftOut]).toEqual([PAIRS, []]);
});

test.each([
  [`English,Chinese\n${PLAIN}`, ["1 header"]],
  [`单词,释义\n${PLAIN}`, ["1 header"]],
  [`Lesson,Notes\n${PLAIN}`, ["1 header"]],
  [`Unit 3\n\nWord,Meaning\n${PLAIN}`, ["1 title", "3 header"]],
  [`Unit 3,Things\nWord,Meaning\n${PLAIN}`, ["1 header", "2 header"]],
  [`| Word | Meaning |\n| --- | --- |\n${written((word, meaning) => `| ${word} | ${meaning} |`)}`, ["1 header"]],
  [`${PLAIN}\nTotal,4`, ["5 total"]],
  [`${PLAIN}\n\ncat,猫\n月亮,moon`, ["6 repeated", "7 repeated"]],
  [`${PLAIN}\ndog\nfish,`, ["5 noPartner", "6 noPartner"]],
  [`${PLAIN}\nyes, please,好的`, ["5 tooManyParts"]],
  [`${PLAIN}\n${"a".repeat(41)},长`, ["5 tooLong"]],
  [`${PLAIN}\n"dog,狗\nfish,鱼`, ["5 badQuotes"]],
])("what is left out of %j is named with its line", (text, notes) => {
  const reading = readList(text);
  expect([reading.pairs, notesOf(reading)]).toEqual([PAIRS, notes]);
});

test("a word to learn is not taken for a header or a total", () => {
  const reading = readList(`word,单词\n${PLAIN}\ntotal,总计`);
  expect(reading.pairs).toEqual([["word", "单词"], ...PAIRS, ["total", "总计"]]);
  expect(readList("hot,cold\nfront,back\nup,down\nold,new\nwet,dry").pairs).toHaveLength(5);
});

test("sums keep their signs, points and quoted commas", () => {
  expect(readList('3-5, -2\n1:2, 0.5\n1.5×2, 3\n600×2, "1,200"').pairs).toEqual([
    ["3-5", "-2"],
    ["1:2", "0.5"],
    ["1.5×2", "3"],
    ["600×2", "1,200"],
  ]);
});

test("each guess can be overruled", () => {
  expect(readList(`front,back\n${PLAIN}`, { header: false }).pairs[0]).toEqual(["front", "back"]);
  expect(readList(PLAIN, { header: true }).pairs).toEqual(PAIRS.slice(1));

  const threeColumns = "猫\tmāo\tcat\n狗\tgǒu\tdog";
  expect(readList(threeColumns).columns).toEqual(["猫", "māo", "cat"]);
  expect(readList(threeColumns, { columns: [2, 0] }).pairs[1]).toEqual(["dog", "狗"]);

  const doubtful = "apple 苹果，苹果树\nbank 银行，河岸";
  expect(readList(doubtful).separators).toEqual(["comma", "space"]);
  expect(readList(doubtful, { separator: "space" }).pairs[1]).toEqual(["bank", "银行，河岸"]);
});

test("lines with a text in common are kept, and named", () => {
  const { pairs, shared } = readList("4×6,24\n5×5,25\n3×8,24");
  expect([pairs.length, shared]).toEqual([3, [{ text: "24", lines: [1, 3] }]]);
});

test("a list that is too long for a link is cut at a named line", () => {
  const { pairs, leftOut } = readList(Array.from({ length: 400 }, (_, n) => `word${n},词语${n}`).join("\n"));
  expect(leftOut).toEqual([{ reason: "listFull", line: pairs.length + 1, text: `word${pairs.length}` }]);
  expect(listFits(listText(pairs))).toBe(true);
});

test("a spreadsheet's two columns are read back, whatever their texts hold", () => {
  const inside = fc.string({ unit: fc.constantFrom(...'ab猫ж7×,;"<&=-'), maxLength: 8 });
  const lists = fc.array(fc.tuple(inside, inside), { minLength: 2, maxLength: 20 });
  const readsBack = fc.property(lists, (texts) => {
    const pairs = texts.map(([word, meaning], line) => [`w${word}${line}`, `义${meaning}${line}`]);
    expect(readList(Papa.unparse(pairs, { delimiter: "\t" }), { header: false }).pairs).toEqual(pairs);
  });
  check(readsBack, 300);
});

test("any text is read without a throw, and its pairs can travel in a link", () => {
  const texts = fc.string({
    unit: fc.constantFrom(...'aab猫1.,,，\t\n\n\r "|;-\0\u00a0\u0301😀'),
    maxLength: 80,
    size: "max",
  });
  const travels = fc.property(texts, (text) => {
    const { pairs } = readList(text);
    fc.pre(pairs.length > 1);
    expect(pairsIn(listText(pairs))).toEqual(pairs);
  });
  check(travels, 300);
});
