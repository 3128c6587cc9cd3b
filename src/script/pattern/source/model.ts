/** What is known about a pattern's files before any shape is: its modules, functions and names. */
import type * as Js from "acorn";
import { type Place, SourceError } from "../../../engine/errors.ts";

export type FunctionNode =
  Js.FunctionDeclaration | Js.AnonymousFunctionDeclaration | Js.FunctionExpression | Js.ArrowFunctionExpression;

export interface Module {
  readonly path: string;
  /** As JavaScript. Offsets in nodes count in it, and `locate` takes them back to the file. */
  readonly text: string;
  readonly statements: readonly (Js.Statement | Js.ModuleDeclaration)[];
  readonly locate: (offset: number) => Place;
  /** Its top-level names. An imported name maps to the exporter's own binding. */
  readonly names: Map<string, Binding>;
  readonly exports: Map<string, Binding>;
  /** Its keys are the names that it imports. */
  readonly imports: ReadonlyMap<string, unknown>;
}

export interface SourceFunction {
  readonly id: number;
  readonly node: FunctionNode;
  readonly module: Module;
  /** The locals of enclosing functions that it, or a function inside it, names. */
  readonly outerLocals: Set<Binding>;
  readonly parent: SourceFunction | undefined;
}

export interface Binding {
  readonly name: string;
  /**
   * A `function` is hoisted. A `builtin` is the library's, or a global that the compiler knows; a `global` is any other.
   * `namespace` is `import * as`.
   */
  readonly kind: "const" | "let" | "parameter" | "function" | "builtin" | "global" | "namespace";
  /** Declared at the top of a module, and so shared by all scripts. */
  readonly shared: boolean;
  /** The function that it is a local of. Locals in top-level blocks have none. */
  readonly owner?: SourceFunction;
  readonly namespace?: Module;
  /** What it is declared equal to, unless it is part of a destructuring. */
  readonly initial?: Js.AnyNode;
  /** The offset before which a `let` or a `const` cannot be used. */
  readonly declaredAt?: number;
  /** The position of a shared name's declaration in the order that top-level code runs, from 1. */
  order?: number;
  reassigned?: boolean;
  captured?: boolean;
  /** It is tested for truth, or against undefined. */
  tested?: boolean;
  /** Something is indexed or looped over through this name. */
  indexed?: boolean;
  /** Where an element or key of it is first assigned. */
  writtenAt?: Place;
}

/** The outcome of resolving names, over all modules. */
export interface Names {
  readonly bindings: Map<Js.Node, Binding>;
  readonly functions: Map<Js.Node, SourceFunction>;
  /** Why a function is outside the compiled subset, where its syntax alone says so. Top-level code has no function. */
  readonly uncompiled: Map<SourceFunction | undefined, SourceError>;
  /** Every name that is used without being declared. */
  readonly globals: Set<string>;
}

/** Names in the interpreter's own code start with this. */
export const RESERVED_PREFIX = "$hs_";

/** The declaration that `name` or `namespace.name` means. */
export function meaningOf(names: Names, node: Js.AnyNode): Binding | undefined {
  if (node.type !== "MemberExpression") return names.bindings.get(node);
  return meaningOf(names, node.object)?.namespace?.exports.get(plainKey(node) ?? "");
}

/** The name that `export default` declares when it has none of its own. No identifier can spell it. */
export const DEFAULT_NAME = "the default export";

export function errorAt(module: Module, node: Js.Node, problem: string): SourceError {
  return new SourceError(module.locate(node.start), problem);
}

export function isFunctionNode(node: Js.AnyNode | undefined): node is FunctionNode {
  const type = node?.type;
  return type === "FunctionDeclaration" || type === "FunctionExpression" || type === "ArrowFunctionExpression";
}

/** The function that a name always means. Such a name is never stored, so functions can refer to each other. */
export function functionNamed(binding: Binding): FunctionNode | undefined {
  return !binding.reassigned && isFunctionNode(binding.initial) ? binding.initial : undefined;
}

/** The parts of `Array(length).fill(value)`. */
export function asFill(node: Js.AnyNode): { array: Js.Identifier; length: Js.AnyNode; value: Js.AnyNode } | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const { object } = node.callee;
  if (object.type !== "CallExpression" || object.callee.type !== "Identifier") return undefined;
  if (object.callee.name !== "Array" || plainKey(node.callee) !== "fill") return undefined;
  const [length, value] = [object.arguments, node.arguments].map((list) => (list.length === 1 ? list[0] : undefined));
  if (!length || !value || length.type === "SpreadElement" || value.type === "SpreadElement") return undefined;
  return { array: object.callee, length, value };
}

/** Whether it is a `const` array or object that the pattern writes to. */
export function isWritable({ kind, writtenAt, initial }: Binding): boolean {
  if (kind !== "const" || !writtenAt || !initial) return false;
  return initial.type === "ArrayExpression" || initial.type === "ObjectExpression" || asFill(initial) !== undefined;
}

/** Whether it is `left === undefined`, `left != null` or the like. */
export function testsForNothing({ operator, right }: Js.BinaryExpression): boolean {
  const isNothing =
    right.type === "Identifier" ? right.name === "undefined" : right.type === "Literal" && right.raw === "null";
  return isNothing && /^[=!]=/.test(operator);
}

/** The key of `object.key` or `{ key: … }`, when it is written out. */
export function plainKey(node: Js.MemberExpression | Js.Property | Js.AssignmentProperty): string | undefined {
  const key = node.type === "MemberExpression" ? node.property : node.key;
  if (key.type === "Literal" && (typeof key.value === "string" || typeof key.value === "number")) return `${key.value}`;
  return key.type === "Identifier" && !node.computed ? key.name : undefined;
}

/** The names and members that a destructuring pattern assigns, in order. */
export function targetsOf(pattern: Js.Pattern): (Js.Identifier | Js.MemberExpression)[] {
  switch (pattern.type) {
    case "ArrayPattern":
      return pattern.elements.flatMap((element) => (element ? targetsOf(element) : []));
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => targetsOf(part.type === "Property" ? part.value : part));
    case "AssignmentPattern":
      return targetsOf(pattern.left);
    case "RestElement":
      return targetsOf(pattern.argument);
    default:
      return [pattern];
  }
}

/** A user's name or string for a message: quoted, on one line and not too long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
