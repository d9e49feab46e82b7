// Finds the messages that the source uses, by reading its calls of `t`.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type ESTree, parseSync, Visitor } from "vite";

/** `keys` holds every key that the call's first argument can stand for. */
export type MessageCall = Readonly<{ key: ESTree.Node; keys: string[]; values: ESTree.Node | undefined }>;

function parse(path: string): ESTree.Program {
  return parseSync(path, readFileSync(path, "utf8")).program;
}

/** A template such as `modes.${name}.line` stands for every key that fits it. */
function keysFor(node: ESTree.Node, allKeys: readonly string[]): string[] {
  if (node.type === "ConditionalExpression")
    return [node.consequent, node.alternate].flatMap((branch) => keysFor(branch, allKeys));
  if (node.type === "Literal") return allKeys.filter((key) => key === node.value);
  if (node.type !== "TemplateLiteral") return [];
  const pattern = new RegExp(`^${node.quasis.map(({ value }) => value.raw.replaceAll(".", "\\.")).join("[^.]+")}$`);
  return allKeys.filter((key) => pattern.test(key));
}

export function messageCallsIn(path: string, allKeys: readonly string[]): MessageCall[] {
  const calls: MessageCall[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [key, values] }) {
      const name = callee.type === "MemberExpression" ? callee.property : callee;
      if (name.type === "Identifier" && name.name === "t") calls.push({ key, keys: keysFor(key, allKeys), values });
    },
  }).visit(parse(path));
  return calls;
}

/** The source files that are downloaded together with `entry`: all that it imports, but not through `import()`. */
export function filesLoadedWith(entry: string): string[] {
  const files = new Set([resolve(entry)]);
  for (const file of files) {
    for (const node of parse(file).body) {
      const path =
        "source" in node && !(node.type === "ImportDeclaration" && node.importKind === "type") && node.source?.value;
      if (path && /^\..*\.tsx?$/.test(path)) files.add(resolve(dirname(file), path));
    }
  }
  return [...files];
}
