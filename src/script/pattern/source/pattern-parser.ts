/** Acorn, made safe for any text: it takes linear time, and stops well before the stack runs out. */
import { Parser } from "acorn";

export const TOO_MUCH_RECURSION = "Too deep to parse";

/** Stands in for acorn's lists of declared names, which it searches once for each declaration. */
class NameList {
  private readonly names = new Set<string>();

  push(name: string): void {
    this.names.add(name);
  }

  indexOf(name: string): number {
    return this.names.has(name) ? 0 : -1;
  }
}

interface ScopeKeeper {
  enterScope(flags: number): void;
  currentScope(): object;
}

export class PatternParser extends Parser {
  recursion = 0;
  declare start: number;
  declare raise: (offset: number, message: string) => never;

  enterScope(this: ScopeKeeper, flags: number): void {
    (Parser.prototype as unknown as ScopeKeeper).enterScope.call(this, flags);
    Object.assign(this.currentScope(), { var: new NameList(), lexical: new NameList(), functions: new NameList() });
  }

  /** Regular expressions are refused later, so their own grammar, which recurses too, is skipped. */
  validateRegExpPattern(): void {}
}

/**
 * Every cycle in acorn's calls passes through one of these, weighed by the stack that it takes. Acorn does catch an
 * overflow, but tests it with a regular expression, and V8 can abort the process if it compiles one on a full stack.
 */
const RECURSIVE_METHODS = {
  parseStatement: 2,
  parseMaybeAssign: 2,
  parseMaybeUnary: 2,
  parseExprOp: 2,
  parseExprAtom: 3,
  parseSubscript: 4,
  parseFunction: 2,
  parseMethod: 2,
  parseClass: 8,
  parseNew: 4,
  parseBindingAtom: 4,
};
const MAX_RECURSION = 2300;

type Methods = Record<string, (this: PatternParser, ...args: unknown[]) => unknown>;

for (const [name, weight] of Object.entries(RECURSIVE_METHODS)) {
  const original = (Parser.prototype as unknown as Methods)[name];
  (PatternParser.prototype as unknown as Methods)[name] = function (...args) {
    this.recursion += weight;
    if (this.recursion > MAX_RECURSION) this.raise(this.start, TOO_MUCH_RECURSION);
    const node = original.apply(this, args);
    this.recursion -= weight;
    return node;
  };
}
