import { FLOAT32_OVERFLOW, refuseNumber } from "../engine/bullets/values.ts";
import type { Core } from "../engine/core.ts";
import { type Place, Refusal, SourceError } from "../engine/errors.ts";
import type { Handle, PatternSignal, StartOptions } from "../engine/game.ts";
import { MAX_RUNS } from "../engine/limits.ts";
import { DEFAULT_RANK } from "../engine/scenario.ts";
import type { ScriptRunner } from "../engine/scripting.ts";
import type {
  LineCount,
  LineProfile,
  LogLine,
  SimulationOptions,
  UnbatchedScript,
} from "../engine/simulation-types.ts";
import { Int } from "../engine/state/counters.ts";
import { TARGET_SLOT } from "../engine/state/store.ts";
import { bindingsFor } from "./codegen/bindings.ts";
import type { Linked } from "./codegen/link.ts";
import { Hosts } from "./hosts.ts";
import { Auditor } from "./run/audit.ts";
import { Library, type Profile } from "./run/library.ts";
import { Current, PatternRun, RUN_HEADER_CELLS, RUN_RANK_CELL } from "./run/records.ts";
import { Scheduler } from "./run/scheduler.ts";
import { watchBatches } from "./wasm/hot-batches.ts";

/** Linked programs, running in one world. */
export class Scripts implements ScriptRunner {
  readonly sites: readonly Place[];
  readonly unbatched: readonly UnbatchedScript[];
  private readonly scheduler: Scheduler;
  private readonly counts: Profile | undefined;
  private readonly hosts: Hosts;
  private readonly setups: (() => void)[];

  constructor(
    private readonly core: Core,
    private readonly linked: Linked,
    options: SimulationOptions,
  ) {
    const { sites, units } = linked;
    this.sites = sites;
    this.unbatched = linked.unbatched;
    this.counts = linked.profiling
      ? {
          fired: new Float64Array(sites.length),
          steps: new Float64Array(sites.length),
          auditor: new Auditor(core, sites),
        }
      : undefined;
    this.scheduler = new Scheduler(
      core,
      units.map((unit) => unit.program),
      linked.points,
    );
    const library = new Library(core, this.scheduler, linked.texts, this.counts);
    const bindings = bindingsFor(core, this.scheduler, library, linked.resultCells, this.counts);
    this.hosts = new Hosts({ core, library, current: this.scheduler.current }, sites.length, options);
    this.setups = units.map((unit) => unit.instantiate(bindings, this.hosts.hostOf(unit)));
    for (const unit of units) watchBatches(core, this.scheduler, unit, linked.options, this.counts?.steps);
  }

  get threads(): number {
    return this.core.store.ints[Int.tasks];
  }

  start(
    pattern: number,
    x: number,
    y: number,
    rank = this.core.scenario.rank ?? DEFAULT_RANK,
    options: StartOptions = {},
  ): Handle {
    const { core, scheduler } = this;
    const { current } = scheduler;
    const unit = this.linked.units[pattern];
    if (!unit)
      throw new Refusal(`There is no pattern ${pattern}. Give an index into the paths given to compilePatterns.`);
    current[Current.site] = unit.site;
    try {
      const run = this.newRun(pattern, rank, core.bodies.swept ? 1 : 0, options.friendly ?? false);
      const handle = core.bodies.handleOf(
        core.spawner.addEmitter(x, y, core.store.heapWords[2 * run + PatternRun.owner]),
      );
      scheduler.wiring.connect(run, handle, options);
      current[Current.self] = core.store.id[core.bodies.slotOf(handle)];
      current[Current.run] = run;
      current[Current.depth] = 0;
      for (const point of unit.entries)
        scheduler.launch(current[Current.self], point, core.bodies.swept ? 1 : 0, unit.site);
      scheduler.budget.refill();
      this.setups[pattern]();
      if (current[Current.stepsLeft] < 0) scheduler.budget.refuse();
      scheduler.releaseRun(run);
      return handle;
    } catch (error) {
      throw this.located(error);
    }
  }

  aimAt(x: number, y: number): void {
    for (const value of [x, y]) if (!(Math.abs(value) < FLOAT32_OVERFLOW)) refuseNumber("the point to aim at", value);
    this.core.store.x[TARGET_SLOT] = x;
    this.core.store.y[TARGET_SLOT] = y;
  }

  setParam(emitter: Handle, name: string, value: number): void {
    this.scheduler.wiring.setParam(emitter, name, value);
  }

  get signals(): readonly PatternSignal[] {
    return this.scheduler.wiring.signals;
  }

  beginTick(): void {
    this.hosts.beginTick();
  }

  regions(): Iterable<Uint8Array> {
    return this.hosts.interpreter?.machine.regions() ?? [];
  }

  restored(): void {
    this.hosts.interpreter?.restored();
  }

  log(): LogLine[] {
    return this.hosts.console.lines();
  }

  runDueScripts(): void {
    try {
      this.scheduler.budget.refill();
      this.scheduler.runDue();
      this.counts?.auditor.noteSteps(this.scheduler.budget.spent);
      this.scheduler.wiring.deliver();
      this.hosts.interpreter?.endTick();
    } catch (error) {
      throw this.located(error);
    }
  }

  endScripts(id: number): void {
    this.scheduler.endAllOn(id);
  }

  countTasks(): LineCount[] {
    const counts = new Float64Array(this.sites.length);
    this.scheduler.forEachTask((site) => counts[site]++);
    return this.byLine(counts);
  }

  profile(): LineProfile {
    const { counts } = this;
    const interpreted = this.hosts.interpretedSteps?.map(Math.round);
    const steps = counts?.steps.map((count, site) => count + (interpreted?.[site] ?? 0));
    return {
      fired: this.byLine(counts?.fired),
      steps: this.byLine(steps),
      interpreted: this.byLine(interpreted),
      audit: counts?.auditor.audit,
    };
  }

  /** The caller holds the run until it releases it. */
  private newRun(pattern: number, rank: number, ticksToStart: number, friendly: boolean): number {
    const { ints, heapWords, heapReals } = this.core.store;
    if (ints[Int.runs] >= MAX_RUNS)
      throw new Refusal(`more patterns are running than the limit of ${MAX_RUNS}. Start fewer.`);
    const run = this.core.heap.allocate(RUN_HEADER_CELLS + this.linked.units[pattern].program.globals);
    heapWords[2 * run + PatternRun.program] = pattern;
    heapWords[2 * run + PatternRun.tasks] = 1;
    heapWords[2 * run + PatternRun.owner] = ++ints[Int.runsStarted] * (friendly ? -1 : 1);
    heapWords[2 * run + PatternRun.startTick] = ints[Int.tick] + ticksToStart;
    heapReals[run + RUN_RANK_CELL] = rank;
    ints[Int.runs]++;
    return run;
  }

  /** One entry for each line, the largest first. */
  private byLine(counts: Float64Array = new Float64Array()): LineCount[] {
    const lines = new Map<string, LineCount>();
    for (const [site, count] of counts.entries()) {
      if (count === 0) continue;
      const place = this.sites[site];
      const key = `${place.line}:${place.file}`;
      const earlier = lines.get(key);
      lines.set(key, { place: earlier?.place ?? place, count: count + (earlier?.count ?? 0) });
    }
    return [...lines.values()].sort((a, b) => b.count - a.count);
  }

  private located(error: unknown): unknown {
    const place = this.sites[this.scheduler.current[Current.site]];
    const tick = this.core.store.ints[Int.tick];
    if (error instanceof Refusal) return new SourceError(place, error.message, tick);
    if (error instanceof RangeError)
      return new SourceError(place, "this code is too large to run. Split it into smaller functions.", tick);
    return error;
  }
}
