import { Refusal } from "../errors.ts";
import { RESERVED_BYTES } from "../kernels/layout.ts";

const PAGE_BYTES = 65_536;
const MOST_PAGES = 32_768;
const CACHE_LINE = 64;

interface ArrayKind<View> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): View;
}

/** Hands out parts of a world's one memory. */
export interface Allocator {
  readonly buffer: ArrayBufferLike;
  /** Returns the address. A kernel may read up to 64 bytes beyond. */
  bytes(count: number): number;
  array<View>(kind: ArrayKind<View>, length: number): View;
}

/** Lays out what every world needs, and makes room for what only some do. */
export interface Planner extends Allocator {
  /** Promises that the annex can later grow by this much. */
  reserve(bytes: number): void;
  /** What a world takes from here, once it is laid out, adds to its memory. */
  readonly annex: Allocator;
}

const padded = (count: number): number => (Math.ceil(count / CACHE_LINE) + 1) * CACHE_LINE;
const pagesFor = (bytes: number): number => Math.ceil(bytes / PAGE_BYTES);

/** Without a memory it only measures, and gives empty arrays. */
class MemoryPlan implements Planner {
  used = RESERVED_BYTES;
  reserved = 0;
  readonly annex = this;
  private readonly stub = new ArrayBuffer(RESERVED_BYTES);

  constructor(private readonly memory?: WebAssembly.Memory) {}

  get buffer(): ArrayBufferLike {
    return this.memory?.buffer ?? this.stub;
  }

  reserve(bytes: number): void {
    this.reserved += padded(bytes);
  }

  bytes(count: number): number {
    const address = this.used;
    const missing = pagesFor(address + padded(count)) - this.buffer.byteLength / PAGE_BYTES;
    try {
      if (missing > 0) this.memory?.grow(missing);
    } catch {
      throw noMemory(pagesFor(address + count));
    }
    this.used += padded(count);
    return address;
  }

  array<View>(kind: ArrayKind<View>, length: number): View {
    const address = this.bytes(length * kind.BYTES_PER_ELEMENT);
    return this.memory ? new kind(this.buffer, address, length) : new kind(this.stub, 0, 0);
  }
}

/** The bytes that `layOut` takes, and those that it reserves. */
export function measure(layOut: (planner: Planner) => unknown): { used: number; reserved: number } {
  const plan = new MemoryPlan();
  layOut(plan);
  return { used: plan.used, reserved: plan.reserved };
}

/** A memory does not tell how far it can grow. */
const maximums = new WeakMap<WebAssembly.Memory, number>();

/** Calls `layOut` twice: once to learn the size, with empty arrays, and then over `recycled` or a new memory. */
export function createMemory<Parts>(
  layOut: (planner: Planner) => Parts,
  recycled?: WebAssembly.Memory,
): { memory: WebAssembly.Memory; parts: Parts } {
  const { used, reserved } = measure(layOut);
  const maximum = Math.min(MOST_PAGES, pagesFor(used + reserved));
  const memory = wipedIfItFits(recycled, maximum) ?? allocatePages(pagesFor(used), maximum);
  return { memory, parts: layOut(new MemoryPlan(memory)) };
}

function wipedIfItFits(memory: WebAssembly.Memory | undefined, maximum: number): WebAssembly.Memory | undefined {
  const its = (memory && maximums.get(memory)) ?? 0;
  if (!memory || its < maximum || its > 2 * maximum) return undefined;
  new Float64Array(memory.buffer).fill(0);
  return memory;
}

const NO_ADDRESS_SPACE =
  "Could not allocate any WebAssembly memory: the address space is limited, as by `ulimit -v`. Lift that limit, or set NODE_OPTIONS=--disable-wasm-trap-handler.";

function noMemory(pages: number): Refusal {
  const fix =
    pages > MOST_PAGES
      ? "The limit is 2048 MiB. Lower its capacities."
      : "Close other programs, or lower the capacity.";
  return new Refusal(`Could not allocate ${Math.ceil(pages / 16)} MiB of memory for this world. ${fix}`);
}

function allocatePages(initial: number, maximum: number): WebAssembly.Memory {
  try {
    const memory = new WebAssembly.Memory({ initial, maximum, shared: true });
    maximums.set(memory, maximum);
    return memory;
  } catch {
    throw hasAddressSpace() ? noMemory(initial) : new Refusal(NO_ADDRESS_SPACE);
  }
}

/** V8 reserves some 10 GiB of addresses for a memory of any size, so a limit on those refuses even the smallest. */
function hasAddressSpace(): boolean {
  try {
    return new WebAssembly.Memory({ initial: 1, maximum: 1 }) !== undefined;
  } catch {
    return false;
  }
}
