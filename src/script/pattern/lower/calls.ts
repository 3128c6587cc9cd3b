/** Calls, `yield` and `yield*`. */
import type * as Js from "acorn";
import { constant, ONE } from "../code.ts";
import type { Version } from "../compilation.ts";
import { HANDLE, NUMBER, type Shape, type ShapeOf, UNDEFINED, type Value } from "../shapes.ts";
import { plainKey } from "../source/model.ts";
import { codeOf, NOTHING } from "../values.ts";
import { lowerFillOperands, lowerItem, readOnlyFill, spreadOut } from "./aggregates.ts";
import type { Body } from "./body.ts";
import { choose } from "./conditions.ts";
import { isLog, lowerLog } from "./console.ts";
import { callBuiltin } from "./library.ts";
import { lowerLink, memberOf } from "./members.ts";
import { argumentsTaken, cellsOfAll, versionFor } from "./versions.ts";

interface CallMode {
  readonly used: boolean;
  /** It follows `yield*`, or is what a script returns. */
  readonly delegated?: boolean;
  /** It ends a function that only hands over to a generator. */
  readonly tail?: boolean;
}

/** Beyond this many nested nodes, a callee is lowered later, from the top, to spare the compiler's own stack. */
const DEEPEST_NESTED_LOWERING = 150;

const NEEDS_GENERATOR =
  "yield* and a script need a call of a generator. Declare the function with function*, or call it without yield*.";

function resultOf(body: Body, version: Version): Shape {
  if (!version.result && body.compilation.depth < DEEPEST_NESTED_LOWERING) body.compilation.attempt(version);
  return version.result ?? body.postpone();
}

function callFunction(body: Body, closure: Value, shape: ShapeOf<"function">, given: Value[], mode: CallMode): Value {
  const { used, delegated = false, tail } = mode;
  if (shape.source.node.generator && !delegated) {
    throw body.error(
      "a generator call must follow yield* or be what a script returns. " +
        "Write yield* name(…) to run it here, or fork(() => name(…)) or script: () => name(…) to start it.",
    );
  }
  const args = given.slice(0, argumentsTaken(shape, given.length));
  for (const extra of given.slice(args.length)) body.discard(extra);
  const { compilation, version: caller } = body;
  const { early } = caller.usage;
  const shapes = args.map((value) => value.shape);
  const code = shape.source.node.body;
  const mayReturnNothing = code.type === "BlockStatement" && code.body.at(-1)?.type !== "ReturnStatement";
  const present = used && !delegated && mayReturnNothing && body.presence.has(body.node) ? [body.local()] : [];
  const version = versionFor(body, shape, shapes, {
    used,
    delegated,
    early,
    optional: present.length > 0 || undefined,
  });
  if (present[0]) body.presence.set(body.node, present[0]);
  const result = body.localsFor(used ? resultOf(body, version) : UNDEFINED);
  if (early && !caller.callee) body.emit({ kind: "set", target: compilation.progress, value: constant(body.progress) });
  const cells = cellsOfAll(body, [closure, ...args]);
  // A wrapper and the generator that it returns count as one level, as they do on JavaScript's stack.
  const shallow = tail && shape.source.node.generator;
  const site = body.site();
  body.emit({
    kind: "call",
    callee: version.index,
    args: cells,
    results: [...present, ...result.cells],
    site,
    tail,
    shallow,
  });
  return result.shape === UNDEFINED ? { ...result, why: "the function returns nothing. Give it a return." } : result;
}

/** Lowers a call's arguments, after its callee. */
export function lowerArguments(body: Body, callee: Value, node: Js.CallExpression): [Value, Value[]] {
  const [kept, ...values] = body.inOrder([undefined, ...node.arguments], (item) =>
    item ? lowerItem(body, item) : callee,
  );
  return [kept, spreadOut(body, node.arguments, values)];
}

/** The callee, or undefined if the call has been dealt with: `handle.vanish()`, or one that `?.` skips. */
export function lowerCallee(body: Body, node: Js.CallExpression): Value | undefined {
  const { callee } = node;
  if (callee.type !== "MemberExpression" || plainKey(callee) !== "vanish") return lowerLink(body, node);
  const object = lowerLink(body, callee);
  if (object?.shape !== HANDLE) return object && memberOf(body, object, callee);
  if (node.arguments.length > 0) throw body.error("vanish takes no arguments. Write handle.vanish().");
  body.emit({ kind: "vanish", handle: codeOf(object), site: body.site() });
  return undefined;
}

export function applyCall(body: Body, callee: Value, node: Js.CallExpression, mode: CallMode): Value {
  const { shape } = callee;
  if (shape.kind !== "function" && shape.kind !== "builtin") {
    throw body.wrongShape(callee, "only a function can be called", "Remove the ( ).");
  }
  const [closure, args] = lowerArguments(body, callee, node);
  if (shape.kind === "function") return callFunction(body, closure, shape, args, mode);
  if (mode.delegated) throw notGenerator(body, shape.name);
  return callBuiltin(body, shape.name, args, mode.used);
}

function notGenerator(body: Body, name: string): Error {
  const fix = name === "tween" ? "To wait for it, write yield tween(…) with no star," : "Call it as a statement,";
  return body.error(`${name} is not a generator, which yield* and a script need. ${fix} in a function*.`);
}

export function lowerCall(body: Body, node: Js.CallExpression, mode: CallMode): Value {
  if (isLog(body, node.callee) && !mode.delegated) return lowerLog(body, node);
  const filled = lowerFillOperands(body, node);
  const callee = filled ? undefined : lowerCallee(body, node);
  if (callee) return applyCall(body, callee, node, mode);
  if (mode.delegated) throw body.error(NEEDS_GENERATOR);
  return filled ? readOnlyFill(body, filled) : NOTHING;
}

function checkMayWait(body: Body): void {
  if (!body.jumps.some((target) => target.kind === "bullets")) return;
  throw body.error("a loop over bullets() cannot yield. Wait after the loop, or give each bullet a script or a tween.");
}

/** Runs the generator that an expression gives. */
export function delegate(body: Body, node: Js.AnyNode, mode: CallMode): Value {
  checkMayWait(body);
  if (node.type === "ConditionalExpression") {
    const [yes, no] = [node.consequent, node.alternate].map((side) => () => delegate(body, side, mode));
    return choose(body, body.test(node.test), yes, no);
  }
  if (node.type === "SequenceExpression") {
    for (const effect of node.expressions.slice(0, -1)) body.effect(effect);
    return delegate(body, node.expressions[node.expressions.length - 1], mode);
  }
  if (node.type !== "CallExpression") {
    throw body.error("yield* and a script need a call of a generator, such as name(). To wait, write yield 30.", node);
  }
  const outer = body.node;
  body.node = node;
  const value = lowerCall(body, node, { ...mode, delegated: true });
  body.node = outer;
  return value;
}

export function lowerYield(body: Body, node: Js.YieldExpression, used: boolean): Value {
  if (node.delegate && node.argument) return delegate(body, node.argument, { used });
  if (used) throw body.error("yield gives no value. Write it as a statement of its own: yield 30;");
  checkMayWait(body);
  const value = node.argument ? body.value(node.argument) : NOTHING;
  const ticks = value.shape === UNDEFINED ? ONE : body.expect(value, NUMBER, "the number of ticks to yield");
  body.emit({ kind: "wait", ticks, site: body.site() });
  return NOTHING;
}
