import type { Crew, Sharing } from "../helpers/crew.ts";
import binary from "../kernels/index.ts?asc";

/** The kernels that work a row at a time, over the first so many rows, with any helper threads. */
export type RowKernels = Record<keyof typeof SHARED, (rows: number) => void>;

const SHARED = {
  sweep: { least: 64, grain: 8 },
  finishRigs: { least: 32, grain: 4 },
  publish: { least: 256, grain: 16 },
} as const satisfies Record<string, Sharing>;

/** The exports of ../kernels, which documents them. */
export interface Kernels {
  sweep(fromRow: number, toRow: number): void;
  finishRigs(fromRow: number, toRow: number): void;
  publish(fromRow: number, toRow: number): void;
  prepare(): void;
  followParents(from: number, to: number): void;
  hasEnded(slot: number): number;
  compact(read: number, end: number, write: number): number;
  describeLoneShots(list: number): void;
  fireLone(x: number, y: number, angle: number, speed: number, meta: number, owner: number, mark: number): number;
  repeatBody(slot: number, count: number): void;
  spread(
    slot: number,
    count: number,
    total: number,
    angle: number,
    arc: number,
    x: number,
    y: number,
    offset: number,
  ): void;
  sizeBits(scale: number): number;
  listFlagged(from: number, to: number, flags: number, traits: number): number;
  chainTags(end: number, chains: number, links: number): void;
  chainPlaces(end: number, chains: number, links: number, columns: number, rows: number, cellsPerPx: number): void;
  listNear(first: number, last: number, links: number, x: number, y: number, range: number, listed: number): number;
  digestBodies(end: number, result: number): void;
  startTween(
    slot: number,
    column: number,
    start: number,
    ticks: number,
    ease: number,
    lane: number,
    to: number,
    limit: number,
  ): number;
  endTween(id: number, column: number, lane: number): void;
  endAllTweens(id: number): void;
  stepTweens(): void;
  stepLane(id: number, lane: number): number;
  buildGrid(grid: number, xs: number, ys: number, radii: number, flags: number, count: number, cells: number): void;
  markNearby(grid: number): void;
  listShots(from: number, to: number): number;
  listShotsNearby(grid: number, from: number, to: number): number;
  hitShots(grid: number, from: number, to: number, contacts: number, enough: number): number;
}

let compiled: WebAssembly.Module | undefined;

export function bindKernels(memory: WebAssembly.Memory, crew: Crew): { kernels: Kernels; rowKernels: RowKernels } {
  compiled ??= new WebAssembly.Module(binary);
  const kernels = new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernels;
  kernels.prepare();
  return { kernels, rowKernels: crew.share<keyof RowKernels>(compiled, kernels, SHARED) };
}
