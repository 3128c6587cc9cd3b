/** What the kernels share. Each is a loop in WebAssembly, written for one world, whose addresses it holds. */
import { Int } from "../../engine/state/counters.ts";
import { Current } from "../run/records.ts";
import type { Spend } from "../run/sharing.ts";
import {
  type Code,
  call,
  DROP,
  encodeModule,
  F64,
  f64,
  I32,
  i32,
  type Local,
  Locals,
  type Signature,
  type WasmFunction,
  when,
} from "./encoding.ts";
import { Stream } from "./stream.ts";
import type { Kernel, KernelSettings } from "./turn.ts";

/** The import that adds to the profile. It takes a site and its steps. */
export const TALLY = "tally";

/** Those of the engine's kernels that a kernel calls, with no JavaScript in between. */
const ENGINE_KERNELS: Readonly<Partial<Record<string, Signature>>> = {
  startTween: { parameters: [I32, I32, I32, I32, I32, I32, F64, I32], result: I32 },
  sizeBits: { parameters: [F64], result: I32 },
};
const MATH_TYPE: Signature = { parameters: [F64, F64, F64], result: F64 };

export interface WrittenKernel {
  readonly module: WebAssembly.Module;
  /** The names of the functions that it calls. A shared kernel calls none. */
  readonly imports: readonly string[];
  readonly spends: readonly Spend[];
}

export abstract class KernelWriter implements Kernel {
  abstract readonly task: Local;
  abstract readonly report: Local;
  readonly locals: Locals;
  readonly id: Local;
  readonly own: Local;
  readonly meta: Local;
  readonly now: Local;
  readonly stepsLeft: Local;
  readonly trace: Local;
  readonly dueTick: Local;
  readonly stream: Stream;
  readonly declined = Symbol();
  readonly spends: Spend[] = [];
  private readonly imports: string[] = [];
  private readonly tallies = new Map<number, Local>();

  constructor(
    readonly settings: KernelSettings,
    private readonly parameters: number,
  ) {
    this.locals = new Locals(parameters);
    const integers = Array.from({ length: 7 }, () => this.locals.keep(I32));
    [this.id, this.own, this.meta, this.now, this.stepsLeft, this.trace, this.dueTick] = integers;
    this.stream = new Stream(settings.core, this.locals);
  }

  importOf(name: string): number {
    return this.imports.includes(name) ? this.imports.indexOf(name) : this.imports.push(name) - 1;
  }

  tallyOf(site: number): Local | undefined {
    if (this.settings.profiling && !this.tallies.has(site)) this.tallies.set(site, this.locals.keep(I32));
    return this.tallies.get(site);
  }

  /** Exports, as `run`, a function that does this work and gives this result. */
  protected finish(work: Code, result: Code, ...others: WasmFunction[]): WrittenKernel {
    const { report, stepsLeft, stream, locals, parameters, imports, spends } = this;
    const tally = (site: number, steps: Local): Code =>
      call(this.importOf(TALLY), f64.of(site), f64.fromI32(steps), f64.of(0));
    const body = [
      this.now.set(i32.load(i32.of(0), this.settings.core.store.ints.byteOffset + 4 * Int.tick)),
      stepsLeft.set(i32.load(report, 4 * Current.stepsLeft)),
      stream.open,
      work,
      stream.close,
      i32.store(report, 4 * Current.stepsLeft, stepsLeft),
      [...this.tallies].map(([site, steps]) => when(steps, [tally(site, steps), DROP])),
      result,
    ];
    const types = imports.map((name) => ENGINE_KERNELS[name] ?? MATH_TYPE);
    const bytes = encodeModule(types, [{ name: "run", parameters, locals, body }, ...others]);
    return { module: new WebAssembly.Module(bytes), imports, spends };
  }
}
