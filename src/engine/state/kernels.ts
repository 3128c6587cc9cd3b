import binary from "../kernels/index.ts?asc";

/** The exports of ../kernels, which documents them. */
export interface Kernels {
  prepare(): void;
  sweep(from: number, to: number, motion: number, looks: number): void;
  publish(from: number, to: number, motion: number, looks: number): void;
  compact(read: number, end: number, write: number): number;
  repeatBody(slot: number, count: number): void;
  listFlagged(from: number, to: number, flags: number): void;
  stepTweens(tweens: number, from: number, to: number): void;
  tweenValue(tween: number): number;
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
