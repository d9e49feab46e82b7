// Small damage to text and to JSON, as a careless edit or a bad copy would do it.
import fc from "fast-check";

const SCRAPS = [...'ab?#.*/\n\t,; 09-=&%"{}[]＃。\u0000\ud83d', "", "40", "1e9", "__proto__"];

export function mutatedText(text) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(3), fc.constantFrom(...SCRAPS));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((now, [at, cut, scrap]) => now.slice(0, at) + scrap + now.slice(at + cut), text));
}

function leavesAndBranches(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [
    { path: [...path, key], value: child },
    ...leavesAndBranches(child, [...path, key]),
  ]);
}

const ODD_VALUES = [undefined, null, -1, 0.5, 1e15, 1e300, "", "?", "aa", true, [], {}];

/** Most replacements keep the field's type, so that they get past the schema and into the game. */
export function mutatedJson(data) {
  const fields = leavesAndBranches(data);
  const alike = ({ path, value }) => {
    if (typeof value === "boolean") return fc.constant(!value);
    if (typeof value === "number") return fc.oneof(fc.integer({ min: -1, max: 41 }), fc.nat(100_000));
    const namesakes = fc.constantFrom(
      ...fields.filter((other) => other.path.at(-1) === path.at(-1)).map((other) => other.value),
    );
    return typeof value === "string" ? fc.oneof(namesakes, mutatedText(value)) : namesakes;
  };
  const edit = fc
    .constantFrom(...fields)
    .chain((field) =>
      fc.tuple(
        fc.constant(field.path),
        fc.oneof({ weight: 3, arbitrary: alike(field) }, { weight: 1, arbitrary: fc.constantFrom(...ODD_VALUES) }),
      ),
    );
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
    const copy = structuredClone(data);
    for (const [path, value] of edits) {
      const parent = path.slice(0, -1).reduce((node, key) => node?.[key], copy);
      if (typeof parent === "object" && parent !== null) parent[path.at(-1)] = structuredClone(value);
    }
    return JSON.stringify(copy);
  });
}
