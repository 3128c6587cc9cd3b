/** `while`, `do`, `for` and `for…of`. */
import type * as Js from "acorn";
import type { Block, Expression, Statement } from "../../ir.ts";
import { binary, changing, constant, not, plus, ZERO } from "../code.ts";
import { HANDLE, type Value } from "../shapes.ts";
import { asFill, targetsOf } from "../source/model.ts";
import { NOTHING, scalar } from "../values.ts";
import { bindPattern } from "./assignment.ts";
import type { Body } from "./body.ts";
import { applyCall, lowerArguments, lowerCallee } from "./calls.ts";
import { elementAt } from "./indexing.ts";
import { queryOf } from "./library.ts";
import { indexable } from "./storage.ts";
import { bindingOf, note } from "./variables.ts";

type Loop = Js.WhileStatement | Js.DoWhileStatement | Js.ForStatement | Js.ForOfStatement;

interface Turn {
  readonly kind?: "bullets";
  /** Emits what comes before the loop's body in each turn. */
  before?(exit: number): void;
  /** Emits what comes after it, where `continue` goes. */
  after?(exit: number): void;
}

function leaveUnless(body: Body, test: Expression, label: number): void {
  body.when(not(test), () => body.emit({ kind: "break", label }));
}

function lowerTurn(body: Body, node: Loop, names: readonly string[], turn: Turn): { label: number; body: Block } {
  const [exit, next] = [body.labels++, body.labels++];
  const [block] = body.collect(() => {
    body.tentatively(() => turn.before?.(exit));
    body.jumps.push({ names, kind: turn.kind ?? "loop", exit, next });
    const [statements] = body.collect(() => body.statement(node.body));
    body.jumps.pop();
    if (body.continued.has(next)) body.emit({ kind: "block", label: next, body: statements });
    else body.emitAll(statements);
    body.tentatively(() => turn.after?.(exit));
  });
  return { label: exit, body: block };
}

function emitLoop(body: Body, node: Loop, names: readonly string[], turn: Turn): void {
  body.emit({ kind: "loop", ...lowerTurn(body, node, names, turn), site: body.site(node) });
}

function lowerFor(body: Body, node: Js.ForStatement, names: readonly string[]): void {
  const { init, test, update } = node;
  const counters = init?.type === "VariableDeclaration" ? init.declarations.flatMap(({ id }) => targetsOf(id)) : [];
  // JavaScript copies the counters for each turn, so closures of earlier turns keep theirs.
  const renewCounters = () => {
    for (const counter of counters) note(body, { event: "fresh", binding: bindingOf(body, counter) });
  };
  if (init?.type === "VariableDeclaration") body.statement(init);
  else if (init) body.effect(init);
  renewCounters();
  emitLoop(body, node, names, {
    before: (exit) => test && leaveUnless(body, body.test(test), exit),
    after: () => {
      renewCounters();
      if (update) body.effect(update);
    },
  });
}

function bindItem(body: Body, { left }: Js.ForOfStatement, item: Value): void {
  if (left.type === "VariableDeclaration") bindPattern(body, left.declarations[0].id, item, "declare");
  else bindPattern(body, left, item, "assign");
}

function loopOverArray(body: Body, node: Js.ForOfStatement, names: readonly string[], value: Value): void {
  const { shape } = value;
  if (shape.kind !== "array") {
    const fix = "To count, write for (let i = 0; i < n; i++).";
    throw body.wrongShape(value, "for…of needs an array or bullets()", fix, node.right);
  }
  if (shape.length === 0) return;
  const array = indexable(body, body.pin(value));
  const index = changing("local", body.locals++);
  body.emit({ kind: "set", target: index, value: ZERO });
  emitLoop(body, node, names, {
    before: (exit) => {
      leaveUnless(body, binary("<", index, constant(shape.length)), exit);
      bindItem(body, node, elementAt(body, array, shape, index, true));
    },
    after: () => body.emit({ kind: "set", target: index, value: plus(index, 1) }),
  });
}

function lowerForOf(body: Body, node: Js.ForOfStatement, names: readonly string[]): void {
  const { right } = node;
  if (right.type !== "CallExpression" || asFill(right)) {
    loopOverArray(body, node, names, body.operand(right));
    return;
  }
  body.node = right;
  const callee = lowerCallee(body, right) ?? NOTHING;
  if (callee.shape.kind === "function" && callee.shape.source.node.generator) {
    throw body.error("for…of cannot run a generator: yield only waits. Return an array from a plain function.");
  }
  if (callee.shape.kind !== "builtin" || callee.shape.name !== "bullets") {
    loopOverArray(body, node, names, applyCall(body, callee, right, { used: true }));
    return;
  }
  const query = queryOf(body, lowerArguments(body, callee, right)[1]);
  const variable = body.local();
  const before = () => bindItem(body, node, scalar(HANDLE, variable));
  const turn = lowerTurn(body, node, names, { kind: "bullets", before });
  const loop: Statement = { kind: "eachBullet", variable, ...query, ...turn, site: body.site(node) };
  body.emit(loop);
}

/** `names` are the labels on it. */
export function lowerLoop(body: Body, node: Loop, names: readonly string[]): void {
  if (node.type === "ForStatement") lowerFor(body, node, names);
  else if (node.type === "ForOfStatement") lowerForOf(body, node, names);
  else {
    const test = (exit: number) => leaveUnless(body, body.test(node.test), exit);
    emitLoop(body, node, names, node.type === "WhileStatement" ? { before: test } : { after: test });
  }
}

export const isLoop = (node: Js.AnyNode): node is Loop => /^(While|DoWhile|For|ForOf)Statement$/.test(node.type);
