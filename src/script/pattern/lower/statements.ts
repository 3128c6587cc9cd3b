/** Statements other than loops. */
import type * as Js from "acorn";
import { binary, changing, constant, ONE } from "../code.ts";
import { adviseOnMismatch, describe, type Value } from "../shapes.ts";
import { type Binding, DEFAULT_NAME, functionNamed, isWritable, targetsOf } from "../source/model.ts";
import { codeOf, NOTHING } from "../values.ts";
import { lowerFillOperands } from "./aggregates.ts";
import { bindPattern, checkFlat } from "./assignment.ts";
import type { Body, JumpTarget } from "./body.ts";
import { delegate } from "./calls.ts";
import { isLoop, lowerLoop } from "./loops.ts";
import { applyBinary } from "./operators.ts";
import { fill } from "./storage.ts";
import {
  bindingOf,
  declare,
  declareFunction,
  declareOptional,
  declareStored,
  declareUnset,
  noteCaptures,
  storageFor,
} from "./variables.ts";

/** Whether the last thing emitted leaves the block, so that nothing after it can run. */
export function hasLeft(body: Body): boolean {
  const kind = body.block.at(-1)?.kind;
  return kind === "return" || kind === "break" || kind === "continue";
}

export function lowerStatements(body: Body, statements: readonly Js.AnyNode[]): void {
  for (const statement of statements) if (!hasLeft(body)) body.statement(statement);
}

function declareName(body: Body, binding: Binding, initial: Js.AnyNode): void {
  if (functionNamed(binding)) {
    declareFunction(body, binding, initial);
    return;
  }
  const filled = isWritable(binding) && lowerFillOperands(body, initial);
  if (filled) {
    const storage = storageFor(body, binding, filled.shape);
    fill(body, storage, filled.element);
    declareStored(body, binding, storage);
    return;
  }
  if (binding.tested && !binding.shared && !binding.reassigned && !isWritable(binding)) {
    const { present, value } = body.optional(initial);
    declareOptional(body, binding, { present, value: body.copyable(value, initial) });
    return;
  }
  const value = body.value(initial);
  if (isWritable(binding)) checkFlat(body, binding.name, value);
  declare(body, binding, value);
}

function lowerDeclaration(body: Body, node: Js.VariableDeclaration): void {
  for (const declarator of node.declarations) {
    const { id, init } = declarator;
    body.node = declarator;
    body.tentatively(() => {
      if (!init) declareUnset(body, bindingOf(body, id));
      else if (id.type === "Identifier") declareName(body, bindingOf(body, id), init);
      else bindPattern(body, id, body.value(init), "declare");
    });
  }
}

export function noteResult(body: Body, value: Value): void {
  const { shape } = value;
  const { version, compilation } = body;
  if (!version.result) {
    version.result = shape;
    compilation.discoveries++;
  } else if (version.result !== shape) {
    const wanted = `the function also returns ${describe(version.result)}, and must return one shape`;
    throw body.wrongShape(value, wanted, adviseOnMismatch(version.result, shape));
  }
}

export function lowerReturn(body: Body, argument: Js.AnyNode | null | undefined): void {
  const { usage, callee } = body.version;
  const handsOver = usage.delegated && !callee?.source.node.generator;
  if (handsOver && !argument) throw body.error("a script must return a call of a generator. Write return name().");
  const value = body.tentatively(() => {
    if (argument && handsOver) return delegate(body, argument, { used: usage.used, tail: !usage.used });
    if (argument && usage.used) return body.value(argument);
    if (argument) body.effect(argument);
    return NOTHING;
  });
  if (value && usage.used) noteResult(body, value);
  body.returns = true;
  body.emit({ kind: "return", values: [...(usage.optional ? [ONE] : []), ...(value ? body.cells(value) : [])] });
}

function lowerIf(body: Body, { test, consequent, alternate }: Js.IfStatement): void {
  const condition = body.test(test);
  const side = (node: Js.AnyNode | null | undefined) => body.collect(() => node && body.statement(node))[0];
  if (condition.kind === "constant") body.emitAll(side(condition.value ? consequent : alternate));
  else body.emit({ kind: "if", test: condition, yes: side(consequent), no: side(alternate) });
}

/** Emits a block that `break` can leave. */
function breakable(body: Body, kind: JumpTarget["kind"], names: readonly string[], lower: () => void): void {
  const exit = body.labels++;
  body.jumps.push({ kind, names, exit });
  body.emit({ kind: "block", label: exit, body: body.collect(lower)[0] });
  body.jumps.pop();
}

/** First finds the clause to start at, then runs every clause from there on: flat, however many there are. */
function lowerSwitch(body: Body, { discriminant, cases }: Js.SwitchStatement): void {
  const subject = body.pin(body.value(discriminant));
  const [first, found] = [changing("local", body.locals++), body.labels++];
  const startAt = (clause: number) => body.emit({ kind: "set", target: first, value: constant(clause) });
  const [search] = body.collect(() => {
    cases.forEach(({ test }, clause) => {
      if (!test || hasLeft(body)) return;
      body.when(codeOf(applyBinary(body, "===", subject, body.value(test))), () => {
        startAt(clause);
        body.emit({ kind: "break", label: found });
      });
    });
    const fallback = cases.findIndex(({ test }) => !test);
    if (!hasLeft(body)) startAt(fallback < 0 ? cases.length : fallback);
  });
  body.emit({ kind: "block", label: found, body: search });
  breakable(body, "switch", [], () => {
    cases.forEach(({ consequent }, clause) => {
      if (consequent.length === 0) return;
      body.when(binary("<=", first, constant(clause)), () => lowerStatements(body, consequent));
      // A later clause can be entered without running this one's declarations.
      const declarators = consequent.flatMap((node) => (node.type === "VariableDeclaration" ? node.declarations : []));
      for (const name of declarators.flatMap(({ id }) => targetsOf(id))) body.slots.delete(bindingOf(body, name));
    });
  });
}

function lowerLabelled(body: Body, node: Js.LabeledStatement): void {
  const names: string[] = [];
  let inner: Js.Statement = node;
  for (; inner.type === "LabeledStatement"; inner = inner.body) names.push(inner.label.name);
  const labelled = inner;
  if (isLoop(labelled)) lowerLoop(body, labelled, names);
  else breakable(body, "label", names, () => body.statement(labelled));
}

function lowerJump(body: Body, { type, label }: Js.BreakStatement | Js.ContinueStatement): void {
  const continues = type === "ContinueStatement";
  const target = body.jumps.findLast(({ kind, names, next }) => {
    if (label) return names.includes(label.name);
    return continues ? next !== undefined : kind !== "label";
  });
  const to = continues ? target?.next : target?.exit;
  if (to === undefined) throw body.error("there is no loop here to leave. Remove this.");
  if (continues) body.continued.add(to);
  body.emit({ kind: "break", label: to });
}

function lowerDefaultExport(body: Body, { declaration }: Js.ExportDefaultDeclaration): void {
  const binding = body.module.names.get(DEFAULT_NAME);
  if (binding && declaration.type !== "FunctionDeclaration") declareName(body, binding, declaration);
}

export function lowerStatement(body: Body, node: Js.AnyNode): void {
  if (node.type === "ExpressionStatement") body.effect(node.expression);
  else if (node.type === "VariableDeclaration") lowerDeclaration(body, node);
  else if (node.type === "BlockStatement") lowerStatements(body, node.body);
  else if (node.type === "IfStatement") lowerIf(body, node);
  else if (node.type === "ReturnStatement") lowerReturn(body, node.argument);
  else if (node.type === "SwitchStatement") lowerSwitch(body, node);
  else if (node.type === "LabeledStatement") lowerLabelled(body, node);
  else if (node.type === "BreakStatement" || node.type === "ContinueStatement") lowerJump(body, node);
  else if (node.type === "FunctionDeclaration") noteCaptures(body, node);
  else if (node.type === "ExportDefaultDeclaration") lowerDefaultExport(body, node);
  else if (node.type === "ExportNamedDeclaration" && node.declaration) body.statement(node.declaration);
  else if (isLoop(node)) lowerLoop(body, node, []);
}
