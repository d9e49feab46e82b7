// Finds everything that a source file imports, with the parser that builds the game.
import { type ESTree, parseSync, Visitor } from "vite";

/** `specifier` has a `*` for each part that is only known at run time. `line` counts from 1. */
export type Import = Readonly<{ specifier: string; line: number }>;

function specifierOf(node: ESTree.Node): string {
  if (node.type === "Literal") return String(node.value);
  if (node.type === "TemplateLiteral") return node.quasis.map((part) => part.value.cooked).join("*");
  return "*";
}

function isImportMeta(node: ESTree.Node | undefined, property: string): boolean {
  return (
    node?.type === "MemberExpression" &&
    node.object.type === "MetaProperty" &&
    node.property.type === "Identifier" &&
    node.property.name === property
  );
}

/** Throws if the file can't be parsed, since its imports would then go unchecked. */
export function importsIn(file: string, source: string): Import[] {
  const { program, errors } = parseSync(file, source);
  if (errors.length > 0) throw new Error(`${file} can't be parsed: ${errors[0].message}`);

  const imports: Import[] = [];
  const add = (node: ESTree.Node, specifier: string = specifierOf(node)): void => {
    imports.push({ specifier, line: source.slice(0, node.start).split("\n").length });
  };
  const addSource = (node: { source: ESTree.Node | null }): void => {
    if (node.source) add(node.source);
  };

  new Visitor({
    ImportDeclaration: addSource,
    ExportNamedDeclaration: addSource,
    ExportAllDeclaration: addSource,
    ImportExpression: addSource,
    TSImportType: addSource,
    // Vite bundles the files that `import.meta.glob(patterns)` names. A pattern with `!` only leaves files out.
    CallExpression({ callee, arguments: [first] }) {
      if (!isImportMeta(callee, "glob")) return;
      const patterns = first.type === "ArrayExpression" ? first.elements : [first];
      for (const pattern of patterns) if (pattern && !specifierOf(pattern).startsWith("!")) add(pattern);
    },
    // It also bundles the file in `new URL(path, import.meta.url)`, where a path is relative even without `./`.
    NewExpression({ arguments: [path, base] }) {
      if (!isImportMeta(base, "url")) return;
      const specifier = specifierOf(path);
      add(path, /^[./*]/.test(specifier) ? specifier : `./${specifier}`);
    },
  }).visit(program);
  return imports;
}
