import type { Receiver } from "./link.ts";

const RECORDS = 1024;
const RECORD_LENGTH = 5;
const [WRITTEN, READ] = [0, 1];
export const RING_BYTES = 8 + 8 * RECORD_LENGTH * RECORDS;

/** A queue in shared memory from one thread to one other, with no lock. */
export class Ring {
  /** Counts of records, which may wrap around. */
  private readonly counts: Int32Array;
  private readonly records: Float64Array;

  constructor(buffer: SharedArrayBuffer, byteOffset: number) {
    this.counts = new Int32Array(buffer, byteOffset, 2);
    this.records = new Float64Array(buffer, byteOffset + 8, RECORD_LENGTH * RECORDS);
  }

  /** Returns false if the ring is full. */
  push(kind: number, a: number, b: number, c: number, d: number): boolean {
    const { counts, records } = this;
    const written = Atomics.load(counts, WRITTEN);
    if (((written - Atomics.load(counts, READ)) | 0) >= RECORDS) return false;
    const at = (written & (RECORDS - 1)) * RECORD_LENGTH;
    records[at] = kind;
    records[at + 1] = a;
    records[at + 2] = b;
    records[at + 3] = c;
    records[at + 4] = d;
    Atomics.store(counts, WRITTEN, written + 1);
    return true;
  }

  drain(receiver: Receiver): void {
    const { counts, records } = this;
    const written = Atomics.load(counts, WRITTEN);
    for (let read = Atomics.load(counts, READ); read !== written; read = (read + 1) | 0) {
      const at = (read & (RECORDS - 1)) * RECORD_LENGTH;
      try {
        receiver(records[at], records[at + 1], records[at + 2], records[at + 3], records[at + 4]);
      } finally {
        Atomics.store(counts, READ, read + 1);
      }
    }
  }
}
