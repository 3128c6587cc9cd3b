import type * as Js from "acorn";
import {
  type Binding,
  type FunctionNode,
  functionNamed,
  isFunctionNode,
  type Module,
  meaningOf,
  type Names,
  plainKey,
} from "../source/model.ts";
import { eachChild } from "../source/parse.ts";

const LOOPS = /^For(Of|In)Statement$/;

function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** A pattern's syntax trees, indexed so that they can be walked upwards, and from a name to its uses. */
export class Usage {
  /** Where each name is declared. */
  readonly declarations = new Map<Binding, Js.Identifier>();
  /** The first value that the pattern gives to each key, of any object. */
  readonly valuesByKey = new Map<string, Js.AnyNode>();
  /** Every `script:` of a shot, and every argument of `fork`. */
  readonly scripts: { readonly node: Js.AnyNode; readonly module: Module }[] = [];
  /** The modules whose `import * as` is used as a value, so that any export may go anywhere. */
  readonly openNamespaces: Module[] = [];
  private readonly parents = new Map<Js.Node, Js.AnyNode>();
  private readonly uses = new Map<Binding, Js.AnyNode[]>();
  private readonly returns = new Map<Js.Node, Js.AnyNode[]>();
  private readonly functionNames = new Map<Js.Node, Binding>();

  constructor(
    modules: readonly Module[],
    readonly names: Names,
  ) {
    for (const module of modules) {
      const root = { type: "Program", start: 0, end: module.text.length } as Js.Program;
      for (const statement of module.statements) this.visit(module, statement, root, undefined);
      for (const binding of module.names.values()) this.noteFunction(binding);
    }
  }

  parentOf(node: Js.Node): Js.AnyNode {
    return this.parents.get(node) as Js.AnyNode;
  }

  /** Its declaration is not among them. */
  usesOf(binding: Binding): readonly Js.AnyNode[] {
    return this.uses.get(binding) ?? [];
  }

  /** The expressions that a function returns. */
  returnsOf(node: FunctionNode): readonly Js.AnyNode[] {
    return node.body.type === "BlockStatement" ? (this.returns.get(node) ?? []) : [node.body];
  }

  /** The name that always means this function. */
  nameOf(node: FunctionNode): Binding | undefined {
    return this.functionNames.get(node);
  }

  /** The function that an expression always is. */
  functionOf(node: Js.AnyNode | undefined): FunctionNode | undefined {
    if (!node || isFunctionNode(node)) return node;
    const binding = meaningOf(this.names, node);
    return binding && functionNamed(binding);
  }

  /** "fire", "Math.sin" or "Object.freeze": the name of what is the library's or JavaScript's. */
  builtinOf(node: Js.AnyNode): string | undefined {
    const binding = meaningOf(this.names, node);
    if (binding) return binding.kind === "builtin" || binding.kind === "global" ? binding.name : undefined;
    const object = node.type === "MemberExpression" && node.object.type === "Identifier" && this.builtinOf(node.object);
    return object ? `${object}.${plainKey(node)}` : undefined;
  }

  /** The call that this node is the callee of. */
  callOf(node: Js.AnyNode): Js.CallExpression | undefined {
    const parent = this.parentOf(node);
    return parent.type === "CallExpression" && parent.callee === node ? parent : undefined;
  }

  /** Whether the node is assigned, updated or deleted. */
  isWritten(node: Js.AnyNode): boolean {
    const [target, holder] = this.outsidePatterns(node);
    if (holder.type === "UnaryExpression") return holder.operator === "delete";
    const assigns = holder.type === "AssignmentExpression" || LOOPS.test(holder.type);
    return holder.type === "UpdateExpression" || (assigns && (holder as Js.AssignmentExpression).left === target);
  }

  /** The whole destructuring that a node is a target of, or the node itself; and what holds that. */
  private outsidePatterns(node: Js.AnyNode): [Js.AnyNode, Js.AnyNode] {
    const parent = this.parentOf(node);
    const isPart =
      parent.type === "Property"
        ? parent.value === node && this.parentOf(parent).type === "ObjectPattern"
        : /^(ArrayPattern|ObjectPattern|RestElement)$/.test(parent.type) ||
          (parent.type === "AssignmentPattern" && parent.left === node);
    return isPart ? this.outsidePatterns(parent) : [node, parent];
  }

  private isDeclaration(node: Js.Identifier): boolean {
    const [target, holder] = this.outsidePatterns(node);
    if (isFunctionNode(holder)) return holder.body !== target;
    return ("id" in holder && holder.id === target) || holder.type === "CatchClause";
  }

  private noteFunction(binding: Binding): void {
    const named = functionNamed(binding);
    if (named && !this.functionNames.has(named)) this.functionNames.set(named, binding);
  }

  private visit(module: Module, node: Js.AnyNode, parent: Js.AnyNode, owner: FunctionNode | undefined): void {
    this.parents.set(node, parent);
    const binding = meaningOf(this.names, node);
    if (binding?.namespace && !meaningOf(this.names, parent)) this.openNamespaces.push(binding.namespace);
    if (binding && node.type === "Identifier" && this.isDeclaration(node)) {
      if (!this.declarations.has(binding)) this.declarations.set(binding, node);
      this.noteFunction(binding);
    } else if (binding) append(this.uses, binding, node);
    else if (node.type === "ReturnStatement" && node.argument && owner) append(this.returns, owner, node.argument);
    else if (node.type === "CallExpression" && node.arguments.length > 0 && this.builtinOf(node.callee) === "fork") {
      this.scripts.push({ node: node.arguments[0], module });
    } else if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      this.noteValue(plainKey(node.left), node.right);
    } else if (node.type === "PropertyDefinition" && node.value && "name" in node.key) {
      this.noteValue(node.key.name, node.value);
    } else if (node.type === "Property" && parent.type === "ObjectExpression") {
      this.noteValue(plainKey(node), node.value);
      if (plainKey(node) === "script" && node.kind === "init") this.scripts.push({ node: node.value, module });
    }
    eachChild(node, (child) => this.visit(module, child, node, isFunctionNode(node) ? node : owner));
  }

  private noteValue(key: string | undefined, value: Js.AnyNode): void {
    if (key !== undefined && !this.valuesByKey.has(key)) this.valuesByKey.set(key, value);
  }
}
