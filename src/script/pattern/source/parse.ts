/** Text to syntax tree, with the limits on nesting that keep every later pass within the stack. */
import type { AnyNode, Program } from "acorn";
import { type Place, SourceError } from "../../../engine/errors.ts";
import { MAX_NESTING } from "../../sources.ts";
import { MAX_TREE_DEPTH } from "../limits.ts";
import { isFunctionNode } from "./model.ts";
import { PatternParser, TOO_MUCH_RECURSION, typeScriptParser } from "./pattern-parser.ts";

const TOO_DEEP = `this is nested past the limit of ${MAX_NESTING} deep. Move a part into a function or a const.`;
const TOO_LONG =
  `this is nested past the limit of ${MAX_NESTING} deep, or is a chain past the limit of ${MAX_TREE_DEPTH} links. ` +
  "Split it into several statements.";

const isNode = (value: unknown): value is AnyNode =>
  typeof value === "object" && value !== null && "type" in value && "start" in value;

/** Calls `visit` on each child of a node. A node that it returns takes the child's place. */
export function eachChild(node: AnyNode, visit: (child: AnyNode) => unknown): void {
  const fields = node as unknown as Record<string, unknown>;
  for (const key in fields) {
    const child = fields[key];
    if (isNode(child)) fields[key] = visit(child) ?? child;
    else if (Array.isArray(child)) {
      for (let i = 0; i < child.length; i++) if (child[i]) child[i] = visit(child[i]) ?? child[i];
    }
  }
}

/** Whether a reader would count the node as one more level of statements. */
function nestsStatements(node: AnyNode, parent: AnyNode): boolean {
  if (isFunctionNode(node)) return parent.type !== "Program" && !parent.type.startsWith("Export");
  if (node.type === "BlockStatement") return parent.type === "BlockStatement" || parent.type === "Program";
  if (node.type === "IfStatement") return parent.type !== "IfStatement" || parent.alternate !== node;
  return /^(For|While|DoWhile|Switch).*Statement$/.test(node.type);
}

const BRACKETS = new Set(["CallExpression", "ArrayExpression", "ObjectExpression", "ArrayPattern", "ObjectPattern"]);

/** Whether a reader would count the node as one more level of a formula. */
function nestsFormula(node: AnyNode, parent: AnyNode): boolean {
  if (node.type === "ParenthesizedExpression" || BRACKETS.has(node.type)) return true;
  if (node.type === "MemberExpression") return node.computed;
  return node.type === "UnaryExpression" && parent.type === "UnaryExpression";
}

/** Checks the nesting, and takes the parentheses out of the tree once they are counted. */
function checkNesting(program: Program, locate: (offset: number) => Place): void {
  function visit(
    node: AnyNode,
    parent: AnyNode,
    depth: number,
    outerStatements: number,
    outerFormula: number,
  ): AnyNode {
    const statements = outerStatements + Number(nestsStatements(node, parent));
    const formula = isFunctionNode(node) ? 0 : outerFormula + Number(nestsFormula(node, parent));
    if (statements > MAX_NESTING || formula > MAX_NESTING) throw new SourceError(locate(node.start), TOO_DEEP);
    if (depth > MAX_TREE_DEPTH) throw new SourceError(locate(node.start), TOO_LONG);
    eachChild(node, (child) => visit(child, node, depth + 1, statements, formula));
    return node.type === "ParenthesizedExpression" ? node.expression : node;
  }
  eachChild(program, (statement) => visit(statement, program, 0, 0, 0));
}

/** Acorn's message, with what to do about it. */
function explainSyntax(message: string, text: string, offset: number): string {
  if (message === TOO_MUCH_RECURSION || message.startsWith("Not enough stack")) return TOO_LONG;
  if (/keyword 'yield'|'yield' as identifier/.test(message)) {
    return "yield works only in a generator. Write function* with a star, and call it with yield*; an arrow cannot yield.";
  }
  if (/'await'/.test(message)) return "patterns have no async or await. Write function*, and wait with yield.";
  if (/has already been declared/.test(message)) return `${message}. Rename one of the two.`;
  if (message !== "Unexpected token") return `${message}. Correct the syntax here.`;
  const token = /^(?:[\w$]{1,40}|\S)/.exec(text.slice(offset, offset + 40))?.[0];
  if (token === undefined) return "the file ends too soon. Look for a bracket that is never closed.";
  return `unexpected "${token}". Look for a missing bracket, comma or operator before it.`;
}

function parseWith(parse: () => Program, text: string, locate: (offset: number) => Place): Program {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof SyntaxError && "pos" in error && typeof error.pos === "number")) throw error;
    const message = error.message.replace(/\.? \(\d+:\d+\)$/, "").slice(0, 200);
    throw new SourceError(locate(error.pos), explainSyntax(message, text, error.pos));
  }
}

const SYNTAX = { ecmaVersion: 2025, sourceType: "module" } as const;

export function parseModule(text: string, locate: (offset: number) => Place): Program {
  const program = parseWith(() => PatternParser.parse(text, { ...SYNTAX, preserveParens: true }), text, locate);
  checkNesting(program, locate);
  return program;
}

/** The tree has TypeScript's own nodes among acorn's. */
export function parseTypeScript(text: string, locate: (offset: number) => Place): Program {
  return parseWith(() => typeScriptParser().parse(text, { ...SYNTAX, locations: true }), text, locate);
}
