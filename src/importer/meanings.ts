// Decides what the symbols of a table stand for: holes, walls, tiles to deal, or faces.
import { BACKGROUNDS, DARK_SQUARE, DEALT, GAPS, HOLLOW, TILE_AND_HOLE, WALLS } from "./marks.ts";
import { DOUBT, type Meaning } from "./reading.ts";
import { numberIn } from "./text.ts";

/** `roles` gives `.`, `#` or `?` for each symbol that is no face. */
export type Key = Readonly<{ meaning: Meaning; doubt: number; roles: ReadonlyMap<string, string> }>;

const TRUTH_VALUES = new Map([
  ["true", "1"],
  ["false", "0"],
]);

/** One spelling for all the cells that mean the same. Case matters in a single letter, as it does in board text. */
export function symbolIn(cell: string): string {
  const word = cell.length > 1 ? cell.toLowerCase() : cell;
  return TRUTH_VALUES.get(word) ?? String(numberIn(word) ?? word);
}

const isNegative = (symbol: string): boolean => /^-\d/.test(symbol);

function usualRole(symbol: string): string | undefined {
  if (GAPS.includes(symbol) || HOLLOW.includes(symbol)) return ".";
  if (WALLS.includes(symbol) || isNegative(symbol)) return "#";
  return DEALT.includes(symbol) ? "?" : undefined;
}

function assigned(roles: Key["roles"], symbols: readonly string[], role: string | undefined): Key["roles"] {
  const changed = new Map(roles);
  for (const symbol of symbols) {
    if (role) changed.set(symbol, role);
    else changed.delete(symbol);
  }
  return changed;
}

/** In board text 0 is a face like any other, so it is a hole only where the rest does not look like board text. */
function zeroIsHole(symbols: readonly string[]): boolean {
  if (symbols.includes(".") || symbols.includes("?")) return false;
  const others = symbols.filter((symbol) => symbol !== "0" && !usualRole(symbol));
  return (others.length < 2 && !symbols.includes("#")) || !others.some((symbol) => /^[a-z]$/i.test(symbol));
}

function likeliestRoles(symbols: readonly string[]): Key["roles"] {
  const roles = new Map<string, string>();
  for (const symbol of symbols) {
    const role = symbol === "0" && zeroIsHole(symbols) ? "." : usualRole(symbol);
    if (role) roles.set(symbol, role);
  }
  const faces = symbols.filter((symbol) => !roles.has(symbol));
  const hasHoles = [...roles.values()].includes(".");
  if (faces.length > 1 && faces.includes(DARK_SQUARE)) roles.set(DARK_SQUARE, hasHoles ? "#" : ".");
  const background = BACKGROUNDS.find((symbol) => faces.includes(symbol));
  if (background && faces.length === 2 && roles.size === 0) roles.set(background, ".");
  const pair = TILE_AND_HOLE.find(
    (letters) =>
      symbols.length === 2 && faces.length === 2 && faces.every((face) => face.length === 1 && letters.includes(face)),
  );
  if (pair) roles.set(pair[1], ".");
  if (faces.length === 0 && ![...roles.values()].includes("?")) {
    // Something has to be the tiles: `#` in a drawing, or else the boldest of the hollow marks.
    const boldest = [...HOLLOW, ...WALLS].findLast((symbol) => symbols.includes(symbol));
    if (boldest) roles.delete(boldest);
  }
  return roles;
}

/** The ways to read a table that holds these different symbols. */
export function keysFor(symbols: readonly string[]): Key[] {
  const roles = likeliestRoles(symbols);
  const faces = symbols.filter((symbol) => !roles.has(symbol));
  const holes = symbols.filter((symbol) => roles.get(symbol) === "." && !GAPS.includes(symbol));
  const oneMark = faces.length === 1 || (faces.length === 2 && faces.every((face) => /^x$/i.test(face)));
  const isMask = oneMark && ![...roles.values()].includes("?");
  const usual = isMask ? assigned(roles, faces, "?") : roles;
  const keys: Key[] = [{ meaning: isMask || faces.length === 0 ? "mask" : "faces", doubt: DOUBT.none, roles: usual }];
  const offer = (meaning: Meaning, doubt: number, other: Key["roles"]): void => {
    keys.push({ meaning, doubt, roles: other });
  };

  const negatives = symbols.filter(isNegative);
  if (negatives.length > 0) offer("noWalls", DOUBT.slight, assigned(usual, negatives, "."));
  if (faces.length === 0) return keys;
  if (holes.length > 0) offer("allFaces", DOUBT.remote, assigned(roles, holes, undefined));
  else if (isMask && /^[a-z\d]$/i.test(faces[0])) offer("faces", DOUBT.remote, roles);
  if (faces.includes("0") && !symbols.includes(".")) offer("faces", DOUBT.slight, assigned(roles, ["0"], "."));
  if (isMask && holes.length === 1) offer("inverse", DOUBT.remote, assigned(assigned(roles, faces, "."), holes, "?"));
  if (symbols.length === 2 && faces.length === 2 && !/\w/.test(faces.join(""))) {
    // Either of two colours may be the background of a picture.
    for (const hole of faces) offer("mask", DOUBT.remote, assigned(assigned(roles, faces, "?"), [hole], "."));
  }
  return keys;
}
