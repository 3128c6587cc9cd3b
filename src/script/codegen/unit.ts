import type { Program, Site } from "../ir.ts";
import type { Text } from "../run/library.ts";
import { FRAME_HEADER_CELLS, type PointTables, TASK_CELLS } from "../run/records.ts";
import { BatchPlanner, type Obstacle } from "./batch-plan.ts";
import { stepsOfCall } from "./cost.ts";
import { type FlatScript, flatten } from "./flatten.ts";
import { assignCells } from "./saved-locals.ts";
import { findSocialFunctions } from "./solitude.ts";
import { planVisit, type VisitPlan } from "./visit-plan.ts";
import { Waits } from "./waits.ts";
import { forEachStatement, type Of } from "./walk.ts";

/** Numberings that run through all the programs of a world. */
export interface Tables extends PointTables {
  readonly texts: Text[];
  /** How many loops over bullets have a plan. */
  visits: number;
}

export interface RoutinePlan {
  /** Its resume points are this one, where it starts, and those after it. */
  readonly firstPoint: number;
  readonly points: number;
  /** The cell in its frame of each saved local. */
  readonly cellOf: ReadonlyMap<number, number>;
  readonly firstArrayCell: number;
}

export interface BatchPlan extends FlatScript {
  readonly points: number;
  readonly social: boolean;
}

/** Each takes some compiling, whether or not it ever runs. */
const MOST_VISIT_PLANS = 64;

/** The only way that anything from a program becomes text in generated code. */
export function literal(value: number): string {
  if (typeof value !== "number") throw new TypeError("Only numbers may reach generated code.");
  if (Number.isNaN(value)) return "(0/0)";
  if (!Number.isFinite(value)) return `(${Math.sign(value)}/0)`;
  return Object.is(value, -0) ? "(-0)" : `(${value})`;
}

/** What generating any one function needs to know about its whole program. */
export class Unit {
  readonly waits: Waits;
  /** For the functions that can wait or start a task. */
  readonly routines = new Map<number, RoutinePlan>();
  readonly planner: BatchPlanner;
  /** For the functions that start a task: a batch, or what stands in its way. */
  readonly batches = new Map<number, BatchPlan>();
  /** By their numbers in the world. */
  readonly visits = new Map<number, VisitPlan>();
  readonly obstacles: Obstacle[] = [];
  readonly callSteps: readonly number[];
  readonly mathUsed = new Set<number>();

  constructor(
    readonly program: Program,
    private readonly firstSite: number,
    private readonly tables: Tables,
    readonly profiling: boolean,
    readonly batching: boolean | "eager",
  ) {
    const waits = new Waits(program);
    this.waits = waits;
    this.callSteps = program.functions.map(stepsOfCall);
    for (const [index, fn] of program.functions.entries()) {
      if (!waits.inFunction(index) && !waits.launched.has(index) && !program.entries.includes(index)) continue;
      const saved = assignCells(fn, waits);
      const firstArrayCell = FRAME_HEADER_CELLS + saved.cells;
      let points = 1;
      forEachStatement(fn.body, (statement) => {
        if ((statement.kind === "wait" || statement.kind === "call") && waits.inStatement(statement)) points++;
      });
      const firstPoint = this.addPoints(points, firstArrayCell + fn.arrayCells, TASK_CELLS + program.registers);
      const cellOf = new Map([...saved.cellOf].map(([local, at]) => [local, FRAME_HEADER_CELLS + at]));
      this.routines.set(index, { firstPoint, points, cellOf, firstArrayCell });
    }
    this.planner = new BatchPlanner(program, waits, (index) => tables.frameCells[this.routine(index).firstPoint]);
  }

  /** An emitter's own tasks are few, and get none. */
  planBatches(): void {
    const socialFunctions = findSocialFunctions(this.program);
    for (const index of this.waits.launched) {
      const extent = this.planner.plan(index);
      if ("reason" in extent) {
        this.obstacles.push(extent);
        continue;
      }
      const social = socialFunctions.has(index);
      const [points, taskCells] = [1 + extent.waits, TASK_CELLS + this.program.registers + extent.cells];
      const firstPoint = this.addPoints(points, 0, taskCells, social);
      this.tables.batchPoint[this.routine(index).firstPoint] = firstPoint;
      this.batches.set(index, {
        body: flatten(this, index),
        cells: extent.cells,
        firstPoint,
        points,
        taskCells,
        social,
      });
    }
  }

  /** Gives nothing for a loop that only JavaScript runs. */
  planVisit(loop: Of<"eachBullet">): (VisitPlan & { readonly number: number }) | undefined {
    const plan = this.batching && this.visits.size < MOST_VISIT_PLANS ? planVisit(this, loop) : undefined;
    if (plan) this.visits.set(this.tables.visits, plan);
    return plan && { ...plan, number: this.tables.visits++ };
  }

  routine(index: number): RoutinePlan {
    const plan = this.routines.get(index);
    if (!plan) throw new TypeError(`Function ${index} is no routine.`);
    return plan;
  }

  site(site: Site): string {
    return literal(this.firstSite + site);
  }

  text(text: Text): string {
    return literal(this.tables.texts.push(text) - 1);
  }

  private addPoints(count: number, frameCells: number, taskCells: number, social = true): number {
    const { tables } = this;
    for (let point = 0; point < count; point++) {
      tables.frameCells.push(frameCells);
      tables.taskCells.push(taskCells);
      tables.batchPoint.push(0);
      tables.social.push(social);
    }
    return tables.frameCells.length - count;
  }
}
