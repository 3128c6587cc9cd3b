import { MAX_CALL_DEPTH } from "../../engine/limits.ts";
import type { Block, Expression, Site, Statement } from "../ir.ts";
import { NOT_A_LOOP } from "../run/budget.ts";
import { Current, TASK_CELLS } from "../run/records.ts";
import { stepsOfTurn } from "./cost.ts";
import { Effects } from "./effects.ts";
import { Expressions, type Scope } from "./expressions.ts";
import type { Unit } from "./unit.ts";
import { forEachStatement, mayMoveBodies, type Of } from "./walk.ts";

export const DEPTH = `current[${Current.depth}]`;
/** A loop over bullets offers the rest to its kernel after so many visits, so a short one never pays for the call. */
const VISITS_BETWEEN_OFFERS = 16;
/** A kernel does not count the depth of the helpers written into it, which is never more than this. */
const SPARE_DEPTH = 16;
export const LONGEST_WAIT = 2 ** 29;

const goTo = (target: number): string => `{next=${target};continue machine;}`;

/**
 * Writes the statements of one function. Those that can wait are taken apart into the cases of a `switch` on `next`, in
 * a loop labelled `machine`; the rest keep their shape. Subclasses say how to wait, return and call.
 */
export abstract class StatementWriter {
  protected readonly code: string[] = [];
  protected readonly expressions: Expressions;
  protected readonly effects: Effects;
  /** The cases that `break` and `continue` go to, for the labels that were taken apart. */
  private readonly jumps = new Map<number, { break: number; continue: number }>();
  protected lastPoint = 0;
  private loopNesting = 0;

  constructor(
    protected readonly unit: Unit,
    /** The first cases are the resume points, and those from this one on are only jumped to. */
    private nextCase: number,
    scope: Scope,
  ) {
    this.expressions = new Expressions(unit, scope);
    this.effects = new Effects(unit, this.expressions);
  }

  /** Code that waits for `ticks`, a whole number from 1, and then resumes at this case. */
  protected abstract suspend(ticks: string, point: number): string;
  /** Code that returns, with any results in `passed`. */
  protected abstract leave(): string;
  protected abstract call(call: Of<"call">): void;

  protected block(block: Block): void {
    for (const statement of block) this.statement(statement);
  }

  protected statement(statement: Statement): void {
    switch (statement.kind) {
      case "if":
        this.if(statement);
        return;
      case "block":
      case "loop":
        this.labelled(statement);
        return;
      case "break":
      case "continue": {
        const jump = this.jumps.get(statement.label);
        const keyword = statement.kind === "break" ? "break" : "continue";
        this.code.push(jump ? goTo(jump[keyword]) : `${keyword} label${statement.label | 0};`);
        return;
      }
      case "call":
        this.call(statement);
        return;
      case "spend":
        this.spend(statement.steps, statement.site, statement.nesting, statement.depth);
        return;
      case "return":
        this.pass(statement.values);
        this.code.push(this.leave());
        return;
      case "wait": {
        const point = ++this.lastPoint;
        this.code.push(this.wait(statement, point), `case ${point}:`);
        return;
      }
      case "eachBullet":
        this.eachBullet(statement);
        return;
      default:
        this.code.push(this.effects.write(statement));
    }
  }

  protected callPlain({ callee, args, results, site, tail, shallow }: Of<"call">): void {
    const call = `plain${callee | 0}();`;
    const deeper = `if(++${DEPTH}>${MAX_CALL_DEPTH})library.tooDeep(${this.unit.site(site)});`;
    this.pass(args);
    this.spend(this.unit.callSteps[callee], site, NOT_A_LOOP);
    this.code.push(shallow ? call : `${deeper}${call}${DEPTH}--;`);
    if (tail) this.code.push(this.leave());
    else this.receive(results);
  }

  protected receive(results: Of<"call">["results"]): void {
    for (const [at, result] of results.entries()) this.code.push(`${this.expressions.place(result)}=passed[${at}];`);
  }

  protected spend(steps: number, site: Site, nesting: number, depth?: Expression): void {
    const at = this.unit.site(site);
    const overrun = `${depth ? `${DEPTH}=${this.expressions.number(depth)};` : ""}budget.overrun(${at},${nesting});`;
    if (this.unit.profiling) this.code.push(`profiled[${at}]+=${steps};`);
    this.code.push(`if((current[${Current.stepsLeft}]-=${steps})<0){${overrun}}`);
  }

  private wait({ ticks, site }: Of<"wait">, point: number): string {
    const count = this.expressions.count(ticks, "the wait", site);
    return `{const ticks=${count};if(ticks>0){${this.suspend(`(Math.min(ticks,${LONGEST_WAIT})|0)`, point)}}}`;
  }

  private if(statement: Of<"if">): void {
    const test = this.expressions.test(statement.test);
    if (!this.unit.waits.inStatement(statement)) {
      this.code.push(`if(${test}){`);
      this.block(statement.yes);
      this.code.push("}else{");
      this.block(statement.no);
      this.code.push("}");
      return;
    }
    const [no, end] = [this.nextCase++, this.nextCase++];
    this.code.push(`if(!${test})${goTo(no)}`);
    this.block(statement.yes);
    this.code.push(statement.no.length > 0 ? goTo(end) : "", `case ${no}:`);
    this.block(statement.no);
    this.code.push(`case ${end}:`);
  }

  private labelled(statement: Of<"block" | "loop">): void {
    const { label, body } = statement;
    const loops = statement.kind === "loop";
    const jump = this.unit.waits.inStatement(statement)
      ? { continue: this.nextCase++, break: this.nextCase++ }
      : undefined;
    if (jump) this.jumps.set(label, jump);
    this.code.push(jump ? `case ${jump.continue}:` : `label${label | 0}:${loops ? "for(;;)" : ""}{`);
    if (loops) this.turn(statement);
    else this.block(body);
    this.code.push(jump ? `${loops ? goTo(jump.continue) : ""}case ${jump.break}:` : "}");
    this.jumps.delete(label);
  }

  private turn({ body, site, paid }: Of<"loop" | "eachBullet">): void {
    this.loopNesting++;
    if (!paid) this.spend(stepsOfTurn(body), site, Math.min(this.loopNesting, NOT_A_LOOP - 1));
    this.block(body);
    this.loopNesting--;
  }

  private eachBullet(loop: Of<"eachBullet">): void {
    const { label, variable, tag, near, site } = loop;
    const { expressions: e, unit } = this;
    this.code.push(`{const query=queries.open(library.owner,${this.effects.tag(tag)});`);
    if (near) {
      const within = `library.finite(${e.number(near.within)},${unit.text({ text: "within" })},${unit.site(site)})`;
      this.code.push(
        `const centre=${e.slot(near.handle, site)};query.within=${within};queries.centreOn(query,centre);`,
      );
    }
    this.code.push(
      `try{label${label | 0}:for(let found=queries.next(query),visits=0;found!==0;${this.handOver(loop)}found=queries.next(query)){`,
      `const visited=${e.place(variable)}=bodies.handleOf(found);`,
    );
    const { visiting } = e;
    e.visiting = true;
    forEachStatement(loop.body, (statement) => (e.visiting &&= !mayMoveBodies(statement)));
    this.turn(loop);
    e.visiting = visiting;
    this.code.push(`}}finally{queries.close();}library.spend(queries.takeSteps(),${unit.site(site)});}`);
  }

  /** An expression, with a comma after it, that lets a kernel take as many of the loop's next visits as it can. */
  private handOver(loop: Of<"eachBullet">): string {
    const { unit, expressions: e } = this;
    const plan = unit.planVisit(loop);
    if (!plan) return "";
    const visitor = `scheduler.visitors[${plan.number}]`;
    const cell = (at: number): string => `scheduler.visit[${TASK_CELLS + at}]`;
    const steps = [
      "visits=0",
      `${cell(0)}=${e.number({ kind: "context", name: "self" })}`,
      ...plan.locals.map((local, at) => `${cell(1 + at)}=${e.place(local)}`),
      `${visitor}(query)`,
      ...plan.locals.map((local, at) => `${e.place(local)}=${cell(1 + at)}`),
    ];
    const every = unit.batching === "eager" ? 1 : VISITS_BETWEEN_OFFERS;
    return `++visits>=${every}&&${visitor}&&${DEPTH}<=${MAX_CALL_DEPTH - SPARE_DEPTH}&&(${steps}),`;
  }

  private pass(values: Of<"return">["values"]): void {
    for (const [at, value] of values.entries()) this.code.push(`passed[${at}]=${this.expressions.number(value)};`);
  }
}
