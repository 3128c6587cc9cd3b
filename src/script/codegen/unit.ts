import type { Program, Site } from "../ir.ts";
import type { Text } from "../run/library.ts";
import { FRAME_HEADER_CELLS } from "../run/records.ts";
import { stepsOfCall } from "./cost.ts";
import { findSavedLocals } from "./saved-locals.ts";
import { Waits } from "./waits.ts";
import { forEachStatement } from "./walk.ts";

/** Numberings that run through all the programs of a world. */
export interface Tables {
  readonly texts: Text[];
  /** By resume point. */
  readonly frameCells: number[];
}

export interface RoutinePlan {
  /** Its resume points are this one, where it starts, and those after it. */
  readonly firstPoint: number;
  readonly points: number;
  /** The cell in its frame of each saved local. */
  readonly cellOf: ReadonlyMap<number, number>;
  readonly firstArrayCell: number;
}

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
  readonly callSteps: readonly number[];
  readonly mathUsed = new Set<number>();

  constructor(
    readonly program: Program,
    private readonly firstSite: number,
    private readonly tables: Tables,
    readonly profiling: boolean,
  ) {
    const waits = new Waits(program);
    this.waits = waits;
    this.callSteps = program.functions.map(stepsOfCall);
    for (const [index, fn] of program.functions.entries()) {
      if (!waits.inFunction(index) && !waits.launched.has(index)) continue;
      const saved = findSavedLocals(fn, waits);
      const firstArrayCell = FRAME_HEADER_CELLS + saved.length;
      const firstPoint = tables.frameCells.length;
      let points = 1;
      forEachStatement(fn.body, (statement) => {
        if ((statement.kind === "wait" || statement.kind === "call") && waits.inStatement(statement)) points++;
      });
      for (let point = 0; point < points; point++) tables.frameCells.push(firstArrayCell + fn.arrayCells);
      const cellOf = new Map(saved.map((local, at) => [local, FRAME_HEADER_CELLS + at]));
      this.routines.set(index, { firstPoint, points, cellOf, firstArrayCell });
    }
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
}
