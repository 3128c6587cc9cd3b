import binary from "../kernels/index.ts?asc";

/** Kernels that work on rows [from, to), which threads can share out. */
export interface RowKernels {
  sweep(from: number, to: number): void;
  finishRigs(from: number, to: number): void;
  publish(from: number, to: number): void;
}

/** The exports of ../kernels, which documents them. */
export interface Kernels extends RowKernels {
  prepare(): void;
  followParents(from: number, to: number): void;
  hasEnded(slot: number): number;
  compact(read: number, end: number, write: number): number;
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
  digestBodies(end: number, result: number): void;
  stepTweens(tweens: number, end: number): number;
  stepTween(tweens: number, tween: number): number;
  endTween(tweens: number, tween: number): void;
  squeezeTweens(tweens: number, end: number): number;
  buildGrid(
    grid: number,
    xs: number,
    ys: number,
    radii: number,
    flags: number,
    wanted: number,
    count: number,
    cells: number,
  ): void;
  markNearby(grid: number): void;
  listShots(from: number, to: number): number;
  listShotsNearby(grid: number, from: number, to: number): number;
  hitShots(grid: number, from: number, to: number, contacts: number, enough: number): number;
}

let compiled: WebAssembly.Module | undefined;

export function bindKernels(memory: WebAssembly.Memory): Kernels {
  compiled ??= new WebAssembly.Module(binary);
  const kernels = new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernels;
  kernels.prepare();
  return kernels;
}
