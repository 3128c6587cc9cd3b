/** Acorn, made safe for any text: it takes linear time, and stops well before the stack runs out. */
import { tsPlugin } from "@sveltejs/acorn-typescript";
import { Parser } from "acorn";

export const TOO_MUCH_RECURSION = "Too deep to parse";

/** Stands in for acorn's lists of declared names, which it searches once for each declaration. */
class NameList extends Array<string> {
  private readonly positions = new Map<string, number>();

  override push(name: string): number {
    if (!this.includes(name)) this.positions.set(name, this.length);
    return super.push(name);
  }

  /** TypeScript's parser shortens a list when it backs out of a guess. */
  override indexOf(name: string): number {
    const position = this.positions.get(name) ?? -1;
    return this[position] === name ? position : -1;
  }

  override includes(name: string): boolean {
    return this.indexOf(name) >= 0;
  }
}

interface ScopeKeeper {
  enterScope(flags: number): void;
  currentScope(): object;
}

export class PatternParser extends Parser {
  recursion = 0;
  calls = 0;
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

/** TypeScript's grammar needs second tries, which can multiply. This many calls a character is far beyond real code. */
const MAX_CALLS_PER_CHARACTER = 50;

function limitRecursion(parser: typeof Parser, weights: Readonly<Record<string, number>>): void {
  const methods = parser.prototype as unknown as Methods;
  for (const [name, weight] of Object.entries(weights)) {
    const original = methods[name];
    methods[name] = function (...args) {
      this.recursion += weight;
      try {
        const tooLong = ++this.calls > MAX_CALLS_PER_CHARACTER * (this.input.length + 100);
        if (this.recursion > MAX_RECURSION || tooLong) this.raise(this.start, TOO_MUCH_RECURSION);
        return original.apply(this, args);
      } finally {
        this.recursion -= weight;
      }
    };
  }
}

limitRecursion(PatternParser, RECURSIVE_METHODS);

let typed: typeof Parser | undefined;

export function typeScriptParser(): typeof Parser {
  if (!typed) {
    typed = tsPlugin()(PatternParser);
    limitRecursion(typed, {
      tsParseType: 6,
      tsParseTypeOperatorOrHigher: 2,
      tsParseModuleOrNamespaceDeclaration: 4,
      parseMaybeAssign: 1,
      parseSubscript: 1,
    });
  }
  return typed;
}
