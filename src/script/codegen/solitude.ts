import type { Expression, Program, Statement } from "../ir.ts";
import { forEachExpression, forEachStatement, isPlayer, isSelf } from "./walk.ts";

const isOwnOrPlayers = (handle: Expression): boolean => isSelf(handle) || isPlayer(handle);

function touchesOthers(statement: Statement): boolean {
  switch (statement.kind) {
    case "set": {
      const { target } = statement;
      return (target.kind === "element" ? target.array.storage : target.kind) === "global";
    }
    case "write":
      return !isSelf(statement.handle) || statement.property === "parent";
    case "tween":
    case "vanish":
      return !isSelf(statement.handle);
    case "shoot":
      return (
        statement.result?.kind === "global" || (!!statement.fields.parent && !isOwnOrPlayers(statement.fields.parent))
      );
    case "call":
      return statement.results.some(({ kind }) => kind === "global");
    case "eachBullet":
    case "cancel":
    case "host":
      return true;
    default:
      return false;
  }
}

function readsOthers(expression: Expression): boolean {
  if (expression.kind === "aim") return !isOwnOrPlayers(expression.from) || !isOwnOrPlayers(expression.to);
  return expression.kind === "read" && !isOwnOrPlayers(expression.handle);
}

/**
 * The functions that may change a shared variable, or look at or change a body that is not their own. The others may
 * still fire and draw random numbers: kernels that run out of order decline those turns, which then run in order.
 */
export function findSocialFunctions({ functions }: Program): Set<number> {
  const social = new Set<number>();
  const callers = functions.map((): number[] => []);
  for (const [index, { body }] of functions.entries()) {
    forEachStatement(body, (statement) => {
      if (touchesOthers(statement)) social.add(index);
      forEachExpression(statement, (expression) => readsOthers(expression) && social.add(index));
      if (statement.kind === "call") callers[statement.callee].push(index);
    });
  }
  // A set's iteration includes what is added on the way.
  for (const callee of social) for (const caller of callers[callee]) social.add(caller);
  return social;
}
