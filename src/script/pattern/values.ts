/** Taking values apart. Nothing here emits code. */
import type { Expression } from "../ir.ts";
import { constant, plus } from "./code.ts";
import { type Address, NUMBER, type Part, type Shape, UNDEFINED, type Value } from "./shapes.ts";

export const NOTHING: Value = { shape: UNDEFINED, cells: [] };

export const scalar = (shape: Shape, code: Expression): Value => ({ shape, cells: [code] });
export const number = (code: Expression): Value => scalar(NUMBER, code);
export const missing = (why: string): Value => ({ ...NOTHING, why });

function cellAt({ region, offset, shift, numbers, stored, changes, site }: Address, cell: number): Expression {
  const index = offset + cell;
  if (shift) return { kind: "element", array: region, index: plus(shift, index), site };
  if (numbers) return constant(numbers[index]);
  if (stored?.[index].kind === "constant") return stored[index];
  if (region.storage === "global" && !changes) return { kind: "global", index: region.start + index };
  return { kind: "element", array: region, index: constant(index), site };
}

export function cellsOf(value: Value): readonly Expression[] {
  if ("cells" in value) return value.cells;
  return Array.from({ length: value.shape.size }, (_, cell) => cellAt(value.at, cell));
}

/** The one cell of a scalar. */
export const codeOf = (value: Value): Expression => ("cells" in value ? value.cells[0] : cellAt(value.at, 0));

export function partOf(value: Value, { shape, offset }: Part): Value {
  if ("cells" in value) return { shape, cells: value.cells.slice(offset, offset + shape.size) };
  return { shape, at: { ...value.at, offset: value.at.offset + offset } };
}

export function elementOf(array: Value, element: Shape, index: number): Value {
  return partOf(array, { shape: element, offset: index * element.size });
}

/** Whether every cell is known when compiling. */
export function isConstant(value: Value): boolean {
  if ("at" in value && value.shape.size !== 1) return value.at.numbers !== undefined && !value.at.shift;
  return cellsOf(value).every((cell) => cell.kind === "constant");
}

/** The cells of a value that `isConstant`. */
export function numbersOf(value: Value): number[] {
  return cellsOf(value).flatMap((cell) => (cell.kind === "constant" ? cell.value : []));
}
