import { canShareMemory, checkThreads, startThread, type Thread } from "./threads.ts";

/** Indexes into the words that the threads share. */
const Word = {
  /** The chunks that nobody has taken, plus the number of modules so far shifted left. Taking one lowers it. */
  ticket: 0,
  // The job, which stands still until its last chunk is finished.
  module: 16,
  kernel: 17,
  count: 18,
  grain: 19,
  chunks: 20,
  unfinished: 32,
  helpers: 48,
  helped: 49,
  failed: 50,
} as const;
const MODULE_SHIFT = 16;
const CHUNK_MASK = (1 << MODULE_SHIFT) - 1;
/** A helper with nothing to do for this long ends, and so lets go of the world's memory. */
const IDLE_MS = 3000;
/** A chunk takes well under a millisecond. Naps are counted, since the clock jumps when a machine sleeps. */
const MOST_NAPS = 400;
const NAP_MS = 10;
const SPINS = 20_000;

type RangeKernel = (from: number, to: number) => void;

export interface Sharing {
  /** The least range that repays waking a helper. */
  readonly least: number;
  /** How much of it a thread takes at a time. */
  readonly grain: number;
}

/**
 * Helper threads for one world. A job is a kernel over a range, cut into chunks that any thread may take, this one too.
 * So nothing waits for a helper to start, and no result may depend on who took what.
 */
export class Crew {
  private readonly modules: { module: WebAssembly.Module; names: string[] }[] = [];
  private threads: Thread[] = [];
  private control: Int32Array | undefined;
  private wanted: number;
  private died = false;

  constructor(
    private readonly memory: WebAssembly.Memory,
    threads: number,
  ) {
    checkThreads(threads);
    this.wanted = canShareMemory() ? threads - 1 : 0;
  }

  /** How many chunks helpers have finished. */
  get helped(): number {
    return this.control ? Atomics.load(this.control, Word.helped) : 0;
  }

  /**
   * Returns each named export of `module`, as a kernel that shares its range out. `own` are this thread's exports. The
   * module imports only `env.memory`.
   */
  share<Name extends string>(
    module: WebAssembly.Module,
    own: Readonly<Record<Name, RangeKernel>>,
    jobs: Readonly<Record<Name, Sharing>>,
  ): Record<Name, (count: number) => void> {
    const names = Object.keys(jobs) as Name[];
    const index = this.modules.push({ module, names }) - 1;
    for (const thread of this.threads) thread.postMessage(this.modules[index]);
    const shared = names.map((name, kernel) => {
      const { least, grain } = jobs[name];
      const run = own[name];
      return [
        name,
        (count: number) =>
          count < least || this.wanted === 0 ? run(0, count) : this.run(index, kernel, run, count, grain),
      ];
    });
    return Object.fromEntries(shared);
  }

  /** Ends the helpers now. This thread does all later work. */
  dismiss(): void {
    this.wanted = 0;
    for (const thread of this.threads.splice(0)) thread.terminate();
  }

  private run(module: number, kernel: number, own: RangeKernel, count: number, leastGrain: number): void {
    if (this.died) this.fail();
    const control = this.muster();
    const grain = Math.max(leastGrain, Math.ceil(count / CHUNK_MASK));
    const chunks = Math.ceil(count / grain);
    control[Word.module] = module;
    control[Word.kernel] = kernel;
    control[Word.count] = count;
    control[Word.grain] = grain;
    control[Word.chunks] = control[Word.unfinished] = chunks;
    Atomics.store(control, Word.ticket, (this.modules.length << MODULE_SHIFT) | chunks);
    Atomics.notify(control, Word.ticket);
    for (
      let ticket = Atomics.load(control, Word.ticket);
      ticket & CHUNK_MASK;
      ticket = Atomics.load(control, Word.ticket)
    ) {
      if (Atomics.compareExchange(control, Word.ticket, ticket, ticket - 1) !== ticket) continue;
      const from = (chunks - (ticket & CHUNK_MASK)) * grain;
      own(from, Math.min(count, from + grain));
      Atomics.sub(control, Word.unfinished, 1);
    }
    this.awaitHelpers(control);
  }

  private awaitHelpers(control: Int32Array): void {
    for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(control, Word.unfinished) === 0) return;
    for (let naps = 0; naps < MOST_NAPS && !Atomics.load(control, Word.failed); naps++) {
      const unfinished = Atomics.load(control, Word.unfinished);
      if (unfinished === 0) return;
      nap(control, unfinished);
    }
    this.fail();
  }

  /** Starts the helpers, for the first time or after they have retired. */
  private muster(): Int32Array {
    this.control ??= new Int32Array(new SharedArrayBuffer(256));
    const { control, memory } = this;
    if (Atomics.load(control, Word.helpers) > 0) return control;
    const setup = { memory, control, Word, CHUNK_MASK, MODULE_SHIFT, IDLE_MS };
    this.threads = [];
    try {
      while (this.threads.length < this.wanted) {
        const thread = startThread(this.onDeath);
        this.threads.push(thread);
        Atomics.add(control, Word.helpers, 1);
        for (const module of this.modules) thread.postMessage({ setup, ...module });
      }
    } catch {
      this.onDeath(false);
    }
    return control;
  }

  /** Where no thread can start, as under a strict content security policy, this one does all the work. */
  private readonly onDeath = (hadStarted: boolean): void => {
    if (hadStarted || this.helped > 0) this.died = true;
    else this.wanted = 0;
  };

  private fail(): never {
    this.dismiss();
    throw new Error(
      "A helper thread stopped in the middle of the run. Go on from an earlier tick, or run with 1 thread.",
    );
  }
}

function nap(control: Int32Array, unfinished: number): void {
  if (typeof document === "undefined") {
    Atomics.wait(control, Word.unfinished, unfinished, NAP_MS);
    return;
  }
  // A page's own thread may not sleep.
  for (const end = performance.now() + NAP_MS; performance.now() < end; ) {
    if (Atomics.load(control, Word.unfinished) !== unfinished) return;
  }
}
