import { ALIVE } from "../../engine/kernels/layout.ts";
import { Int } from "../../engine/state/counters.ts";
import type { Statement } from "../ir.ts";
import { Current, FRAME_HEADER_CELLS, TASK_CELLS, Task } from "../run/records.ts";
import { DEPTH, StatementWriter } from "./statements.ts";
import type { BatchPlan, Unit } from "./unit.ts";
import { mayMoveBodies, type Of } from "./walk.ts";

/** Writes a script's batch, in JavaScript: a `TaskLoop` with the whole flattened script inside it. */
export class BatchWriter extends StatementWriter {
  constructor(
    unit: Unit,
    private readonly plan: BatchPlan,
  ) {
    const cells = Array.from({ length: plan.cells }, (_, cell): [number, number] => [cell, FRAME_HEADER_CELLS + cell]);
    const frame = { cellOf: new Map(cells), firstArrayCell: FRAME_HEADER_CELLS };
    super(unit, plan.points, { frame, selfId: "id", selfSlot: "own", run: "run", task: "task" });
  }

  write(name: string): string {
    const { body, firstPoint, points, taskCells } = this.plan;
    this.block(body);
    return `function ${name}(task,end){
const now=ints[${Int.tick}];let dueInAll=-1,dueInAny=0;
for(task|=0,end|=0;task<end;task=task+${2 * taskCells}|0){
let next=words[task+${Task.point}]-${firstPoint}|0;
if(next<0||next>=${points})break;
const id=words[task+${Task.body}];
if(id===0){current[${Current.holeCells}]+=${taskCells};continue;}
let own=slots[id],due=now+1|0;
if(metas[own]&${ALIVE}){
const run=words[task+${Task.run}],frame=(task>>1)+${TASK_CELLS + this.unit.program.registers - FRAME_HEADER_CELLS};
current[${Current.self}]=id;current[${Current.run}]=run;current[${Current.task}]=task;
${this.expressions.declareLocals(0)}
machine:for(;;)switch(next){case 0:
${this.code.join("\n")}
default:${this.leave()}}
if(current[${Current.stepsLeft}]<0)budget.refuse();
if(due===0){scheduler.end(task);continue;}
}
words[task+${Task.dueTick}]=due;dueInAll&=due;dueInAny|=due;
}
current[${Current.dueInAll}]&=dueInAll;current[${Current.dueInAny}]|=dueInAny;
return task;}`;
  }

  protected override statement(statement: Statement): void {
    super.statement(statement);
    if (mayMoveBodies(statement)) this.code.push("own=slots[id];");
  }

  protected suspend(ticks: string, point: number): string {
    return `words[task+${Task.point}]=${this.plan.firstPoint + point};due=now+${ticks}|0;break machine;`;
  }

  protected leave(): string {
    return "due=0;break machine;";
  }

  /** A flattened script calls no generator. */
  protected call(call: Of<"call">): void {
    if (call.depth) this.code.push(`${DEPTH}=${this.expressions.number(call.depth)};`);
    this.callPlain(call);
  }
}
