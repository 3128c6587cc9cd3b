/** Where values live: in locals, in the frame's array cells, in globals or in the table of constants. */
import type { Element, Variable } from "../../ir.ts";
import { binary, changing, constant, isSettled, not, ONE, plus, ZERO } from "../code.ts";
import { MAX_STORAGE } from "../limits.ts";
import type { Shape, Value } from "../shapes.ts";
import { cellsOf, isConstant, numbersOf } from "../values.ts";
import type { Body } from "./body.ts";

/** A value of more cells than this is indexed in memory, and a smaller one by comparing the index. */
export const LARGEST_UNINDEXED = 8;

function reserve(body: Body, storage: "frame" | "global", length: number): number {
  const start = storage === "frame" ? body.arrayCells : body.compilation.globals;
  if (start + length > MAX_STORAGE) {
    const whose = storage === "frame" ? "this function's arrays" : "the module-level variables";
    throw body.error(`${whose} pass the limit of ${MAX_STORAGE} values in all. Make them smaller.`);
  }
  if (storage === "frame") body.arrayCells += length;
  else body.compilation.globals += length;
  return start;
}

/** Indexable room for a value. */
export function allocate(body: Body, shape: Shape, storage: "frame" | "global", changes: boolean): Value {
  const region = { storage, start: reserve(body, storage, shape.size), length: shape.size };
  return { shape, at: { region, offset: 0, changes, site: body.site() } };
}

/** Variables for a value that the pattern assigns to. */
export function variablesFor(body: Body, shape: Shape, kind: "local" | "global"): Value {
  body.checkCopy(shape.size);
  const next = () => (kind === "local" ? body.locals++ : reserve(body, "global", 1));
  return { shape, cells: Array.from({ length: shape.size }, () => changing(kind, next())) };
}

/** Copies `value` into storage of the same shape that it does not read from. */
export function store(body: Body, storage: Value, value: Value): void {
  const values = body.cells(value);
  cellsOf(storage).forEach((target, cell) => {
    body.emit({ kind: "set", target: target as Variable | Element, value: values[cell] });
  });
}

/** Gives a variable's storage its first value, and returns what the variable then reads as. */
export function initialise(body: Body, storage: Value, value: Value): Value {
  const { shape, origins } = value;
  if (!("at" in storage) || storage.at.changes) {
    store(body, storage, value);
    return { ...storage, origins };
  }
  // Top-level code that is lowered again finds what it stored the last time.
  store(body, { shape, at: { ...storage.at, stored: undefined } }, value);
  return { shape, origins, at: { ...storage.at, stored: cellsOf(value) } };
}

/** Copies `value` into storage that it may read from. */
export function overwrite(body: Body, storage: Value, value: Value): void {
  store(body, storage, value.shape.size > 1 ? body.pin(value) : value);
}

/** Stores a pinned value in every element of an array that came from `allocate`. */
export function fill(body: Body, array: Value, element: Value): void {
  if (!("at" in array) || array.shape.size === 0) return;
  const { region, site } = array.at;
  const pattern = body.cells(element);
  const [index, label] = [changing("local", body.locals++), body.labels++];
  body.emit({ kind: "set", target: index, value: ZERO });
  const [turn] = body.collect(() => {
    body.when(not(binary("<", index, constant(region.length))), () => body.emit({ kind: "break", label }));
    pattern.forEach((value, cell) => {
      body.emit({ kind: "set", target: { kind: "element", array: region, index: plus(index, cell), site }, value });
    });
    body.emit({ kind: "set", target: index, value: plus(index, pattern.length) });
  });
  body.emit({ kind: "loop", label, body: turn, site });
}

export function inConstantTable(body: Body, shape: Shape, numbers: readonly number[]): Value {
  body.charge(numbers.length);
  const region = body.compilation.table(numbers);
  return { shape, at: { region, offset: 0, numbers, changes: false, site: body.site() } };
}

/** The same value, moved to indexable storage if it is constant or large. */
export function indexable(body: Body, value: Value): Value {
  if ("at" in value || value.shape.size === 0) return value;
  const { shape, origins } = value;
  if (isConstant(value)) return { ...inConstantTable(body, shape, numbersOf(value)), origins };
  if (shape.size <= LARGEST_UNINDEXED) return value;
  return initialise(body, allocate(body, shape, "frame", false), value);
}

/** Keeps a value from counting as a constant. */
export function inLocals(body: Body, value: Value): Value {
  if ("cells" in value && value.cells.every((cell) => cell.kind !== "constant" && isSettled(cell))) return value;
  const storage = body.localsFor(value.shape);
  store(body, storage, value);
  return { ...storage, origins: value.origins };
}

export function raiseFlag(body: Body, flag: Variable | undefined): void {
  if (flag) body.emit({ kind: "set", target: flag, value: ONE });
}
