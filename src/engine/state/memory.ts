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
  /** Returns the address. A kernel may read up to 16 bytes beyond. */
  bytes(count: number): number;
  array<View>(kind: ArrayKind<View>, length: number): View;
}

function allocatorOver(buffer: ArrayBufferLike, measuring: boolean): Allocator & { used(): number } {
  let used = RESERVED_BYTES;
  const bytes = (count: number): number => {
    const address = used;
    used += (Math.ceil(count / CACHE_LINE) + 1) * CACHE_LINE;
    return address;
  };
  return {
    buffer,
    bytes,
    used: () => used,
    array(kind, length) {
      const address = bytes(length * kind.BYTES_PER_ELEMENT);
      return measuring ? new kind(buffer, 0, 0) : new kind(buffer, address, length);
    },
  };
}

/** Calls `layOut` twice: once to learn the size, with empty arrays, and then over `recycled` or a new memory. */
export function createMemory<Parts>(
  layOut: (allocator: Allocator) => Parts,
  recycled?: WebAssembly.Memory,
): { memory: WebAssembly.Memory; parts: Parts } {
  const measure = allocatorOver(new ArrayBuffer(RESERVED_BYTES), true);
  layOut(measure);
  const pages = Math.ceil(measure.used() / PAGE_BYTES);
  const memory = wipedIfItFits(recycled, pages) ?? allocatePages(pages);
  return { memory, parts: layOut(allocatorOver(memory.buffer, false)) };
}

function wipedIfItFits(memory: WebAssembly.Memory | undefined, pages: number): WebAssembly.Memory | undefined {
  const itsPages = (memory?.buffer.byteLength ?? 0) / PAGE_BYTES;
  if (!memory || itsPages < pages || itsPages > 2 * pages) return undefined;
  new Float64Array(memory.buffer).fill(0);
  return memory;
}

function allocatePages(pages: number): WebAssembly.Memory {
  const problem = `Could not allocate ${Math.ceil(pages / 16)} MiB of memory for this world.`;
  if (pages > MOST_PAGES) throw new Refusal(`${problem} The limit is 2048 MiB. Lower its capacities.`);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  } catch {
    throw new Refusal(`${problem} Close other programs, or lower the capacity.`);
  }
}
