/** `array[index]`. */
import type { Expression } from "../../ir.ts";
import { binary, constant, not, numberIn, select, ZERO } from "../code.ts";
import type { ShapeOf, Value } from "../shapes.ts";
import { cellsOf, elementOf, number } from "../values.ts";
import type { Body } from "./body.ts";
import { indexable, LARGEST_UNINDEXED } from "./storage.ts";

function badIndex(index: string, length: number): string {
  const fix = length === 0 ? "Give it elements." : `Give a whole number from 0 to ${length - 1}.`;
  return `the index ${index} is outside this array of length ${length}. ${fix}`;
}

function checkIndex(body: Body, index: Expression, length: number): void {
  const whole = binary("===", binary(">>>", index, ZERO), index);
  const valid = select(whole, binary("<", index, constant(length)), ZERO);
  body.when(not(valid), () => body.fail(badIndex("{0}", length), "number", index));
}

/**
 * The element at `index`, which can also be stored to when the array is writable.
 * With `trusted`, the index is known to be in bounds.
 */
export function elementAt(
  body: Body,
  value: Value,
  shape: ShapeOf<"array">,
  index: Expression,
  trusted = false,
): Value {
  const { length, element } = shape;
  const known = numberIn(index);
  if (known !== undefined) {
    if (!Number.isInteger(known) || known < 0 || known >= length) throw body.error(badIndex(`${known}`, length));
    body.charge("cells" in value ? element.size >> 4 : 0);
    return elementOf(value, element, Math.abs(known));
  }

  const array = indexable(body, value);
  const stride = element.size;
  if ("at" in array && !array.at.shift && stride > 0 && stride <= LARGEST_UNINDEXED) {
    // The usual case, which the IR checks by itself.
    const { region, offset: first } = array.at;
    const cells = { storage: region.storage, start: region.start + first, length: shape.size };
    const at = stride > 1 ? body.pinCode(index) : index;
    const site = body.site();
    const read = (offset: number): Expression => ({ kind: "element", array: cells, index: at, stride, offset, site });
    return { shape: element, cells: Array.from({ length: stride }, (_, offset) => read(offset)) };
  }

  const at = body.pinCode(index);
  if (!trusted) checkIndex(body, at, length);
  if (length === 0) return number(ZERO);
  if ("at" in array) {
    const step = stride === 1 ? at : binary("*", at, constant(stride));
    const shift = body.pinCode(array.at.shift ? binary("+", array.at.shift, step) : step);
    return { shape: element, at: { ...array.at, shift } };
  }
  const cells = cellsOf(array);
  const pick = (cell: number, from: number): Expression => {
    const here = cells[from * stride + cell];
    return from === length - 1 ? here : select(binary("===", at, constant(from)), here, pick(cell, from + 1));
  };
  return { shape: element, cells: Array.from({ length: stride }, (_, cell) => pick(cell, 0)) };
}
