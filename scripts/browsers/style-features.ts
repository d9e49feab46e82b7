// Finds the properties, values, units, selectors and at-rules in a style sheet that a browser at the floor lacks.
import type { Identifier } from "@mdn/browser-compat-data";
import { type CssNode, parse, walk } from "css-tree";
import { childrenOf, DATA, isAtFloor } from "./compatibility.ts";

const { properties, selectors, types, "at-rules": atRules } = DATA.css;

/** The data describes some units only as a family. */
const UNIT_FAMILIES: readonly [RegExp, string][] = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** A function is described either as a type of its own, or under the type that it yields. */
const FUNCTIONS = new Map([...childrenOf(types).flatMap(([, type]) => childrenOf(type)), ...childrenOf(types)]);

type Use = [name: string, feature: Identifier | undefined];

/** `property` is that of the declaration which the node is in, if any. */
function useOf(node: CssNode, property: string, atRule: string): Use | null {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, atRules[node.name]];
    case "Declaration":
      return [node.property, atRules[atRule]?.[node.property] ?? properties[node.property]];
    case "Identifier":
      return [`${property}: ${node.name}`, properties[property]?.[node.name]];
    case "Function":
      return [`${node.name}()`, FUNCTIONS.get(node.name)];
    case "Dimension":
      return [node.unit, types.length[UNIT_FAMILIES.find(([start]) => start.test(node.unit))?.[1] ?? node.unit]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A vendor's own selector is meant for that vendor alone.
      return node.name.startsWith("-") ? null : [`:${node.name}`, selectors[node.name]];
    case "NestingSelector":
      return ["nesting", selectors.nesting];
    case "Feature":
      return [`@media (${node.name})`, atRules.media[node.name]];
    case "FeatureRange":
      return ["a range in a media query", atRules.media.range_syntax];
    default:
      return null;
  }
}

export function newStyleFeatures(source: string): Set<string> {
  const found = new Set<string>();
  walk(parse(source, { parseCustomProperty: true }), function (node) {
    const property = node.type === "Declaration" ? node.property : (this.declaration?.property ?? "");
    // A vendor's own property is meant for that vendor alone.
    if (property.startsWith("-webkit-")) return;
    const use = useOf(node, property, this.atrule?.name ?? "");
    // The build writes a prefixed copy of whatever needs one.
    if (use && !isAtFloor(use[1], ["-webkit-"])) found.add(use[0]);
  });
  return found;
}
