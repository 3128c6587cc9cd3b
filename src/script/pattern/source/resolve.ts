/** Finds what every name means, and which functions are outside the compiled subset whatever their shapes are. */
import type * as Js from "acorn";
import { declaredBy, hoistedVars, namesIn } from "./declarations.ts";
import type { Findings } from "./findings.ts";
import { COMPILED_GLOBALS, explainUnknownName, INTERPRETED_GLOBALS } from "./globals.ts";
import {
  type Binding,
  errorAt,
  type FunctionNode,
  isFunctionNode,
  isWritable,
  type Module,
  meaningOf,
  type Names,
  plainKey,
  quote,
  RESERVED_PREFIX,
  type SourceFunction,
  targetsOf,
  testsForNothing,
} from "./model.ts";
import { eachChild } from "./parse.ts";
import { interpretedSyntax, notCompiled } from "./subset.ts";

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

const GLOBALS = scopeOf([
  ...COMPILED_GLOBALS.map((name): Binding => ({ name, kind: "builtin", shared: true })),
  ...INTERPRETED_GLOBALS.map((name): Binding => ({ name, kind: "global", shared: true })),
]);
/** Their identifiers are labels or keywords, or have been linked already. */
const NAME_NO_VARIABLE = new Set([
  "ImportDeclaration",
  "ExportAllDeclaration",
  "BreakStatement",
  "ContinueStatement",
  "MetaProperty",
]);

/** The operands that a node tests for truth, or against undefined. */
function testedBy(node: Js.AnyNode): readonly (Js.AnyNode | null | undefined)[] {
  if (node.type === "LogicalExpression") return [node.left, node.right];
  if (node.type === "UnaryExpression") return node.operator === "!" ? [node.argument] : [];
  if (node.type === "BinaryExpression") return testsForNothing(node) ? [node.left] : [];
  if (node.type === "MemberExpression") return node.optional ? [node.object] : [];
  return "test" in node ? [node.test] : [];
}

class Resolver {
  /** Checked at the end, when it is known which locals are written. */
  private readonly captures: [Binding, Js.Node][] = [];
  private classDepth = 0;

  constructor(
    private readonly module: Module,
    private readonly names: Names,
    private readonly findings: Findings,
  ) {}

  run(): void {
    const scope = { names: this.module.names, parent: GLOBALS };
    for (const statement of this.module.statements) this.visit(statement, scope);
    for (const [binding, node] of this.captures) {
      if (!isWritable(binding)) continue;
      const problem = `${quote(binding.name)} is written on line ${binding.writtenAt?.line}, so a compiled closure cannot capture it.`;
      this.interpret(
        binding.owner,
        node,
        `${problem} Declare it at the top of the module, where all scripts share it.`,
      );
    }
  }

  private interpret(owner: SourceFunction | undefined, node: Js.Node, why: string): void {
    if (!this.names.uncompiled.has(owner)) this.names.uncompiled.set(owner, errorAt(this.module, node, why));
  }

  private visit(node: Js.AnyNode, scope: Scope): void {
    if (isFunctionNode(node)) this.visitFunction(node, scope);
    else if (node.type === "Identifier") this.use(node, scope);
    else {
      const syntax = interpretedSyntax(node);
      if (syntax) this.interpret(scope.owner, node, notCompiled(syntax));
      this.visitChildren(node, scope);
      this.noteUsage(node, scope);
    }
  }

  private visitChildren(node: Js.AnyNode, scope: Scope): void {
    const visitAll = (inner: Scope, children: readonly (Js.AnyNode | null | undefined)[]) => {
      for (const child of children) if (child) this.visit(child, inner);
    };
    if (node.type === "BlockStatement") visitAll(this.enter(node.body, scope), node.body);
    else if (node.type === "StaticBlock") {
      visitAll(this.enter(node.body, scopeOf(hoistedVars(node.body, false, scope.owner), scope)), node.body);
    } else if (node.type === "SwitchStatement") {
      const statements = node.cases.flatMap((clause) => clause.consequent);
      this.visit(node.discriminant, scope);
      visitAll(this.enter(statements, scope), node.cases);
    } else if (node.type === "ForStatement") {
      visitAll(this.enterLoop(node.init, scope), [node.init, node.test, node.update, node.body]);
    } else if (node.type === "ForOfStatement" || node.type === "ForInStatement") {
      visitAll(this.enterLoop(node.left, scope), [node.left, node.right, node.body]);
    } else if (node.type === "CatchClause") {
      visitAll(this.declare(node.param ? namesIn(node.param) : [], scope), [node.param, node.body]);
    } else if (node.type === "ClassDeclaration" || node.type === "ClassExpression") {
      const inner = node.type === "ClassExpression" && node.id ? this.declare([node.id.name], scope) : scope;
      this.classDepth++;
      visitAll(inner, [node.id, node.superClass, node.body]);
      this.classDepth--;
    } else if (node.type === "MemberExpression") visitAll(scope, [node.object, node.computed ? node.property : null]);
    else if ("key" in node && "computed" in node) visitAll(scope, [node.computed ? node.key : null, node.value]);
    else if (node.type === "LabeledStatement") this.visit(node.body, scope);
    else if (node.type === "ExportNamedDeclaration") visitAll(scope, [node.declaration]);
    else if (!NAME_NO_VARIABLE.has(node.type)) eachChild(node, (child) => this.visit(child, scope));
  }

  private declare(names: readonly string[], scope: Scope, owner = scope.owner): Scope {
    return scopeOf(
      names.map((name) => ({ name, kind: "parameter", shared: false, owner })),
      scope,
      owner,
    );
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
    const owner: SourceFunction = {
      id: functions.size,
      node,
      module: this.module,
      outerLocals: new Set(),
      parent: outer.owner,
    };
    functions.set(node, owner);
    if (node.async) this.interpret(owner, node, notCompiled("async"));
    let scope = outer;
    if (node.type === "FunctionExpression" && node.id) {
      scope = scopeOf(
        [{ name: node.id.name, kind: "function", shared: false, owner: outer.owner, initial: node }],
        scope,
      );
    } else if (node.id) this.use(node.id, outer);
    scope = this.declare(node.params.flatMap(namesIn), scope, owner);
    for (const parameter of node.params) this.visit(parameter, scope);
    const vars = hoistedVars([node.body], false, owner);
    this.visit(node.body, vars.length > 0 ? scopeOf(vars, scope) : scope);
  }

  private use(node: Js.Identifier, scope: Scope): void {
    const { name } = node;
    let binding: Binding | undefined;
    for (let at: Scope | undefined = scope; at && !binding; at = at.parent) binding = at.names.get(name);
    if (name.startsWith(RESERVED_PREFIX)) {
      this.findings.mistakeIfRun(
        this.module,
        node,
        `names that start with ${RESERVED_PREFIX} are Hailstorm's. Rename it.`,
      );
    }
    if (!binding || binding.kind === "global") this.interpret(scope.owner, node, notCompiled(quote(name)));
    if (!binding || binding === GLOBALS.names.get(name)) this.names.globals.add(name);
    if (!binding) {
      if (name !== "arguments" || !scope.owner) this.refuseName(node, scope);
      return;
    }
    this.names.bindings.set(node, binding);
    const isImported = binding.shared && this.module.imports.has(name);
    const runsWithIt = binding.owner === scope.owner && !isImported && this.classDepth === 0;
    if (runsWithIt && node.start < (binding.declaredAt ?? 0)) {
      this.findings.mistakeIfRun(
        this.module,
        node,
        `${quote(name)} is used before its declaration. Move the declaration above.`,
      );
    }
    if (binding.shared || binding.owner === scope.owner) return;
    if (!binding.captured) this.captures.push([binding, node]);
    binding.captured = true;
    for (let inner = scope.owner; inner && inner !== binding.owner; inner = inner.parent)
      inner.outerLocals.add(binding);
  }

  private refuseName(node: Js.Identifier, scope: Scope): void {
    if (!this.findings.listensTo(this.module)) return;
    const visible: string[][] = [];
    for (let at: Scope | undefined = scope; at; at = at.parent) visible.push([...at.names.keys()]);
    this.findings.mistake(this.module, node, explainUnknownName(node.name, visible.flat().slice(0, 2000)));
  }

  private noteUsage(node: Js.AnyNode, scope: Scope): void {
    for (const operand of testedBy(node)) {
      const binding = operand && this.declarationOf(operand);
      if (binding) binding.tested = true;
    }
    if (node.type === "AssignmentExpression") this.noteWrites(node.left, scope);
    else if (node.type === "UpdateExpression") this.noteWrites(node.argument as Js.Pattern, scope);
    else if (node.type === "MemberExpression" && plainKey(node) === undefined) this.noteIndexing(node.object);
    else if (node.type === "ForOfStatement" || node.type === "ForInStatement") {
      this.noteIndexing(node.right);
      if (node.left.type !== "VariableDeclaration") this.noteWrites(node.left, scope);
    }
  }

  /** The pattern's own declaration that an expression names. */
  private declarationOf(node: Js.AnyNode): Binding | undefined {
    const binding = meaningOf(this.names, node);
    return binding?.kind === "builtin" || binding?.kind === "global" ? undefined : binding;
  }

  private noteIndexing(node: Js.AnyNode): void {
    let root = node;
    while (root.type === "MemberExpression") root = root.object;
    const binding = this.declarationOf(root);
    if (binding) binding.indexed = true;
  }

  private noteWrites(pattern: Js.Pattern, scope: Scope): void {
    for (const target of targetsOf(pattern)) {
      if (target.type === "Identifier") this.noteAssignment(target, scope);
      else {
        const binding = this.declarationOf(target.object);
        if (binding) binding.writtenAt ??= this.module.locate(target.start);
      }
    }
  }

  private noteAssignment(target: Js.Identifier, scope: Scope): void {
    const name = quote(target.name);
    const binding = this.declarationOf(target);
    if (!this.names.bindings.has(target)) return;
    if (!binding || (binding.shared && this.module.imports.has(target.name))) {
      const problem = `${name} is imported or built in, so it cannot be assigned. Copy it into a let of your own.`;
      this.findings.mistake(this.module, target, problem);
      this.interpret(scope.owner, target, problem);
      return;
    }
    binding.reassigned = true;
    if (binding.kind === "const") {
      const problem = `${name} is a const, so it cannot be assigned. Declare it with let.`;
      this.findings.mistake(this.module, target, problem);
      this.interpret(scope.owner, target, problem);
    } else if (binding.kind === "function") {
      // Its declaration would give it no storage.
      this.interpret(binding.owner, target, notCompiled(`assigning to the function ${name}`));
    } else if (!binding.shared && binding.owner !== scope.owner) {
      const problem = `${name} is a local of the enclosing function, which a compiled closure cannot change.`;
      this.interpret(
        scope.owner,
        target,
        `${problem} Declare it at the top of the module, where all scripts share it.`,
      );
    }
  }
}

export function resolveNames(modules: readonly Module[], findings: Findings): Names {
  const names: Names = { bindings: new Map(), functions: new Map(), uncompiled: new Map(), globals: new Set() };
  for (const module of modules) new Resolver(module, names, findings).run();
  return names;
}
