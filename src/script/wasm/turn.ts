/**
 * One task's turn, as a transaction: all that it changes is held in locals until it waits. So at anything unusual (a
 * shot, an error, the end of the script) the kernel can simply decline the task, and JavaScript runs the turn afresh.
 */
import type { Core } from "../../engine/core.ts";
import { Int } from "../../engine/state/counters.ts";
import { Task } from "../run/records.ts";
import type { Spend } from "../run/sharing.ts";
import { branch, type Code, f64x2, I32, i32, type Label, type Local, type Locals, type ValueType } from "./encoding.ts";
import { type Reals, realsFor, type Storage } from "./reals.ts";
import type { Stream } from "./stream.ts";

export interface KernelSettings {
  readonly core: Core;
  /** Whether other threads run it at the same time, so that a turn may touch nothing that another task changes. */
  readonly shared: boolean;
  readonly profiling: boolean;
  /** Addresses of copies of the program's constants, or 0 if they are too many, and of `TABLE`. */
  readonly constants: number;
  readonly table: number;
}

/** A task's record, in bytes from the start of the heap, and its body's id and slot, each times four. */
export interface Lane {
  readonly task: Code;
  readonly id: Code;
  readonly own: Code;
}

/** What every turn of a kernel has. */
export interface Kernel extends Lane {
  readonly settings: KernelSettings;
  readonly locals: Locals;
  readonly declined: Label;
  /** The flags of the body, which are the same for both of a pair. */
  readonly meta: Local;
  /** The address of the report on its page. */
  readonly report: Local;
  readonly now: Local;
  readonly stepsLeft: Local;
  /** Receives the tick in which the task is next due. */
  readonly dueTick: Local;
  readonly stream: Stream;
  /** In a shared kernel, the trace of the turn, and what its digits stand for. */
  readonly trace: Local;
  readonly spends: Spend[];
  /** The function number of a JavaScript function. */
  importOf(name: string): number;
  /** Where the steps spent at a site add up, when they are counted. */
  tallyOf(site: number): Local | undefined;
}

/** A number that a turn may read and change. */
export interface Held {
  readonly value: Local;
  set(value: Code): Code;
}

export class Turn {
  /** Runs first, and `commits` runs last. */
  readonly loads: Code[] = [];
  readonly commits: Code[] = [];
  readonly core: Core;
  readonly heap: number;
  readonly real: Reals;
  /** Whether others may take their turns at the same time, on other threads or as the other half of a pair. */
  readonly inCompany: boolean;
  /** Whether the code so far has drawn a random number. */
  hasDrawn = false;
  /** While it is set, only the tasks of a pair that it picks are changed. */
  mask: Local | undefined;
  private readonly held = new Map<string, Held>();

  constructor(
    readonly kernel: Kernel,
    readonly lanes: readonly Lane[],
    private readonly declined: Label,
  ) {
    this.real = realsFor(lanes.length, kernel.locals, declined, kernel.settings.table);
    this.inCompany = kernel.settings.shared || lanes.length > 1;
    this.core = kernel.settings.core;
    this.heap = this.core.store.heapWords.byteOffset;
  }

  decline(): Code {
    return branch(this.declined);
  }

  require(test: Code): Code {
    return this.real.require(test);
  }

  /** The same key gives the same local. It is committed only if some code sets it. */
  hold(key: string, type: ValueType, first: Code, commit?: (value: Local) => Code): Held {
    const known = this.held.get(key);
    if (known) return known;
    const value = this.kernel.locals.lend(type);
    let changed = false;
    const set = (next: Code): Code => {
      if (commit && !changed) this.commits.push(commit(value));
      changed = true;
      return value.set(next);
    };
    this.loads.push(value.set(first));
    this.held.set(key, { value, set });
    return { value, set };
  }

  inMemory(key: string, { type, gather, scatter }: Storage, addressOf: (lane: Lane) => Code, offset: number): Held {
    const addresses = this.lanes.map(addressOf);
    return this.hold(key, type, gather(addresses, offset), (value) => scatter(addresses, offset, value));
  }

  /** Sets a script's number, or one of its body's columns if `isNarrow`, for the tasks that the mask picks. */
  change(held: Held, value: Code, isNarrow = false): Code {
    const { mask } = this;
    return held.set(mask ? f64x2.bitSelect(value, held.value, isNarrow ? f64x2.narrowMask(mask) : mask) : value);
  }

  draw(): Code {
    const { stream, settings } = this.kernel;
    this.hasDrawn = true;
    if (settings.shared || this.mask) return this.decline();
    if (this.lanes.length === 1) return stream.draw(this);
    const drawn = this.hold("drawn", I32, i32.of(0));
    return [this.require(i32.isZero(drawn.value)), drawn.set(i32.of(1)), stream.drawTwo(this)];
  }

  /** One of the base columns, whose addresses never change. */
  ownColumn(column: number): Held {
    return this.inMemory(`column${column}`, this.real.narrow, ({ own }) => own, this.addressOf(column));
  }

  addressOf(column: number): number {
    return this.core.store.columns.floats[column].byteOffset;
  }

  /** A local of the whole kernel. */
  carried(key: string, local: Local, type: ValueType = I32): Held {
    return this.hold(key, type, local, (value) => local.set(value));
  }

  /** A word of `Store.ints` that no turn changes. */
  counter(index: number): Code {
    return i32.load(i32.of(0), this.core.store.ints.byteOffset + 4 * index);
  }

  notePlayerRead(): Code {
    const { core } = this;
    const { now } = this.kernel;
    return i32.store(i32.of(0), core.store.ints.byteOffset + 4 * Int.playerReadAt, i32.add(now, i32.of(1)));
  }

  /** The task's run, in bytes from the start of the heap. */
  get run(): Local {
    return this.hold("run", I32, i32.shl(i32.load(this.kernel.task, this.heap + 4 * Task.run), i32.of(3))).value;
  }
}
