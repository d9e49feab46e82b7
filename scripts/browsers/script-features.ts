// Finds the functions and properties in a script that a browser at the floor lacks. Types are gone from a built
// script, so a member is judged by its name: `list.toSorted` is too new because no class at the floor has that name.
import type { Identifier } from "@mdn/browser-compat-data";
import { type ESTree, parseSync, Visitor } from "vite";
import { childrenOf, DATA, isAtFloor } from "./compatibility.ts";

const CLASSES = new Map([...childrenOf(DATA.api), ...childrenOf(DATA.javascript.builtins)]);
const INSTANCES = new Map([
  ["window", "Window"],
  ["document", "Document"],
  ["navigator", "Navigator"],
  ["performance", "Performance"],
  ["crypto", "Crypto"],
  ["screen", "Screen"],
]);

/** The names that some class at the floor has gained since, and that none of them had then. */
function newMemberNames(): Set<string> {
  const members = [...CLASSES.values()].filter((owner) => isAtFloor(owner)).flatMap(childrenOf);
  const old = new Set(members.filter(([, member]) => isAtFloor(member)).map(([name]) => name));
  return new Set(members.map(([name]) => name).filter((name) => !old.has(name)));
}

const NEW_MEMBERS = newMemberNames();

function memberOf(owner: string, name: string): Identifier | undefined {
  const members = new Map(childrenOf(CLASSES.get(INSTANCES.get(owner) ?? owner) ?? {}));
  return members.get(`${name}_static`) ?? members.get(name);
}

function propertiesOf(node: ESTree.Node | undefined): Map<string, ESTree.Node> {
  const entries = (node?.type === "ObjectExpression" ? node.properties : []).flatMap((property) =>
    property.type === "Property" && property.key.type === "Identifier"
      ? [[property.key.name, property.value] as const]
      : [],
  );
  return new Map(entries);
}

/** The new attributes and inline styles in a call such as `jsx("div", { style: { … } })`, which is what JSX becomes. */
function newInElement({ arguments: [tag, props] }: ESTree.CallExpression): string[] {
  if (tag?.type !== "Literal" || !Object.hasOwn(DATA.html.elements, String(tag.value))) return [];
  const attributes = propertiesOf(props);
  const styles = [...propertiesOf(attributes.get("style")).keys()].map((name) =>
    name.replace(/[A-Z]/g, "-$&").toLowerCase(),
  );
  return [
    ...[...attributes.keys()].filter((name) => !isAtFloor(DATA.html.global_attributes[name])),
    ...styles.filter((name) => !isAtFloor(DATA.css.properties[name])),
  ];
}

export type ScriptNames = Readonly<{
  /** Globals and members whose owner is named, as in `Object.groupBy`. */
  certain: Set<string>;
  /** Members of some unknown object, which may also be one of the program's own. */
  likely: Set<string>;
  /** The properties and methods that the script itself defines. */
  defined: Set<string>;
}>;

export function newScriptFeatures(source: string): ScriptNames {
  const { program, errors } = parseSync("built.js", source);
  if (errors.length > 0) throw new Error(`A built script can't be parsed: ${errors[0].message}`);
  const found: ScriptNames = { certain: new Set(), likely: new Set(), defined: new Set() };
  const [globals, declared] = [new Set<string>(), new Set<string>()];
  const note = (names: Set<string>, node: ESTree.Node | null): void => {
    if (node?.type === "Identifier") names.add(node.name);
  };

  new Visitor({
    MemberExpression({ object, property, computed }): void {
      note(globals, object);
      if (computed || property.type !== "Identifier") return;
      const owner = object.type === "Identifier" ? object.name : "";
      const member = memberOf(owner, property.name);
      if (!isAtFloor(member)) found.certain.add(`${owner}.${property.name}`);
      else if (!member && NEW_MEMBERS.has(property.name)) found.likely.add(property.name);
    },
    Literal(node): void {
      if (!("regex" in node)) return;
      if (/\(\?<[=!]/.test(node.regex.pattern)) found.certain.add("lookbehind in a regular expression");
    },
    CallExpression(call): void {
      note(globals, call.callee);
      for (const name of newInElement(call)) found.certain.add(name);
    },
    AssignmentExpression({ left }): void {
      if (left.type === "MemberExpression" && left.object.type === "ThisExpression") note(found.defined, left.property);
    },
    NewExpression: ({ callee }) => note(globals, callee),
    BinaryExpression: ({ right }) => note(globals, right),
    VariableDeclarator: ({ id }) => note(declared, id),
    FunctionDeclaration: ({ id }) => note(declared, id),
    ClassDeclaration: ({ id }) => note(declared, id),
    ObjectExpression({ properties }): void {
      for (const property of properties) if (property.type === "Property") note(found.defined, property.key);
    },
    MethodDefinition: ({ key }) => note(found.defined, key),
    PropertyDefinition({ key, value }): void {
      note(found.defined, key);
      // Safari 15 looks up the names in such a value in the wrong scope.
      if (value && value.type !== "ArrowFunctionExpression" && source[value.start] === "(")
        found.certain.add("a field whose value starts with a parenthesis");
    },
    StaticBlock: () => void found.certain.add("a static block"),
  }).visit(program);

  for (const name of globals) {
    // The window's plain words, such as `event`, are more often a function's parameters.
    const feature = CLASSES.get(name) ?? (/[A-Z]/.test(name) ? memberOf("window", name) : undefined);
    if (!declared.has(name) && !isAtFloor(feature)) found.certain.add(name);
  }
  return found;
}
