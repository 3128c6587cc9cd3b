/** Finds what every name means, and refuses what is wrong whatever the shapes are: in code that never runs, too. */
import type * as Js from "acorn";
import type { Definitions } from "../../definitions.ts";
import { checkLiteralCall } from "../fields.ts";
import { declaredBy, namesIn } from "./declarations.ts";
import {
  asFill,
  type Binding,
  errorAt,
  type FunctionNode,
  isFunctionNode,
  isWritable,
  type Module,
  type Names,
  plainKey,
  quote,
  type SourceFunction,
  targetsOf,
} from "./model.ts";
import { eachChild } from "./parse.ts";
import { explainUnknownName, refusalOf } from "./subset.ts";

interface Scope {
  readonly names: ReadonlyMap<string, Binding>;
  readonly parent?: Scope;
  readonly owner?: SourceFunction;
}

const scopeOf = (bindings: readonly Binding[], parent?: Scope, owner = parent?.owner): Scope => ({
  names: new Map(bindings.map((binding) => [binding.name, binding])),
  parent,
  owner,
});

const GLOBALS = ["Math", "Array", "NaN", "Infinity", "undefined"];
/** Their identifiers are labels, or have been linked already. */
const NAME_NO_VARIABLE = new Set(["ImportDeclaration", "ExportAllDeclaration", "BreakStatement", "ContinueStatement"]);

class Resolver {
  /** Checked at the end, when it is known which locals are written. */
  private readonly captures: [Binding, Js.Node][] = [];

  constructor(
    private readonly module: Module,
    private readonly names: Names,
    private readonly definitions: Definitions,
  ) {}

  run(): void {
    const globals = scopeOf(GLOBALS.map((name) => ({ name, kind: "builtin", shared: true })));
    const scope = { names: this.module.names, parent: globals };
    for (const statement of this.module.statements) this.visit(statement, scope);
    for (const [binding, node] of this.captures) {
      if (!isWritable(binding)) continue;
      const problem = `${quote(binding.name)} is written on line ${binding.writtenAt?.line}, so a closure cannot capture it.`;
      throw errorAt(this.module, node, `${problem} Declare it at the top of the module, where all scripts share it.`);
    }
  }

  private visit(node: Js.AnyNode, scope: Scope): void {
    const refusal = refusalOf(node);
    if (refusal) throw errorAt(this.module, node, refusal);
    if (isFunctionNode(node)) this.visitFunction(node, scope);
    else if (node.type === "Identifier") this.use(node, scope);
    else {
      this.visitChildren(node, scope);
      this.noteUsage(node, scope);
    }
  }

  private visitChildren(node: Js.AnyNode, scope: Scope): void {
    const visitAll = (inner: Scope, children: readonly (Js.AnyNode | null | undefined)[]) => {
      for (const child of children) if (child) this.visit(child, inner);
    };
    if (node.type === "BlockStatement") visitAll(this.enter(node.body, scope), node.body);
    else if (node.type === "SwitchStatement") {
      const statements = node.cases.flatMap((clause) => clause.consequent);
      this.visit(node.discriminant, scope);
      visitAll(this.enter(statements, scope), node.cases);
    } else if (node.type === "ForStatement") {
      visitAll(this.enterLoop(node.init, scope), [node.init, node.test, node.update, node.body]);
    } else if (node.type === "ForOfStatement") {
      visitAll(this.enterLoop(node.left, scope), [node.left, node.right, node.body]);
    } else if (node.type === "MemberExpression") visitAll(scope, [node.object, node.computed ? node.property : null]);
    else if (node.type === "Property") visitAll(scope, [node.computed ? node.key : null, node.value]);
    else if (node.type === "LabeledStatement") this.visit(node.body, scope);
    else if (node.type === "ExportNamedDeclaration") visitAll(scope, [node.declaration]);
    else if (!NAME_NO_VARIABLE.has(node.type)) eachChild(node, (child) => this.visit(child, scope));
  }

  private enter(statements: readonly Js.AnyNode[], scope: Scope): Scope {
    const bindings = statements.flatMap((statement) => declaredBy(statement, false, scope.owner));
    return bindings.length > 0 ? scopeOf(bindings, scope) : scope;
  }

  /** A function in a loop's head keeps the first turn's variables, so it is stored like any other value. */
  private enterLoop(head: Js.AnyNode | null | undefined, scope: Scope): Scope {
    const bindings = head ? declaredBy(head, false, scope.owner) : [];
    const stored = bindings.map((each) => (isFunctionNode(each.initial) ? { ...each, initial: undefined } : each));
    return scopeOf(stored, scope);
  }

  private visitFunction(node: FunctionNode, outer: Scope): void {
    const { functions } = this.names;
    const owner = {
      id: functions.size,
      node,
      module: this.module,
      outerLocals: new Set<Binding>(),
      parent: outer.owner,
    };
    functions.set(node, owner);
    let scope = outer;
    if (node.type === "FunctionExpression" && node.id) {
      scope = scopeOf(
        [{ name: node.id.name, kind: "function", shared: false, owner: outer.owner, initial: node }],
        scope,
      );
    }
    const parameters = node.params
      .flatMap(namesIn)
      .map((name): Binding => ({ name, kind: "parameter", shared: false, owner }));
    scope = scopeOf(parameters, scope, owner);
    for (const parameter of node.params) this.visit(parameter, scope);
    this.visit(node.body, scope);
  }

  private use(node: Js.Identifier, scope: Scope): void {
    let binding: Binding | undefined;
    for (let at: Scope | undefined = scope; at && !binding; at = at.parent) binding = at.names.get(node.name);
    if (!binding) {
      const visible: string[][] = [];
      for (let at: Scope | undefined = scope; at; at = at.parent) visible.push([...at.names.keys()]);
      throw errorAt(this.module, node, explainUnknownName(node.name, visible.flat().slice(0, 2000)));
    }
    this.names.bindings.set(node, binding);
    if (binding.shared || binding.owner === scope.owner) return;
    if (!binding.captured) this.captures.push([binding, node]);
    binding.captured = true;
    for (let inner = scope.owner; inner && inner !== binding.owner; inner = inner.parent)
      inner.outerLocals.add(binding);
  }

  /** The declaration that `name` or `namespace.name` means. */
  private meaning(node: Js.AnyNode): Binding | undefined {
    if (node.type !== "MemberExpression") return this.names.bindings.get(node);
    return this.meaning(node.object)?.namespace?.exports.get(plainKey(node) ?? "");
  }

  private noteUsage(node: Js.AnyNode, scope: Scope): void {
    if (node.type === "AssignmentExpression") this.noteWrites(node.left, scope);
    else if (node.type === "UpdateExpression") this.noteWrites(node.argument as Js.Pattern, scope);
    else if (node.type === "MemberExpression" && plainKey(node) === undefined) this.noteIndexing(node.object);
    else if (node.type === "ForOfStatement") {
      this.noteIndexing(node.right);
      if (node.left.type !== "VariableDeclaration") this.noteWrites(node.left, scope);
    } else if (node.type === "CallExpression" && !asFill(node)) {
      const callee = this.meaning(node.callee);
      if (callee?.kind === "builtin") checkLiteralCall(this.module, callee.name, node, this.definitions);
    }
  }

  private noteIndexing(node: Js.AnyNode): void {
    let root = node;
    while (root.type === "MemberExpression") root = root.object;
    const binding = this.names.bindings.get(root);
    if (binding) binding.indexed = true;
  }

  private noteWrites(pattern: Js.Pattern, scope: Scope): void {
    for (const target of targetsOf(pattern)) {
      const binding = this.meaning(target.type === "Identifier" ? target : target.object);
      if (!binding) continue;
      if (target.type === "MemberExpression") binding.writtenAt ??= this.module.locate(target.start);
      else {
        const refusal = this.whyFixed(target.name, binding, scope);
        if (refusal) throw errorAt(this.module, target, `${quote(target.name)} ${refusal}`);
        binding.reassigned = true;
      }
    }
  }

  private whyFixed(name: string, binding: Binding, scope: Scope): string | undefined {
    if (binding.kind === "builtin" || (binding.shared && this.module.imports.has(name))) {
      return "is imported or built in, so it cannot be assigned. Copy it into a let of your own.";
    }
    if (binding.kind === "const") return "is a const, so it cannot be assigned. Declare it with let.";
    if (binding.kind === "function") return "is a function, so it cannot be assigned. Use another name.";
    if (binding.shared || binding.owner === scope.owner) return undefined;
    return (
      "is a local of the enclosing function, and a closure has only a copy of it, which it cannot change. " +
      "Declare it at the top of the module, where all scripts share it."
    );
  }
}

export function resolveNames(modules: readonly Module[], definitions: Definitions): Names {
  const names: Names = { bindings: new Map(), functions: new Map() };
  for (const module of modules) new Resolver(module, names, definitions).run();
  return names;
}
