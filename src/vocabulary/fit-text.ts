// Breaks a text into the lines that let it be written largest in a square, in any script.

/** `size` is the font's, as a part of the square's side. A line that is wider than the square is condensed to fit. */
export type FittedText = Readonly<{ lines: readonly string[]; size: number }>;

/** The width of a text at a font size of 1. */
export type Measure = (text: string) => number;

export const LINE_HEIGHT = 1.12;
/** Letters stay easy to read down to this part of their width. Square characters do not. */
const NARROWEST = 0.74;
const NARROWEST_SQUARE = 0.94;
const LARGEST_SIZE = 0.6;
const MOST_LINES = 6;
/** A word is broken with a hyphen only if it would be smaller than this. */
const SMALLEST_WHOLE_WORD = 0.19;
/** How much larger the text must become to be worth one more line, and to be worth a break inside a word. */
const GAIN_FOR_A_LINE = 1.1;
const GAIN_FOR_A_BROKEN_WORD = 1.4;

const SQUARE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;
const SPACELESS =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]/u;
const HYPHENATED = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]\p{M}*$/u;
/** Punctuation and spaces stay with the text before them, and an opening bracket with the text after it. */
const NEVER_FIRST = /^[\s\p{Pe}\p{Pf}\p{Po}\p{Pd}ーっゃゅょッャュョ]/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}]$/u;

/** Whether a line may end between these two parts of a text, as it always may at a space. */
type BreakRule = (before: string, after: string) => boolean;

/** The runs of the text inside which no line may end. */
function pieces(text: string, granularity: "word" | "grapheme", breaks: BreakRule): string[] {
  const runs: string[] = [];
  for (const { segment, index } of new Intl.Segmenter(undefined, { granularity }).segment(text)) {
    const before = runs.at(-1);
    const mayBreak =
      before === undefined ||
      (/\s$|\p{L}[-/,;]$/u.test(before) && /^\S/.test(segment)) ||
      (!NEVER_FIRST.test(segment) && !NEVER_LAST.test(before) && breaks(text.slice(0, index), text.slice(index)));
    if (mayBreak) runs.push(segment);
    else runs[runs.length - 1] += segment;
  }
  return runs;
}

/** Fills each line up to a width. */
function wrap(runs: readonly string[], width: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const run of runs) {
    const last = lines.length - 1;
    if (last >= 0 && measure((lines[last] + run).trim()) <= width) lines[last] += run;
    else lines.push(run);
  }
  const endsInsideWord = (line: string, next = ""): boolean => HYPHENATED.test(line) && HYPHENATED.test(next[0] ?? "");
  return lines.map((line, index) => (endsInsideWord(line, lines[index + 1]) ? `${line}-` : line.trim()));
}

function bestWrapping(runs: readonly string[], measure: Measure): FittedText {
  const whole = runs.join("");
  const narrowest = SQUARE.test(whole) ? NARROWEST_SQUARE : NARROWEST;
  let best: FittedText = { lines: [whole], size: 0 };
  // Narrower and narrower columns give more lines, and lines of a more equal length.
  for (let width = measure(whole); width > 0.9 || best.size === 0; width *= 0.93) {
    const lines = wrap(runs, width, measure);
    const widest = Math.max(...lines.map(measure));
    const size = Math.min(LARGEST_SIZE, 1 / (lines.length * LINE_HEIGHT), 1 / (widest * narrowest));
    if (size > best.size * (lines.length > best.lines.length ? GAIN_FOR_A_LINE : 1)) best = { lines, size };
    if (lines.length > MOST_LINES || lines.length === runs.length) break;
  }
  return best;
}

/** A guess for the Latin script: a syllable starts with a consonant, or with two that make one sound, before a vowel. */
function startsSyllable(before: string, after: string): boolean {
  const opens = (text: string): boolean => /^(?:[cpstw]h|[bcfgp]l|[bcdfgpt]r|[^aeiouy\P{L}])[aeiouy]./iu.test(text);
  return /\p{L}{2}$/u.test(before) && opens(after) && !opens(before.slice(-1) + after);
}

export function fitText(text: string, measure: Measure): FittedText {
  const touches =
    (script: RegExp): BreakRule =>
    (before, after) =>
      script.test(before.slice(-2) + after.slice(0, 2));
  let best = bestWrapping(pieces(text, "word", touches(SPACELESS)), measure);
  const attempt = (rule: BreakRule): void => {
    const fitted = bestWrapping(pieces(text, "grapheme", rule), measure);
    if (fitted.size > best.size * GAIN_FOR_A_BROKEN_WORD) best = fitted;
  };
  attempt(touches(SQUARE));
  if (best.size < SMALLEST_WHOLE_WORD) attempt(startsSyllable);
  if (best.size < SMALLEST_WHOLE_WORD) attempt(() => true);
  return best;
}
