// A made-up language that is English with every word 40% longer, to show what a translation would cut off.
import { parse } from "@messageformat/parser";

/** The usual tag of such a language. */
export const PSEUDO_LANGUAGE = "en-XA";

const GROWTH = 0.4;

type Tokens = ReturnType<typeof parse>;
type Span = Readonly<{ offset: number; text: string }>;

/** The plain text of a message, without its arguments and keywords. */
function textSpans(tokens: Tokens): Span[] {
  return tokens.flatMap((token) => {
    if (token.type === "content") return [token.ctx];
    return "cases" in token ? token.cases.flatMap(({ tokens }) => textSpans(tokens as Tokens)) : [];
  });
}

/** Each word ends in a repeat of its own start, which also makes up for the space or the sign after it. */
function stretched(text: string): string {
  return text.replace(/([a-z]+)([^a-z]?)/gi, (whole, word: string, end: string) => {
    return word + word.slice(0, Math.ceil(GROWTH * whole.length)).toLowerCase() + end;
  });
}

/** `message` is ICU source. */
export function inPseudoLanguage(message: string): string {
  return textSpans(parse(message)).reduceRight(
    (result, { offset, text }) => result.slice(0, offset) + stretched(text) + result.slice(offset + text.length),
    message,
  );
}
