/**
 * Rewrites a pattern's modules as the one function that the interpreter runs. The code stays the author's, except that
 * imports become plain names, calls of the library gain their sites, and loops and functions count their turns.
 */
import type * as Js from "acorn";
import { Property, type PropertyName } from "../../../engine/properties.ts";
import type { Counter, GuestCode } from "../../guest-code.ts";
import type { Compilation } from "../compilation.ts";
import { isProperty, typeOfField } from "../fields.ts";
import { LIBRARY_HELP } from "../library-help.ts";
import { Edits, lastAtMost } from "../source/edits.ts";
import { isInPackage } from "../source/imports.ts";
import {
  type Binding,
  DEFAULT_NAME,
  type FunctionNode,
  isFunctionNode,
  type Module,
  meaningOf,
  plainKey,
} from "../source/model.ts";
import { eachChild } from "../source/parse.ts";
import type { Plan } from "./lift.ts";
import { HoistedScope, isLibrary, own, SITED } from "./scope.ts";
import type { Usage } from "./usage.ts";

/** QuickJS looks a variable up in a list, so very many would be slow to load. */
const MOST_COUNTERS = 4000;
/** In syntax nodes. */
const WEIGHT_OF_A_LIBRARY_CALL = 100;
const HELPERS = [
  "state",
  "shoot",
  "mark",
  "markWrapper",
  "handOver",
  "power",
  "rename",
  "readSelf",
  "writeSelf",
  "finite",
];
const BETWEEN_TOKENS = /(?:[\s)]|\/\*[\s\S]*?\*\/|\/\/.*)*/y;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

type OpenCounter = Omit<Counter, "weight"> & { weight: number };

class Bundler {
  readonly scope: HoistedScope;
  readonly counters: OpenCounter[] = [];
  private readonly plansOf = new Map<Js.Node, number>();
  private module: Module;
  private edits = new Edits("");
  private counter: OpenCounter | undefined;

  constructor(
    modules: readonly Module[],
    private readonly usage: Usage,
    private readonly compilation: Compilation,
    private readonly plans: readonly Plan[],
  ) {
    this.module = modules[0];
    this.scope = new HoistedScope(modules, usage.names, (node) => this.site(node));
    for (const [index, { source, call }] of plans.entries()) {
      this.plansOf.set(source.node, index).set(call ?? source.node, index);
    }
  }

  rewrite(module: Module): Edits {
    // QuickJS counts lines by line feeds alone.
    this.edits = new Edits(module.text.replace(/\r(?!\n)/g, "\n"));
    this.module = module;
    this.scope.preamble.push(this.prepareFunctions(module.statements));
    for (const statement of module.statements) this.visit(statement);
    return this.edits;
  }

  private site(node: Js.Node): number {
    return this.compilation.site(this.module, node);
  }

  private tokenAfter(offset: number): number {
    BETWEEN_TOKENS.lastIndex = offset;
    BETWEEN_TOKENS.test(this.module.text);
    return BETWEEN_TOKENS.lastIndex;
  }

  private wrap(node: Js.Node, before: string, after: string, visit: () => void): void {
    this.edits.insert(node.start, before);
    visit();
    this.edits.insert(node.end, after);
  }

  private visitChildren(node: Js.AnyNode): void {
    eachChild(node, (child) => this.visit(child));
  }

  private visit(node: Js.AnyNode): void {
    const { edits, usage } = this;
    if (this.counter) this.counter.weight++;
    const binding = usage.names.bindings.get(node);
    if (binding) {
      const spelling = this.scope.spell(binding, node);
      if (spelling !== (node as Js.Identifier).name) edits.replace(node.start, node.end, spelling);
    } else if (isFunctionNode(node)) this.visitFunction(node);
    else if (LOOP.test(node.type)) this.counted(node, (node as Js.WhileStatement).body);
    else if (/^(Import|Export)\w*Declaration$/.test(node.type)) this.visitModuleSyntax(node);
    else if (this.numberOfSelf(node) && !usage.isWritten(node) && usage.parentOf(node).type !== "NewExpression") {
      edits.replace(node.start, node.end, `${own("readSelf")}(${Property[this.numberOfSelf(node) as PropertyName]})`);
    } else if (
      node.type === "AssignmentExpression" &&
      this.numberOfSelf(node.left) &&
      /^[-+*/%]?=$/.test(node.operator)
    ) {
      this.visitWriteOfSelf(node);
    } else if (node.type === "CallExpression") this.visitCall(node);
    else if (node.type === "ContinueStatement" && node.label) this.visitContinue(node.label);
    else if (node.type === "Property") this.visitProperty(node);
    else if (node.type === "ThrowStatement" || (node.type === "YieldExpression" && !node.delegate)) this.noteSite(node);
    else if (node.type === "MetaProperty" && node.meta.name === "import") edits.replace(node.start, node.end, "({})");
    else if (
      (node.type === "BinaryExpression" || node.type === "AssignmentExpression") &&
      node.operator.startsWith("**")
    ) {
      this.visitPower(node);
    } else {
      if (node.type === "BlockStatement") edits.insert(node.start + 1, this.prepareFunctions(node.body));
      if (node.type === "ClassDeclaration" && node.id)
        edits.insert(node.body.start + 1, this.restoreName(node.id, "static{", "this", "}"));
      // The warning about a dead handle's position needs a site on its line.
      if (node.type === "MemberExpression" && /^[xy]$/.test(plainKey(node) ?? "") && !isInPackage(this.module.path))
        this.site(node);
      this.visitChildren(node);
    }
  }

  private visitModuleSyntax(node: Js.AnyNode): void {
    const { edits, module } = this;
    const declaration = "declaration" in node ? node.declaration : undefined;
    if (!declaration) {
      edits.replace(node.start, node.end, ";");
      return;
    }
    const isNamed =
      node.type !== "ExportDefaultDeclaration" ||
      (declaration.type.endsWith("Declaration") && "id" in declaration && declaration.id);
    const name = isNamed ? "" : this.scope.spell(module.names.get(DEFAULT_NAME) as Binding, node);
    if (isNamed || declaration.type === "FunctionDeclaration") {
      edits.replace(node.start, declaration.start, ";");
      if (!isNamed) edits.insert(module.text.indexOf("(", declaration.start), ` ${name}`);
    } else
      edits.replace(node.start, this.tokenAfter(node.start + "export".length) + "default".length, `;const ${name}=`);
    this.visit(declaration);
    edits.insert(node.end, ";");
  }

  /** Code that gives a renamed class or function its own `name` back. */
  private restoreName(id: Js.Identifier, before: string, target: string | undefined, after: string): string {
    const spelling = this.scope.spell(this.usage.names.bindings.get(id) as Binding, id);
    return spelling === id.name ? "" : `${before}${own("rename")}(${target ?? spelling},"${id.name}")${after}`;
  }

  /** Declared functions are hoisted, so what they need is done before the statements around them. */
  private prepareFunctions(statements: readonly Js.AnyNode[]): string {
    const declared = statements.map((node) => ("declaration" in node && node.declaration) || node);
    return declared
      .map((node) => {
        if (node.type !== "FunctionDeclaration") return "";
        const [before, after] = this.markOf(node);
        const name = before && this.scope.spell(this.usage.nameOf(node) as Binding, node);
        return (node.id ? this.restoreName(node.id, "", undefined, ";") : "") + (before && `${before}${name}${after};`);
      })
      .join("");
  }

  /** The code to put round a function, which tells the guest of its compiled form. */
  private markOf(node: FunctionNode): [string, string] {
    const index = this.plansOf.get(node);
    if (index === undefined) return ["", ""];
    const { call, source, captures } = this.plans[index];
    if (call) return [`${own("markWrapper")}(`, `,${source.id})`];
    return [`${own("mark")}(`, `,${index},()=>[${captures.map(({ name }) => name)}])`];
  }

  private visitFunction(node: FunctionNode): void {
    const parent = this.usage.parentOf(node);
    const isMarkedElsewhere = node.type === "FunctionDeclaration" || (parent.type === "Property" && parent.method);
    const [before, after] = isMarkedElsewhere ? ["", ""] : this.markOf(node);
    this.wrap(node, before, after, () => this.counted(node, node.body));
  }

  private visitProperty(node: Js.Property | Js.AssignmentProperty): void {
    const key = JSON.stringify(plainKey(node));
    const [before, after] = node.method && isFunctionNode(node.value) ? this.markOf(node.value) : [];
    if (node.shorthand)
      this.wrap(node, key === '"__proto__"' ? `[${key}]:` : `${key}:`, "", () => this.visit(node.value));
    else if (before) this.wrap(node, `${key}:${before}{`, `}[${key}]${after}`, () => this.visitChildren(node));
    else this.visitChildren(node);
  }

  /** Visits a loop or a function, and makes its body count. */
  private counted(node: Js.AnyNode, body: Js.AnyNode): void {
    if (isInPackage(this.module.path) || this.counters.length === MOST_COUNTERS) {
      this.visitChildren(node);
      return;
    }
    const outer = this.counter;
    const [start, end] = [this.module.locate(node.start), this.module.locate(node.end - 1)];
    const isLoop = !isFunctionNode(node);
    const count = `${own(`count${this.counters.length}`)}++`;
    this.counter = { start, end, isLoop, site: this.site(node), weight: 0 };
    this.counters.push(this.counter);
    eachChild(node, (child) => {
      if (child !== body) this.visit(child);
      else if (body.type !== "BlockStatement")
        this.wrap(body, isLoop ? `{${count};` : `(${count},`, isLoop ? "}" : ")", () => this.visit(body));
      else {
        this.edits.insert(body.start + 1, `${count};`);
        this.visit(body);
      }
    });
    this.counter = outer;
  }

  private visitCall(node: Js.CallExpression): void {
    const { edits, usage } = this;
    const callee = meaningOf(usage.names, node.callee);
    const open = this.tokenAfter(node.callee.end);
    const plan = this.plansOf.get(node);
    if (callee && isLibrary(callee) && SITED.has(callee.name) && !node.optional) {
      const needsNoHandle = callee.name === "fire" && usage.parentOf(node).type === "ExpressionStatement";
      edits.replace(node.start, open + 1, `${own(needsNoHandle ? "shoot" : callee.name)}(${this.site(node)},`);
      if (this.counter) this.counter.weight += WEIGHT_OF_A_LIBRARY_CALL;
      for (const argument of node.arguments) this.visit(argument);
      return;
    }
    if (plan !== undefined) {
      edits.insert(node.start, `${own("handOver")}(${this.plans[plan].source.id},${plan},`);
      edits.replace(open, open + 1, ",");
    }
    this.visitChildren(node);
  }

  /** The field that `self.field` names, if it is a number. Those skip the handle, which halves a steering script's cost. */
  private numberOfSelf(node: Js.AnyNode): PropertyName | undefined {
    if (node.type !== "MemberExpression" || this.usage.builtinOf(node.object) !== "self") return undefined;
    const key = plainKey(node) ?? "";
    return isProperty(key) && typeOfField(key) === "number" ? key : undefined;
  }

  private visitWriteOfSelf(node: Js.AssignmentExpression): void {
    const name = this.numberOfSelf(node.left) as PropertyName;
    const [held, operator] = [own("held"), node.operator.slice(0, -1)];
    const before = operator && `${own("readSelf")}(${Property[name]})${operator}`;
    // It must not open with a bracket, which would join it to a line before that has no semicolon.
    const opening = `${own("state")}&&((${held}=${before}(`;
    this.edits.replace(node.start, this.tokenAfter(node.left.end) + node.operator.length, opening);
    this.visit(node.right);
    const isRefused = `!==+${held}||${own("writeSelf")}(${Property[name]},${held})`;
    this.edits.insert(node.end, `))${isRefused}?${own("finite")}("${name}",${held}):${held})`);
  }

  /** Of several labels on one loop, QuickJS can continue only the last. */
  private visitContinue(label: Js.Identifier): void {
    let target = this.usage.parentOf(label);
    while (target.type !== "LabeledStatement" || target.label.name !== label.name) target = this.usage.parentOf(target);
    while (target.body.type === "LabeledStatement") target = target.body;
    this.edits.replace(label.start, label.end, target.label.name);
  }

  /** A bad wait, or a thrown value that is no Error, has no stack to tell its line. */
  private noteSite(node: Js.ThrowStatement | Js.YieldExpression): void {
    const { argument } = node;
    if (
      !argument ||
      (argument.type === "Literal" &&
        node.type === "YieldExpression" &&
        typeof argument.value === "number" &&
        argument.value >= 1 &&
        argument.value < 1e9)
    )
      return;
    const after = `),${own("state")}.site=${this.site(node)},${own("held")})`;
    this.wrap(argument, `(${own("held")}=(`, after, () => this.visit(argument));
  }

  /** QuickJS's own `**` may differ from the compiled one in its last bit. */
  private visitPower(node: Js.BinaryExpression | Js.AssignmentExpression): void {
    const { edits } = this;
    const operator = this.tokenAfter(node.left.end);
    const target = this.usage.names.bindings.get(node.left);
    if (node.type === "BinaryExpression") {
      edits.replace(operator, operator + 2, ",");
      this.wrap(node, `${own("power")}(`, ")", () => this.visitChildren(node));
    } else if (target) {
      edits.replace(operator, operator + 3, `=${own("power")}(${this.scope.spell(target, node)},`);
      this.wrap(node, "", ")", () => this.visitChildren(node));
    } else this.visitChildren(node);
  }
}

/** `shared` are the module-level constants that lifted scripts read. */
export function bundle(
  modules: readonly Module[],
  usage: Usage,
  compilation: Compilation,
  plans: readonly Plan[],
  shared: readonly Binding[],
): Pick<GuestCode, "text" | "placeAt" | "counters"> {
  const bundler = new Bundler(modules, usage, compilation, plans);
  const parts = modules.map((module) => bundler.rewrite(module).apply());
  const main = modules[modules.length - 1];
  const results = [main.exports.get("default") as Binding, ...shared].map((name) =>
    bundler.scope.spell(name, main.statements[0]),
  );
  const counts = bundler.counters.map((_, index) => own(`count${index}`));
  const imported = [...Object.keys(LIBRARY_HELP).filter((name) => !/^(self|tick|rank|player)$/.test(name)), ...HELPERS];
  let text =
    `"use strict";(({${imported.map((name) => `${name}:${own(name)}`)}})=>{` +
    `var ${[own("held"), ...counts.map((count) => `${count}=0`)]};` +
    `return{counts:()=>[${counts}],begin:function(${own("rank")},${own("player")}){${bundler.scope.preamble.join("")}`;
  const starts = parts.map((part) => {
    text += `\n;\n${part.text}`;
    return text.length - part.text.length;
  });
  text += `\n;return[${results}]}}})`;

  const placeAt: GuestCode["placeAt"] = (offset) => {
    const index = lastAtMost(starts, offset);
    return modules[index].locate(parts[index].originalOffset(Math.max(0, offset - starts[index])));
  };
  return { text, placeAt, counters: bundler.counters };
}
