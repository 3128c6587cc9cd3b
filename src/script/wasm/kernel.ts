/** Writes a kernel: a `TaskLoop` in WebAssembly for some of a program's batches, with one world's addresses in it. */
import type { Core } from "../../engine/core.ts";
import { ALIVE } from "../../engine/kernels/layout.ts";
import { Int } from "../../engine/state/counters.ts";
import type { BatchPlan } from "../codegen/unit.ts";
import { blocksOf, forEachExpression, forEachStatement } from "../codegen/walk.ts";
import type { ArrayRef, Block, Statement } from "../ir.ts";
import { Current, Task } from "../run/records.ts";
import {
  block,
  branch,
  branchIf,
  branchTable,
  type Code,
  call,
  DROP,
  f64,
  I32,
  i32,
  type Local,
  Locals,
  localAt,
  loop,
  type WasmFunction,
  when,
} from "./encoding.ts";
import { type Script, StretchWriter } from "./stretch.ts";
import type { Kernel } from "./turn.ts";

/** In nodes of the IR. Stretches beyond it are left to JavaScript. */
const LONGEST_KERNEL = 12_000;
/** The import that adds to the profile. It takes a site and its steps. */
export const TALLY = "tally";

export interface KernelSettings extends Pick<Kernel, "shared" | "constants" | "atanTable"> {
  readonly core: Core;
  readonly profiling: boolean;
}

function scriptOf(plan: BatchPlan): Script {
  const script = { plan, arrays: [] as ArrayRef[], points: new Map<Statement, number>(), paths: [[]] as Statement[][] };
  const findWaits = (statements: Block, path: readonly Statement[]): void => {
    for (const statement of statements) {
      if (statement.kind === "wait")
        script.points.set(statement, plan.firstPoint + script.paths.push([...path, statement]) - 1);
      for (const inner of blocksOf(statement)) findWaits(inner, [...path, statement]);
    }
  };
  findWaits(plan.body, []);
  forEachStatement(plan.body, (statement) =>
    forEachExpression(statement, (each) => each.kind === "element" && script.arrays.push(each.array)),
  );
  return script;
}

/**
 * `run(task, end, report)` runs records until `end`, or until one that it declines, and returns where it stopped. All
 * three count words of the heap. The report is laid out as `Current` is.
 */
export function writeKernel(
  plans: readonly BatchPlan[],
  settings: KernelSettings,
): { run: WasmFunction; imports: string[] } {
  const { store } = settings.core;
  const heap = store.heapWords.byteOffset;
  const locals = new Locals(3);
  const [task, end, report] = [0, 1, 2].map(localAt);
  const [id, own, meta, now, stepsLeft, randomCounter, dueTick, dueInAll, dueInAny, holeCells] = Array.from(
    { length: 10 },
    () => locals.keep(I32),
  );
  const imports: string[] = [];
  const tallies = new Map<number, Local>();
  const [declined, next] = [Symbol(), Symbol()];
  const kernel: Kernel = {
    ...settings,
    ...{ locals, declined, task, report, id, own, meta, now, stepsLeft, randomCounter },
    importOf: (name) => (imports.includes(name) ? imports.indexOf(name) : imports.push(name) - 1),
    tallyOf(site) {
      if (settings.profiling && !tallies.has(site)) tallies.set(site, locals.keep(I32));
      return tallies.get(site);
    },
  };

  const field = (offset: number): Code => i32.load(task, heap + 4 * offset);
  const advance = (cells: number): Code => [task.set(i32.add(task, i32.of(8 * cells))), branch(next)];
  const takeTurn = (stretch: Code | undefined, cells: number): Code => [
    when(i32.isZero(id), [holeCells.set(i32.add(holeCells, i32.of(cells))), advance(cells)]),
    own.set(i32.shl(i32.load(id, store.slotOfId.byteOffset), i32.of(2))),
    meta.set(i32.load(own, store.meta.byteOffset)),
    branchIf(declined, i32.isZero(i32.and(meta, i32.of(ALIVE)))),
    stretch ?? branch(declined),
    i32.store(task, heap + 4 * Task.dueTick, dueTick),
    dueInAll.set(i32.and(dueInAll, dueTick)),
    dueInAny.set(i32.or(dueInAny, dueTick)),
    advance(cells),
  ];

  const firstPoint = Math.min(...plans.map((plan) => plan.firstPoint));
  const labels = Array(Math.max(...plans.map((plan) => plan.firstPoint + plan.points)) - firstPoint).fill(declined);
  const cases: { label: symbol; code: Code }[] = [];
  let size = 0;
  for (const script of plans.map(scriptOf)) {
    for (const [point, path] of script.paths.entries()) {
      const writer = new StretchWriter(kernel, script, dueTick);
      const label = Symbol();
      cases.push({
        label,
        code: takeTurn(size < LONGEST_KERNEL ? writer.write(path) : undefined, script.plan.taskCells),
      });
      labels[script.plan.firstPoint + point - firstPoint] = label;
      size += writer.size;
    }
  }
  const dispatch = cases.reduce<Code>(
    (inner, { label, code }) => [block(label, inner), code],
    branchTable(i32.sub(field(Task.point), i32.of(firstPoint)), labels, declined),
  );

  const counter = (index: number): number => store.ints.byteOffset + 4 * index;
  const reported = [
    [Current.stepsLeft, stepsLeft],
    [Current.dueInAll, dueInAll],
    [Current.dueInAny, dueInAny],
    [Current.holeCells, holeCells],
  ] as const;
  const body = [
    [task, end, report].map((each) => each.set(i32.shl(each, i32.of(2)))),
    now.set(i32.load(i32.of(0), counter(Int.tick))),
    randomCounter.set(i32.load(i32.of(0), counter(Int.randomCounter))),
    reported.map(([index, local]) => local.set(i32.load(report, heap + 4 * index))),
    block(
      declined,
      loop(next, branchIf(declined, i32.ge(task, end)), id.set(i32.shl(field(Task.body), i32.of(2))), dispatch),
    ),
    reported.map(([index, local]) => i32.store(report, heap + 4 * index, local)),
    settings.shared ? [] : i32.store(i32.of(0), counter(Int.randomCounter), randomCounter),
    // No body whose tasks outlast its end has a batch, so it is enough to say that some other task ran last.
    when(dueTick, i32.store(report, heap + 4 * Current.self, i32.of(0))),
    [...tallies].map(([site, steps]) =>
      when(steps, [call(kernel.importOf(TALLY), f64.of(site), f64.fromI32(steps), f64.of(0)), DROP]),
    ),
    i32.shr(task, i32.of(2)),
  ];
  return { run: { name: "run", parameters: 3, locals, body }, imports };
}
