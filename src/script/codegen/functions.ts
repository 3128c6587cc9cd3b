import { NOT_A_LOOP } from "../run/budget.ts";
import { Current, Signal } from "../run/records.ts";
import { ONE_BY_ONE } from "./expressions.ts";
import { StatementWriter } from "./statements.ts";
import { literal, type RoutinePlan, type Unit } from "./unit.ts";
import type { Of } from "./walk.ts";

/** Writes one function, either plain or, given a plan, as a routine: a state machine over a frame on the heap. */
export class FunctionWriter extends StatementWriter {
  constructor(
    unit: Unit,
    private readonly index: number,
    private readonly plan: RoutinePlan | undefined,
  ) {
    super(unit, plan?.points ?? 0, { ...ONE_BY_ONE, frame: plan });
  }

  write(): string {
    const { plan, index } = this;
    const fn = this.unit.program.functions[index];
    this.block(fn.body);
    let body = this.code.join("\n");
    const locals = this.expressions.declareLocals(plan ? 0 : fn.parameters);
    if (!plan) {
      if (fn.arrayCells > 0) {
        const cells = literal(fn.arrayCells);
        body = `${this.effects.at(fn.site)}const frame=heap.allocate(${cells});try{${body}}finally{heap.free(frame,${cells});}`;
      }
      return `function plain${index}(){${locals}\n${body}\n}`;
    }
    if (plan.points > 1) {
      body = `let next=words[2*frame]-${plan.firstPoint};machine:for(;;)switch(next){case 0:\n${body}\ndefault:${this.leave()}}`;
    }
    return `function routine${index}(frame){${locals}\n${body}\n${this.leave()}}`;
  }

  protected suspend(ticks: string, point: number): string {
    return `${this.resumeAt(point)}return ${ticks};`;
  }

  protected leave(): string {
    return `return ${Signal.done};`;
  }

  protected call(call: Of<"call">): void {
    if (this.unit.waits.inFunction(call.callee)) this.callRoutine(call);
    else this.callPlain(call);
  }

  private callRoutine(call: Of<"call">): void {
    const { callee, site, tail, shallow } = call;
    const { evaluate, store } = this.effects.passArguments(call);
    const frame = `const callee=current[${Current.callee}]=frames.allocate(${this.unit.routine(callee).firstPoint});`;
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

  private resumeAt(point: number): string {
    return `words[2*frame]=${(this.plan?.firstPoint ?? 0) + point};`;
  }
}
