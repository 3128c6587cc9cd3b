/** The syntax that the compiler leaves to the interpreter. */
import type { AnyNode } from "acorn";
import { plainKey } from "./model.ts";

const INTERPRETED_NODES = new Map([
  ["ClassDeclaration", "a class"],
  ["ClassExpression", "a class"],
  ["Super", "super"],
  ["AwaitExpression", "await"],
  ["ThisExpression", '"this"'],
  ["NewExpression", '"new"'],
  ["TryStatement", "try"],
  ["ThrowStatement", "throw"],
  ["ForInStatement", "for…in"],
  ["DebuggerStatement", "debugger"],
  ["TaggedTemplateExpression", "a tagged template"],
  ["ImportExpression", "import()"],
  ["MetaProperty", "import.meta or new.target"],
]);
const INTERPRETED_OPERATORS = new Set(["typeof", "void", "delete", "in", "instanceof"]);

export const notCompiled = (what: string): string => `${what} is outside the compiled subset.`;
export const NO_STRING_BUILDING = notCompiled("building a string");

/** What this node is called, if it is outside the subset whatever its operands are. */
export function interpretedSyntax(node: AnyNode): string | undefined {
  switch (node.type) {
    case "VariableDeclaration":
      return node.kind === "let" || node.kind === "const" ? undefined : node.kind;
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return node.async ? "async" : undefined;
    case "UnaryExpression":
    case "BinaryExpression":
      return INTERPRETED_OPERATORS.has(node.operator) ? `the operator "${node.operator}"` : undefined;
    case "Literal":
      if (node.regex) return "a regular expression";
      return node.bigint === undefined ? undefined : "a BigInt";
    case "ArrayExpression":
      return node.elements.includes(null) ? "an array with a hole" : undefined;
    case "Property":
      if (node.kind !== "init") return "a getter or a setter";
      if (node.computed || node.shorthand || node.method || plainKey(node) !== "__proto__") return undefined;
      return "setting a prototype";
    default:
      return INTERPRETED_NODES.get(node.type);
  }
}
