/** The JavaScript that patterns leave out, and what to write instead. */
import type { AnyNode } from "acorn";
import { closest } from "../../../engine/errors.ts";
import { LIBRARY_HELP, LIBRARY_SPECIFIER } from "../library-help.ts";
import { plainKey, quote } from "./model.ts";

const NO_CLASSES = "patterns have no classes. Use a function that returns an object.";
const NO_ASYNC = "patterns have no async or await. Write function*, and wait with yield.";
const STATIC_IMPORTS = 'Import at the top of the file: import { name } from "./file.js".';

const REFUSED_NODES = new Map([
  ["ClassDeclaration", NO_CLASSES],
  ["ClassExpression", NO_CLASSES],
  ["Super", NO_CLASSES],
  ["AwaitExpression", NO_ASYNC],
  ["ThisExpression", 'patterns have no "this". The running body is "self"; pass anything else as an argument.'],
  ["NewExpression", 'patterns have no "new". Write a literal such as { x: 0 } or [1, 2], or Array(8).fill(0).'],
  ["TryStatement", "patterns have no try or catch: an error stops the run. Test with if beforehand."],
  ["ThrowStatement", "patterns have no throw. Leave with return or break."],
  ["ForInStatement", "patterns have no for…in. Use for…of on an array, or count with for (let i = 0; …)."],
  ["DebuggerStatement", "patterns have no debugger statement. Remove it, and step through ticks in the lab."],
  ["TaggedTemplateExpression", "patterns have no tagged templates. Call the function with brackets."],
  ["ImportExpression", `patterns have no import(). ${STATIC_IMPORTS}`],
  ["MetaProperty", `patterns have no import.meta or new.target. ${STATIC_IMPORTS}`],
]);

const REFUSED_OPERATORS = new Map([
  ["typeof", "patterns have no typeof, since each variable keeps one type. Pass a flag instead."],
  ["void", 'patterns have no void operator. Write the expression as a statement, or write "undefined".'],
  ["delete", "patterns have no delete, since an object keeps its keys. Copy the others: const { key, ...rest } = o."],
  ["in", 'patterns have no "in" operator. Give the key a default: const { key = 0 } = object.'],
  ["instanceof", "patterns have no instanceof, since each variable keeps one type. Pass a flag instead."],
]);

export const NO_STRING_BUILDING =
  "strings are constants, and cannot be joined or built. Choose among whole ones with ?: or from an array.";

/** Why this node is outside the subset, whatever its operands are. */
export function refusalOf(node: AnyNode): string | undefined {
  switch (node.type) {
    case "VariableDeclaration":
      return node.kind === "let" || node.kind === "const" ? undefined : "patterns have no var. Use let or const.";
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return node.async ? NO_ASYNC : undefined;
    case "ForOfStatement":
      return node.await ? NO_ASYNC : undefined;
    case "UnaryExpression":
    case "BinaryExpression":
      return REFUSED_OPERATORS.get(node.operator);
    case "Literal":
      if (node.regex) return "patterns have no regular expressions. Compare strings with ===.";
      return node.bigint === undefined ? undefined : "patterns have no BigInt. Remove the n.";
    case "TemplateLiteral":
      return node.expressions.length > 0 ? NO_STRING_BUILDING : undefined;
    case "ArrayExpression":
      return node.elements.includes(null) ? "this array has a hole. Remove the extra comma." : undefined;
    case "Property":
      if (node.kind !== "init") return "patterns have no getters or setters. Use a plain key, or a function.";
      if (node.computed || node.shorthand || node.method || plainKey(node) !== "__proto__") return undefined;
      return 'the key "__proto__" sets a prototype, and patterns have none. Copy keys with { ...other }.';
    default:
      return REFUSED_NODES.get(node.type);
  }
}

const ADVICE: readonly [names: string, advice: string][] = [
  ["setTimeout setInterval requestAnimationFrame Promise", "Wait with yield, and start another script with fork."],
  ["wait sleep delay yeild", "To wait 30 ticks, write: yield 30;"],
  ["Date performance", 'Use "tick" for the time.'],
  ["console alert", "To see a value, fire a bullet with it and click the bullet in the lab."],
  ["arguments", "Use a rest parameter: (...values)."],
  ["require module exports", STATIC_IMPORTS],
  ["Object", "Copy and merge objects with { ...a, ...b }, and name their keys."],
  ["Number parseInt parseFloat isNaN isFinite", "Use Math and comparisons: Math.trunc(x), x !== x, x < Infinity."],
  ["Boolean", "Write !!value."],
  ["Map Set Float32Array Float64Array Int32Array Uint8Array", "Use const table = Array(8).fill(0)."],
  [
    "fetch window document globalThis process eval Function JSON String Symbol Reflect localStorage navigator",
    "A pattern can use only Math, its own variables and what it imports. Write data out as a const.",
  ],
];

export function explainUnknownName(name: string, visible: readonly string[]): string {
  const advice = ADVICE.find(([names]) => names.split(" ").includes(name))?.[1];
  if (advice) return `${quote(name)} is not available in a pattern. ${advice}`;
  const problem = `${quote(name)} is not defined.`;
  const howToImport = (wanted: string) => `import { ${wanted} } from "${LIBRARY_SPECIFIER}".`;
  if (Object.hasOwn(LIBRARY_HELP, name)) return `${problem} Add: ${howToImport(name)}`;
  if (Object.hasOwn(Math, name)) return `${problem} Did you mean "Math.${name}"?`;
  const guess = closest(name, [...visible, ...Object.keys(LIBRARY_HELP)]);
  if (guess === undefined) return `${problem} Declare it with const or let, or import it.`;
  return `${problem} Did you mean "${guess}"?${visible.includes(guess) ? "" : ` Add: ${howToImport(guess)}`}`;
}
