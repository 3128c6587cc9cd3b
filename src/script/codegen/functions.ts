import { MAX_CALL_DEPTH } from "../../engine/limits.ts";
import type { Block, IrFunction, Site, Statement } from "../ir.ts";
import { NOT_A_LOOP } from "../run/budget.ts";
import { Current, Signal } from "../run/records.ts";
import { stepsOfTurn } from "./cost.ts";
import { Effects } from "./effects.ts";
import { Expressions } from "./expressions.ts";
import { literal, type RoutinePlan, type Unit } from "./unit.ts";

type Of<Kind extends Statement["kind"]> = Extract<Statement, { kind: Kind }>;

const DEPTH = `current[${Current.depth}]`;
const LONGEST_WAIT = 2 ** 29;

/**
 * Writes one function, either plain or, given a plan, as a routine: a state machine whose cases are its resume points.
 * Only statements that can wait are taken apart into cases; the rest keep their shape.
 */
export class FunctionWriter {
  private readonly code: string[] = [];
  private readonly expressions: Expressions;
  private readonly effects: Effects;
  private readonly fn: IrFunction;
  /** The cases that `break` and `continue` go to, for the labels that were taken apart. */
  private readonly jumps = new Map<number, { break: number; continue: number }>();
  private lastPoint = 0;
  private nextCase: number;
  private loopNesting = 0;

  constructor(
    private readonly unit: Unit,
    private readonly index: number,
    private readonly plan: RoutinePlan | undefined,
  ) {
    this.fn = unit.program.functions[index];
    this.expressions = new Expressions(unit, plan);
    this.effects = new Effects(unit, this.expressions);
    this.nextCase = plan?.points ?? 0;
  }

  write(): string {
    const { fn, plan, index } = this;
    this.block(fn.body);
    let body = this.code.join("\n");
    const first = (local: number): string => (!plan && local < fn.parameters ? `passed[${local}]` : "0");
    const locals = `let slot=0,amount=0${[...this.expressions.plainLocals].map((local) => `,local${local}=${first(local)}`).join("")};`;
    if (!plan) {
      if (fn.arrayCells > 0) {
        const cells = literal(fn.arrayCells);
        body = `${this.effects.at(fn.site)}const frame=heap.allocate(${cells});try{${body}}finally{heap.free(frame,${cells});}`;
      }
      return `function plain${index}(){${locals}\n${body}\n}`;
    }
    if (plan.points > 1) {
      body = `let next=words[2*frame]-${plan.firstPoint};machine:for(;;)switch(next){case 0:\n${body}\ndefault:return ${Signal.done};}`;
    }
    return `function routine${index}(frame){${locals}\n${body}\nreturn ${Signal.done};}`;
  }

  private block(block: Block): void {
    for (const statement of block) this.statement(statement);
  }

  private statement(statement: Statement): void {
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
        if (this.unit.waits.inFunction(statement.callee)) this.callRoutine(statement);
        else this.callPlain(statement);
        return;
      case "return":
        this.pass(statement.values);
        this.code.push(`return ${Signal.done};`);
        return;
      case "wait": {
        const ticks = this.expressions.count(statement.ticks, "the wait", statement.site);
        const point = ++this.lastPoint;
        this.code.push(
          `{const ticks=${ticks};if(ticks>0){${this.resumeAt(point)}return Math.min(ticks,${LONGEST_WAIT})|0;}}`,
          `case ${point}:`,
        );
        return;
      }
      case "eachBullet":
        this.eachBullet(statement);
        return;
      default:
        this.code.push(this.effects.write(statement));
    }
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
    if (loops) this.turn(body, statement.site);
    else this.block(body);
    this.code.push(jump ? `${loops ? goTo(jump.continue) : ""}case ${jump.break}:` : "}");
    this.jumps.delete(label);
  }

  private turn(body: Block, site: Site): void {
    this.spend(stepsOfTurn(body), site, Math.min(++this.loopNesting, NOT_A_LOOP - 1));
    this.block(body);
    this.loopNesting--;
  }

  private eachBullet({ label, variable, tag, near, body, site }: Of<"eachBullet">): void {
    const { expressions: e, unit } = this;
    this.code.push(`{const query=queries.open(library.owner,${this.effects.tag(tag)});`);
    if (near) {
      const within = `library.finite(${e.number(near.within)},${unit.text({ text: "within" })},${unit.site(site)})`;
      this.code.push(
        `const centre=${e.slot(near.handle, site)};query.within=${within};queries.centreOn(query,centre);`,
      );
    }
    this.code.push(
      `try{label${label | 0}:for(let found=queries.next(query);found!==0;found=queries.next(query)){`,
      `${e.place(variable)}=bodies.handleOf(found);`,
    );
    this.turn(body, site);
    this.code.push(`}}finally{queries.close();}library.spend(queries.takeSteps(),${unit.site(site)});}`);
  }

  private callPlain({ callee, args, results, site, tail, shallow }: Of<"call">): void {
    this.pass(args);
    this.spend(this.unit.callSteps[callee], site, NOT_A_LOOP);
    if (shallow) this.code.push(`plain${callee | 0}();`);
    else
      this.code.push(
        `if(++${DEPTH}>${MAX_CALL_DEPTH})library.tooDeep(${this.unit.site(site)});plain${callee | 0}();${DEPTH}--;`,
      );
    if (tail) this.code.push(`return ${Signal.done};`);
    else this.receive(results);
  }

  private callRoutine(call: Of<"call">): void {
    const { callee, site, tail, shallow } = call;
    const { evaluate, store } = this.effects.passArguments(call);
    const frame = `const callee=current[${Current.callee}]=scheduler.newFrame(${this.unit.routine(callee).firstPoint});`;
    this.spend(this.unit.callSteps[callee], site, NOT_A_LOOP);
    this.code.push(`{${evaluate}${this.effects.at(site)}${frame}${store}}`);
    if (tail) {
      this.code.push(`return ${shallow ? Signal.shallowTailCall : Signal.tailCall};`);
      return;
    }
    const point = ++this.lastPoint;
    this.code.push(`${this.resumeAt(point)}return ${shallow ? Signal.shallowCall : Signal.call};`, `case ${point}:`);
    this.receive(call.results);
  }

  private pass(values: Of<"return">["values"]): void {
    for (const [at, value] of values.entries()) this.code.push(`passed[${at}]=${this.expressions.number(value)};`);
  }

  private receive(results: Of<"call">["results"]): void {
    for (const [at, result] of results.entries()) this.code.push(`${this.expressions.place(result)}=passed[${at}];`);
  }

  private spend(steps: number, site: Site, nesting: number): void {
    const at = this.unit.site(site);
    if (this.unit.profiling) this.code.push(`profiled[${at}]+=${steps};`);
    this.code.push(`if((current[${Current.stepsLeft}]-=${steps})<0)budget.overrun(${at},${nesting});`);
  }

  private resumeAt(point: number): string {
    return `words[2*frame]=${(this.plan?.firstPoint ?? 0) + point};`;
  }
}

const goTo = (target: number): string => `{next=${target};continue machine;}`;
