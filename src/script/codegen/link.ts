import { type Place, SourceError } from "../../engine/errors.ts";
import type { SimulationOptions, UnbatchedScript } from "../../engine/simulation-types.ts";
import type { Host, Program } from "../ir.ts";
import type { Text } from "../run/library.ts";
import type { PointTables } from "../run/records.ts";
import { BatchWriter } from "./batch.ts";
import { BINDING_NAMES, type Bindings } from "./bindings.ts";
import { FunctionWriter } from "./functions.ts";
import { type BatchPlan, type RoutinePlan, type Tables, Unit } from "./unit.ts";
import type { VisitPlan } from "./visit-plan.ts";

export interface LinkedUnit {
  readonly program: Program;
  /** The resume points that start the emitter's tasks. */
  readonly entries: readonly number[];
  /** The site to blame when no line of the program is running. */
  readonly site: number;
  /** What its own site numbers count from. */
  readonly firstSite: number;
  /** For each of `Program.launchable`. */
  readonly launchable: readonly Pick<RoutinePlan, "firstPoint" | "cellOf">[];
  readonly batches: readonly BatchPlan[];
  readonly visits: ReadonlyMap<number, VisitPlan>;
  /** Enters the program's routines in the scheduler, and returns its top-level code. */
  instantiate(bindings: Bindings, host?: Host): () => void;
}

/** Programs as JavaScript, with their sites and resume points numbered as one. */
export interface Linked {
  readonly profiling: boolean;
  readonly options: SimulationOptions;
  readonly units: readonly LinkedUnit[];
  readonly sites: readonly Place[];
  readonly texts: readonly Text[];
  readonly points: PointTables;
  readonly unbatched: readonly UnbatchedScript[];
  readonly resultCells: number;
}

/** One JavaScript function for each of the program's, since engines optimise a huge one badly. */
function generate(unit: Unit): string {
  const { program, waits, routines } = unit;
  const plain = [...waits.called].filter((index) => !waits.inFunction(index));
  const functions = [
    ...plain.map((index) => new FunctionWriter(unit, index, undefined).write()),
    ...[...routines].map(([index, plan]) => {
      const enter = `for(let point=0;point<${plan.points};point++)frames.routines[${plan.firstPoint}+point]=routine${index};`;
      return `${new FunctionWriter(unit, index, plan).write()}\n${enter}`;
    }),
    ...[...unit.batches].map(([index, plan]) => {
      const enter = `scheduler.loops.fill(batch${index},${plan.firstPoint},${plan.firstPoint + plan.points});`;
      return `${new BatchWriter(unit, plan).write(`batch${index}`)}\n${enter}`;
    }),
  ];
  return [
    `"use strict";const {${BINDING_NAMES}}=bindings,constants=table;`,
    ...[...unit.mathUsed].map((index) => `const math${index}=math[${index}];`),
    functions.join("\n"),
    `return ${program.setup === undefined ? "()=>{}" : `plain${program.setup | 0}`};`,
  ].join("\n");
}

export function link(programs: readonly Program[], options: SimulationOptions): Linked {
  const { profile: profiling = false, batching = true } = options;
  const tables: Tables = { texts: [], visits: 0, frameCells: [], taskCells: [], batchPoint: [], social: [] };
  const unbatched = new Map<Place, UnbatchedScript>();
  let firstSite = 0;
  let resultCells = 0;
  const units = programs.map((program): LinkedUnit => {
    const ownSite = program.functions[program.entries[0]].site;
    try {
      const unit = new Unit(program, firstSite, tables, profiling, batching);
      if (batching) unit.planBatches();
      for (const { site, reason } of unit.obstacles)
        unbatched.set(program.sites[site], { place: program.sites[site], reason });
      const make = new Function("bindings", "table", "host", generate(unit));
      const constants = Float64Array.from(program.constants);
      const site = firstSite + ownSite;
      firstSite += program.sites.length;
      resultCells = Math.max(resultCells, unit.waits.passedCells);
      const entries = program.entries.map((entry) => unit.routine(entry).firstPoint);
      const launchable = program.launchable?.map((index) => unit.routine(index)) ?? [];
      const instantiate: LinkedUnit["instantiate"] = (bindings, host) => make(bindings, constants, host);
      const batches = [...unit.batches.values()];
      return {
        program,
        entries,
        site,
        firstSite: site - ownSite,
        launchable,
        batches,
        visits: unit.visits,
        instantiate,
      };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new SourceError(
        program.sites[ownSite],
        "this pattern is too large or too deeply nested to compile. Split it into smaller functions.",
      );
    }
  });
  const sites = programs.flatMap((program) => program.sites);
  return {
    profiling,
    options,
    units,
    sites,
    texts: tables.texts,
    points: tables,
    unbatched: [...unbatched.values()],
    resultCells,
  };
}
