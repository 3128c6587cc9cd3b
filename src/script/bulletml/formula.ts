import { type Place, SourceError, suggest } from "../../engine/errors.ts";
import type { Expression, Statement, Variable } from "../ir.ts";
import { MAX_NESTING } from "../sources.ts";
import { binary, constant, FIRST_FORMULA_LOCAL, LOOP_INDEX, local, math, negate, read, select, set } from "./build.ts";

export interface Formula {
  /** Statements that work out parts of a long formula first, so that no expression is very deep. */
  readonly steps: readonly Statement[];
  readonly value: Expression;
  /** The highest `$n` in it. `$loop.index` counts as the tenth. */
  readonly parameters: number;
  readonly locals: number;
}

interface Term {
  readonly value: Expression;
  readonly depth: number;
}

/** A read of `self` cannot fail, so it needs no site of its own. */
const own = (property: "angle" | "speed" | "driftX" | "driftY"): Expression => read("self", property, 0);
const velocity = (drift: "driftX" | "driftY", along: string): Expression =>
  binary(binary(own("speed"), "*", math(along, own("angle"))), "+", own(drift));
const [ACROSS, DOWN] = [velocity("driftX", "cosDegrees"), velocity("driftY", "sinDegrees")];
const DRIFTS = binary(binary(own("driftX"), "!==", 0), "|", binary(own("driftY"), "!==", 0));
/** `$direction` and `$speed` are those of the body's whole motion, `accel` included. */
const TRUE_DIRECTION = binary(select(DRIFTS, math("atan2Degrees", DOWN, ACROSS), own("angle")), "+", 90);
const TRUE_SPEED = select(DRIFTS, math("hypot", ACROSS, DOWN), own("speed"));

/** The elements with a formula that Xmas Hell adds. */
export const LOOK_FORMULAS = ["sprite", "scale", "red", "green", "blue", "alpha", "opacity"];
/** The state of a second random stream, a linear congruential one, so that looks leave a pattern's motion as it is. */
const LOOK_STREAM: Variable = { kind: "global", index: 0 };
const NEXT_LOOK_STATE = binary(binary(binary(LOOK_STREAM, "*", 1_664_525), "+", 1_013_904_223), "%", 2 ** 32);

const DEEPEST_EXPRESSION = 48;
const FUNCTIONS = ["sin", "cos"];
const VARIABLES = [
  "$rank",
  "$rand",
  "$loop.index",
  "$direction",
  "$speed",
  ...Array.from({ length: 9 }, (_, i) => `$${i + 1}`),
];
const HINTS: Readonly<Partial<Record<string, string>>> = {
  ",": 'a formula cannot hold a comma ",". Write a decimal point, as in 1.5.',
  "+": 'a formula has no unary "+". Remove it.',
  ")": 'this ")" has no value before it, or no "(" to match. Check the parentheses.',
};

type Operator = "+" | "-" | "*" | "/" | "%";

/** go-bulletml, where `%` comes from, drops the fractions of both sides. */
const combine = (left: Expression, operator: Operator, right: Expression): Expression =>
  operator === "%" ? binary(math("trunc", left), "%", math("trunc", right)) : binary(left, operator, right);

class Parser {
  private readonly tokens = /\s*(\d+\.?\d*|\.\d+|\$loop\.\w+|\$\w*|[A-Za-z_]\w*|\S|$)/uy;
  private token = "";
  private offset = 0;
  private nesting = 0;
  private readonly steps: Statement[] = [];
  private parameters = 0;

  constructor(
    private readonly text: string,
    private readonly element: string,
    private readonly placeOf: (offset: number) => Place,
  ) {}

  parse(): Formula {
    this.take();
    if (this.token === "") this.fail(`<${this.element}> is empty. Give it a number or a formula.`);
    const { value } = this.sum();
    if (this.token !== "") this.unexpected("an operator (+ - * / %)");
    return { steps: this.steps, value, parameters: this.parameters, locals: FIRST_FORMULA_LOCAL + this.steps.length };
  }

  private take(): string {
    const taken = this.token;
    const end = this.tokens.lastIndex;
    this.token = this.tokens.exec(this.text)?.[1] ?? "";
    this.offset = this.token === "" ? end : this.tokens.lastIndex - this.token.length;
    return taken;
  }

  private sum(): Term {
    return this.chain(["+", "-"], () => this.chain(["*", "/", "%"], () => this.factor()));
  }

  private chain(operators: readonly Operator[], operand: () => Term): Term {
    let left = operand();
    for (;;) {
      const operator = operators.find((candidate) => candidate === this.token);
      if (!operator) return left;
      this.take();
      const right = operand();
      left = this.shallow(combine(left.value, operator, right.value), Math.max(left.depth, right.depth) + 1);
    }
  }

  private shallow(value: Expression, depth: number): Term {
    return depth < DEEPEST_EXPRESSION ? { value, depth } : { value: this.beforehand(value), depth: 0 };
  }

  private beforehand(value: Expression): Variable {
    const part = local(FIRST_FORMULA_LOCAL + this.steps.length);
    this.steps.push(set(part, value));
    return part;
  }

  private factor(): Term {
    if (FUNCTIONS.includes(this.token)) return this.call();
    if (this.token !== "-" && this.token !== "(") return { value: this.atom(), depth: 0 };
    if (++this.nesting > MAX_NESTING)
      this.fail(`this formula is nested deeper than the limit of ${MAX_NESTING}. Simplify it.`);
    const opened = this.offset;
    const negated = this.take() === "-";
    const inner = negated ? this.factor() : this.sum();
    this.nesting--;
    if (negated) return this.shallow(negate(inner.value), inner.depth + 1);
    const closer: string = this.token;
    if (closer === "") this.fail('this "(" is never closed. Add ")" to the formula.', opened);
    if (closer !== ")") this.unexpected('an operator or ")"');
    this.take();
    return inner;
  }

  private call(): Term {
    const name = this.take();
    if (this.token !== "(") this.fail(`${name} needs parentheses. Write it as ${name}(90), in degrees.`);
    const { value, depth } = this.factor();
    return this.shallow(math(`${name}Degrees`, value), depth + 1);
  }

  private atom(): Expression {
    const { token } = this;
    if (/^\.?\d/.test(token)) return constant(Number(this.take()));
    if (!token.startsWith("$")) this.unexpected("a number, a variable or a parenthesis");
    if (!VARIABLES.includes(token)) this.fail(`a formula has no variable "${token}". ${suggest(token, VARIABLES)}`);
    this.take();
    if (token === "$rand" && LOOK_FORMULAS.includes(this.element)) {
      this.steps.push(set(LOOK_STREAM, NEXT_LOOK_STATE));
      return this.beforehand(binary(LOOK_STREAM, "/", 2 ** 32));
    }
    if (token === "$rank" || token === "$rand") return { kind: "context", name: token === "$rank" ? "rank" : "random" };
    if (token === "$direction") return TRUE_DIRECTION;
    if (token === "$speed") return TRUE_SPEED;
    const number = token === "$loop.index" ? LOOP_INDEX.index + 1 : Number(token[1]);
    this.parameters = Math.max(this.parameters, number);
    return local(number - 1);
  }

  private unexpected(wanted: string): never {
    const { token } = this;
    if (token === "") this.fail(`this formula ends too soon. Add ${wanted}.`);
    if (VARIABLES.includes(`$${token}`) && !/^\d/.test(token))
      this.fail(`a formula has no name "${token}". Write $${token}.`);
    const fix = /^[A-Za-z_]/.test(token)
      ? "It has no names or exponents, and no functions but sin and cos"
      : `Put ${wanted} there`;
    return this.fail(HINTS[token] ?? `this formula cannot have "${token.slice(0, 40)}" here. ${fix}.`);
  }

  private fail(problem: string, offset = this.offset): never {
    throw new SourceError(this.placeOf(offset), problem);
  }
}

export function parseFormula(text: string, element: string, placeOf: (offset: number) => Place): Formula {
  return new Parser(text, element, placeOf).parse();
}
