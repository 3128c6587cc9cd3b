/** Sends each kind of expression to its lowering. */
import type * as Js from "acorn";
import { constant, ZERO } from "../code.ts";
import { BOOLEAN, HANDLE, STRING, type Value } from "../shapes.ts";
import { NO_STRING_BUILDING } from "../source/subset.ts";
import { number, scalar } from "../values.ts";
import { lowerArray, lowerObject } from "./aggregates.ts";
import { lowerAssignment, lowerUpdate } from "./assignment.ts";
import type { Body } from "./body.ts";
import { lowerCall, lowerYield } from "./calls.ts";
import { branch, choose, lowerChainValue, lowerLogical, lowerLogicalEffect } from "./conditions.ts";
import { lowerChain, lowerMember } from "./members.ts";
import { lowerBinary, lowerUnary } from "./operators.ts";
import { bindingOf, makeClosure, readBinding } from "./variables.ts";

function lowerLiteral(body: Body, value: Js.Literal["value"]): Value {
  if (typeof value === "number") return number(constant(value));
  if (typeof value === "boolean") return scalar(BOOLEAN, constant(Number(value)));
  if (typeof value !== "string") return scalar(HANDLE, ZERO);
  return scalar(STRING, constant(body.stringId(value)));
}

export function lowerOperand(body: Body, node: Js.AnyNode): Value {
  switch (node.type) {
    case "Literal":
      return lowerLiteral(body, node.value);
    case "TemplateLiteral":
      if (node.expressions.length > 0) throw body.error(NO_STRING_BUILDING);
      return lowerLiteral(body, node.quasis[0].value.cooked);
    case "Identifier":
      return readBinding(body, bindingOf(body, node));
    case "ArrayExpression":
      return lowerArray(body, node);
    case "ObjectExpression":
      return lowerObject(body, node);
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return makeClosure(body, node);
    case "MemberExpression":
      return lowerMember(body, node);
    case "ChainExpression":
      return lowerChainValue(body, node);
    case "CallExpression":
      return lowerCall(body, node, { used: true });
    case "YieldExpression":
      return lowerYield(body, node, true);
    case "UnaryExpression":
      return lowerUnary(body, node);
    case "BinaryExpression":
      return lowerBinary(body, node);
    case "LogicalExpression":
      return lowerLogical(body, node);
    case "ConditionalExpression": {
      const [yes, no] = [node.consequent, node.alternate].map((side) => () => body.value(side));
      return choose(body, body.test(node.test), yes, no);
    }
    case "AssignmentExpression":
      return lowerAssignment(body, node, true);
    case "UpdateExpression":
      return lowerUpdate(body, node, true);
    case "SequenceExpression":
      for (const effect of node.expressions.slice(0, -1)) body.effect(effect);
      return body.value(node.expressions[node.expressions.length - 1]);
    default:
      throw body.error("this expression is outside the compiled subset.");
  }
}

export function lowerEffect(body: Body, node: Js.AnyNode): void {
  if (node.type === "CallExpression") body.discard(lowerCall(body, node, { used: false }));
  else if (node.type === "AssignmentExpression") lowerAssignment(body, node, false);
  else if (node.type === "UpdateExpression") lowerUpdate(body, node, false);
  else if (node.type === "YieldExpression") lowerYield(body, node, false);
  else if (node.type === "LogicalExpression") lowerLogicalEffect(body, node);
  else if (node.type === "ChainExpression") lowerChain(body, node, false);
  else if (node.type === "SequenceExpression") for (const effect of node.expressions) body.effect(effect);
  else if (node.type === "ConditionalExpression") {
    const [yes, no] = [node.consequent, node.alternate].map((side) => () => body.effect(side));
    branch(body, body.test(node.test), yes, no);
  } else body.discard(body.value(node));
}
