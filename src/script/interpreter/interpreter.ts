/** A world's one interpreter: it runs the guest's side of tasks, within the step budget that compiled code has too. */
import { type Place, Refusal, SourceError } from "../../engine/errors.ts";
import { DEFAULT_CAPACITY } from "../../engine/limits.ts";
import { Int } from "../../engine/state/counters.ts";
import type { LinkedUnit } from "../codegen/link.ts";
import type { Definitions } from "../definitions.ts";
import { type GuestCode, HostCall } from "../guest-code.ts";
import type { Host } from "../ir.ts";
import { Current } from "../run/records.ts";
import {
  culpritOf,
  explainThrown,
  fileNameOf,
  OUT_OF_MEMORY,
  ownPlace,
  type Report,
  TOO_DEEP,
  Tracer,
} from "./faults.ts";
import { GuestThrew, type GuestValue, Machine } from "./machine.ts";
import { Meter } from "./meter.ts";
import { type Guest, nativesFor, type Surroundings } from "./natives.ts";
import { EXCHANGE_CELLS, preludeFor, tablesOf } from "./prelude.ts";
import { Watched } from "./watched.ts";

/** A tick's whole step budget, as fuel: about one unit for each of QuickJS's instructions. */
const FUEL_PER_TICK = 90e6;
/** QuickJS stops cleanly at its next poll. A built-in that never polls gets this much more, and then the meter traps. */
const SPARE_FUEL = 4e6;
/** With fewer steps left, the limit could fall in the task that drives a script, which has no line of the author's. */
const DRIVER_STEPS = 8;
/** For the host's own errands, which are charged to no script. */
const ERRAND_FUEL = 4 * FUEL_PER_TICK;
/**
 * So that single shots can fill the default capacity in one tick, each of that many gets up to this much fuel back, once
 * half the budget has gone. A larger budget for all code would make an endless loop take too long to stop.
 */
const REBATE_PER_SHOT = 420;
/** Finding the running line takes as long as ten shots. */
const MOST_SITE_SEARCHES = 200;
const ENTRIES = ["add", "start", "resume", "finishTurn", "forget", "count", "report", "forgetShortWait"] as const;
const NO_REPORT: Report = [false, -1, null, "", "a value that cannot be shown", ""];

interface Pattern {
  readonly unit: LinkedUnit;
  readonly code: GuestCode;
  readonly index: number;
  readonly tracer: Tracer;
  /** For the profile: the steps since the counters were last read, and what they said then. */
  steps: number;
  counts: readonly number[] | undefined;
}

export class Interpreter implements Guest {
  readonly machine = new Machine(() => this.shouldStop());
  readonly watched: Watched;
  readonly exchange: Float64Array;
  tick = 0;
  private readonly entries: Record<(typeof ENTRIES)[number], GuestValue>;
  private readonly patterns: Pattern[] = [];
  private pattern!: Pattern;
  private readonly stepLimit: number;
  private readonly stepsPerFuel: number;
  /** The fuel when it was last turned into steps. 0 while no script is running. */
  private fuelBefore = 0;
  /** Each pattern's counts when half of this tick's budget had gone, to tell which loops have turned since. */
  private halfway: (readonly number[])[] | undefined;
  /** That of the run whose script ran last in this tick, or 0. */
  private owner = 0;
  private rebatesLeft = 0;
  private fuelAtLastShot = 0;
  private siteSearches = 0;
  private lastSiteFound = 0;

  /** `profile` takes the steps of interpreted code, by site. */
  constructor(
    private readonly surroundings: Surroundings,
    private readonly profile: Float64Array | undefined,
  ) {
    const { machine } = this;
    const { core } = surroundings;
    this.stepLimit = core.store.limits.stepsPerTick;
    this.stepsPerFuel = this.stepLimit / FUEL_PER_TICK;
    this.watched = new Watched(machine, core.bodies);
    this.exchange = machine.boot(nativesFor(this, surroundings), preludeFor(core.field), EXCHANGE_CELLS);
    this.entries = Object.fromEntries(ENTRIES.map((name) => [name, machine.entry(name)])) as Interpreter["entries"];
  }

  get unit(): LinkedUnit {
    return this.pattern.unit;
  }

  /** Loads a pattern's code, and returns what its `host` statements call. */
  add(unit: LinkedUnit, code: GuestCode): Host {
    const { machine, exchange, entries } = this;
    const index = this.patterns.length;
    const pattern: Pattern = { unit, code, index, tracer: new Tracer(code, index), steps: 0, counts: undefined };
    this.patterns.push(pattern);
    this.pattern = pattern;
    machine.words[Meter.fuel] = ERRAND_FUEL;
    try {
      const link = machine.evaluate(code.text, fileNameOf(index));
      machine.text = tablesOf(code, unit.program.definitions as Definitions, unit.program.strings);
      machine.callWith(entries.add, link);
    } catch (error) {
      const { place, problem } = this.faultOf(error);
      throw new SourceError(
        place,
        error instanceof GuestThrew ? problem : "this pattern is past the interpreter's limit on size. Import less.",
      );
    }
    return (call, args) => {
      if (call === HostCall.argument) return exchange[1 + args[0]];
      if (call === HostCall.generator) return machine.mailedGenerator();
      this.pattern = pattern;
      this.tick = call === HostCall.resume ? args[1] : 0;
      if (call === HostCall.resume) return this.run(entries.resume, args[0], args[2]);
      exchange.set([index, ...args, unit.site - unit.firstSite]);
      this.halfway = undefined;
      return this.run(entries.start, 0, 0);
    };
  }

  /** Frees what the guest holds for bodies that have gone. */
  beginTick(): void {
    const { exchange, machine } = this;
    this.halfway = undefined;
    this.owner = 0;
    for (let gone = exchange.length; gone + 1 >= exchange.length; ) {
      gone = this.watched.takeGone(exchange);
      exchange[0] = gone;
      machine.words[Meter.fuel] = ERRAND_FUEL;
      try {
        if (gone > 0) machine.call(this.entries.forget);
      } catch (error) {
        throw this.faultOf(error);
      }
    }
  }

  /** Shares the tick's steps among the loops and functions that ran, by their turns and their sizes. */
  endTick(): void {
    const { profile } = this;
    if (!profile) return;
    for (const pattern of this.patterns) {
      if (pattern.steps === 0) continue;
      const { code, unit, steps, counts: before } = pattern;
      const counts = this.countsOf(pattern);
      const work = code.counters.map(({ weight }, index) => weight * (counts[index] - (before?.[index] ?? 0)));
      const total = work.reduce((sum, each) => sum + each, 0);
      if (total === 0) profile[unit.site] += steps;
      else
        for (const [index, { site }] of code.counters.entries())
          profile[unit.firstSite + site] += (steps * work[index]) / total;
      Object.assign(pattern, { steps: 0, counts });
    }
  }

  /** Call it after a snapshot has been copied into `machine.regions()`. */
  restored(): void {
    this.machine.recover();
    this.fuelBefore = 0;
    if (this.profile) for (const each of this.patterns) Object.assign(each, { steps: 0, counts: this.countsOf(each) });
  }

  watchBudget(): void {
    if (this.halfway || 2 * this.surroundings.current[Current.stepsLeft] > this.stepLimit) return;
    this.rebatesLeft = DEFAULT_CAPACITY;
    this.halfway = this.patterns.map((pattern) => this.countsOf(pattern));
    this.errand(() => this.machine.call(this.entries.forgetShortWait));
  }

  noteShot(): void {
    if (!this.halfway || this.rebatesLeft-- <= 0) return;
    const { words } = this.machine;
    words[Meter.fuel] += Math.min(REBATE_PER_SHOT, this.fuelAtLastShot - words[Meter.fuel]);
    this.fuelAtLastShot = words[Meter.fuel];
  }

  siteHere(): number {
    const { unit } = this.pattern;
    const place = this.profile && this.siteSearches++ < MOST_SITE_SEARCHES ? this.placeHere() : undefined;
    const site = unit.program.sites.findIndex(({ file, line }) => file === place?.file && line === place.line);
    if (site >= 0) this.lastSiteFound = unit.firstSite + site;
    return this.lastSiteFound;
  }

  log(): void {
    const { text } = this.machine;
    this.surroundings.console.write(this.placeHere() ?? this.placeOfSite(-1), text);
  }

  private run(entry: GuestValue, task: number, generator: number): number {
    const { machine } = this;
    const { current, library } = this.surroundings;
    const { owner } = library;
    // The guest has to be told when the run changes.
    const isQuick = generator !== 0 && owner === this.owner;
    this.owner = owner;
    this.refuel();
    try {
      const answer = isQuick ? machine.advance(generator, this.entries.finishTurn, task) : machine.call(entry, task);
      this.charge();
      this.fuelBefore = 0;
      this.watchBudget();
      if (current[Current.stepsLeft] < DRIVER_STEPS) throw new Refusal();
      return answer;
    } catch (error) {
      throw this.faultOf(error);
    }
  }

  private refuel(): void {
    this.fuelBefore = (Math.max(0, this.surroundings.current[Current.stepsLeft]) / this.stepsPerFuel + SPARE_FUEL) | 0;
    this.machine.words[Meter.fuel] = this.fuelAtLastShot = this.fuelBefore;
  }

  private charge(): void {
    const steps = Math.ceil((this.fuelBefore - this.machine.words[Meter.fuel]) * this.stepsPerFuel);
    this.surroundings.current[Current.stepsLeft] -= steps;
    this.pattern.steps += steps;
  }

  private shouldStop(): boolean {
    if (this.fuelBefore === 0) return false;
    this.charge();
    this.refuel();
    this.machine.collectInTime();
    this.watchBudget();
    return this.surroundings.current[Current.stepsLeft] < 0;
  }

  /** Runs guest code for the host's own ends, which may be in the midst of a script, and costs that nothing. */
  private errand<T>(act: () => T): T {
    const { words } = this.machine;
    const [fuel, { fuelBefore }] = [words[Meter.fuel], this];
    this.fuelBefore = 0;
    words[Meter.fuel] = SPARE_FUEL;
    this.machine.limitStack(false);
    try {
      return act();
    } finally {
      words[Meter.fuel] = SPARE_FUEL;
      this.machine.limitStack(true);
      words[Meter.fuel] = fuel;
      this.fuelBefore = fuelBefore;
    }
  }

  private countsOf({ index }: Pattern): number[] {
    const { machine } = this;
    const counts = this.errand(() => {
      const { text } = machine;
      machine.call(this.entries.count, index);
      const mailed = machine.text;
      machine.text = text;
      return mailed;
    });
    return counts.split(",").map(Number);
  }

  private reportOn(error: () => GuestValue): Report {
    return this.errand(() => {
      this.machine.callWith(this.entries.report, error());
      return JSON.parse(this.machine.text);
    });
  }

  private placeHere(): Place | undefined {
    return ownPlace(this.pattern.tracer.placesIn(this.reportOn(() => this.machine.errorHere())[5]));
  }

  private placeOfSite(site: number): Place {
    const { program, firstSite, site: own } = this.pattern.unit;
    return program.sites[site] ?? program.sites[own - firstSite];
  }

  /** The guest may be in any state after a trap, so nothing that is asked of it here is relied on. */
  private faultOf(error: unknown): SourceError {
    const { machine, pattern } = this;
    const { core, current } = this.surroundings;
    const outOfMemory = machine.isOutOfMemory;
    const outOfSteps = current[Current.stepsLeft] < DRIVER_STEPS || machine.words[Meter.fuel] < 0;
    const isExpected = error instanceof GuestThrew || error instanceof Refusal || outOfMemory || outOfSteps;
    if (!isExpected && !/call stack|too much recursion/i.test(String(error))) throw error;
    machine.allowInquest();
    const ask = <T>(question: () => T): T | undefined => {
      try {
        return question();
      } catch {
        return undefined;
      }
    };
    const report =
      ask(() => this.reportOn(() => (error instanceof GuestThrew ? machine.takeException() : machine.errorHere()))) ??
      NO_REPORT;
    const [, site, shortWait] = report;
    const stack = pattern.tracer.placesIn(report[5]);
    let place = ownPlace(stack) ?? this.placeOfSite(site);
    let problem =
      error instanceof GuestThrew ? explainThrown(report) : error instanceof Refusal ? error.message : TOO_DEEP;
    if (outOfMemory) problem = OUT_OF_MEMORY;
    else if (outOfSteps) {
      const before = this.halfway?.[pattern.index];
      const turns = ask(() => before && this.countsOf(pattern).map((count, index) => count - before[index])) ?? [];
      const culprit = culpritOf(pattern.code.counters, turns, stack.length > 0 ? stack : [place]);
      const rounded = before && shortWait !== null ? `Its wait of ${shortWait} ticks was rounded down to 0. ` : "";
      const fix = culprit
        ? "Make this loop end or wait, or spread its work over more ticks."
        : "They stopped in this call. Call it less often, with less data, or with a simpler regular expression.";
      place = culprit ?? place;
      problem = `scripts ran past the limit of ${this.stepLimit} steps in one tick, without a wait. ${rounded}${fix}`;
    }
    return new SourceError(place, problem, core.store.ints[Int.tick]);
  }
}
