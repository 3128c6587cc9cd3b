/** Lowers whole functions: the pattern's own, and its top-level code. */
import type * as Js from "acorn";
import { ZERO } from "../code.ts";
import type { Compilation, Version } from "../compilation.ts";
import { describe, UNDEFINED, type Value } from "../shapes.ts";
import { functionNamed, type Module } from "../source/model.ts";
import { missing, NOTHING, partOf } from "../values.ts";
import { makeArray } from "./aggregates.ts";
import { bindPattern } from "./assignment.ts";
import { Body, type Lowerings } from "./body.ts";
import { checkCaptures, withoutNotes } from "./capture-check.ts";
import { lowerTest } from "./conditions.ts";
import { lowerEffect, lowerOperand } from "./expressions.ts";
import { hasLeft, lowerReturn, lowerStatement, lowerStatements, noteResult } from "./statements.ts";
import { indexable } from "./storage.ts";
import { carriedBy } from "./variables.ts";

const LOWERINGS: Lowerings = {
  operand: lowerOperand,
  test: lowerTest,
  effect: lowerEffect,
  statement: lowerStatement,
  version: lowerVersion,
};

/** Runs `lower`, which returns how many locals are parameters, and keeps the result if it is complete. */
export function lowerWith(
  compilation: Compilation,
  version: Version,
  module: Module,
  node: Js.Node,
  lower: (body: Body) => number,
): void {
  const body = new Body(compilation, version, module, node, LOWERINGS);
  const site = body.site();
  body.charge(VERSION_COST);
  const parameters = body.tentatively(() => lower(body));
  if (parameters === undefined || body.incomplete) return;
  const { notes, locals, arrayCells } = body;
  if (notes.size > 0) checkCaptures(body.block, notes, (work) => body.charge(work));
  const code = notes.size > 0 ? withoutNotes(body.block, notes) : body.block;
  version.compiled = { parameters, locals, arrayCells, body: code, site };
}

/** The work that a function counts for by itself. */
const VERSION_COST = 10;

function bindParameters(body: Body, parameters: readonly Js.Pattern[], args: readonly Value[]): void {
  parameters.forEach((parameter, position) => {
    body.node = parameter;
    if (parameter.type === "RestElement") {
      bindPattern(body, parameter.argument, makeArray(body, args.slice(position)), "parameter");
    } else {
      const name = parameter.type === "Identifier" ? `"${parameter.name}"` : "this parameter";
      const value = args.at(position) ?? missing(`the call gives no argument for ${name}. Pass one, or add a default.`);
      bindPattern(body, parameter, value, "parameter");
    }
  });
}

/** What happens when control reaches the closing brace. */
function lowerEnd(body: Body, node: Js.Function): void {
  const { usage } = body.version;
  if (hasLeft(body) || body.incomplete) return;
  if (usage.delegated && !node.generator) {
    const problem = "yield* and a script need a generator, but this function ends without returning a call of one.";
    const fix = "Declare it with function*, or end it with return name().";
    if (!body.returns) throw body.error(`${problem} ${fix}`);
    body.fail(`${problem} ${fix}`);
  } else if (usage.used) {
    const { result } = body.version;
    if (!result || result === UNDEFINED) noteResult(body, NOTHING);
    else if (usage.optional) body.emit({ kind: "return", values: Array(1 + result.size).fill(ZERO) });
    else body.fail(`this function ended without returning ${describe(result)}. Give every path a return.`);
  }
}

function lowerVersion(compilation: Compilation, version: Version): void {
  const { callee } = version;
  if (!callee) return;
  const { node, module } = callee.source;
  const refusal = compilation.names.uncompiled.get(callee.source);
  if (refusal) throw refusal;
  lowerWith(compilation, version, module, node, (body) => {
    const closure = body.localsFor(callee);
    const args = version.args.map((shape) => body.localsFor(shape));
    const parameters = body.locals;
    for (const binding of carriedBy(body, callee.source)) if (functionNamed(binding)) body.slots.set(binding, {});
    for (const capture of callee.captures) {
      // A captured local never changes here, whatever its own function does to it.
      const value = "fixed" in capture ? capture.fixed : partOf(closure, capture);
      body.slots.set(capture.binding, { value: capture.binding.indexed ? indexable(body, value) : value });
    }
    bindParameters(body, node.params, args);
    body.node = node.body;
    if (node.body.type === "BlockStatement") lowerStatements(body, node.body.body);
    else lowerReturn(body, node.body);
    body.node = node;
    lowerEnd(body, node);
    return parameters;
  });
}
