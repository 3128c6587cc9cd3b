import { expect, test } from "vitest";
import { OddPad } from "../../src/session/input/odd-pad.ts";

const HAT_AT_REST = 9 / 7;

function device() {
  const pad = new OddPad();
  let now = 0;
  return ({ x = 0, y = 0, hat = HAT_AT_REST, down = [] }, afterMs = 16) => {
    now += afterMs;
    const buttons = Array.from({ length: 14 }, (_, button) => ({ pressed: down.includes(button) }));
    const read = pad.read({ axes: [x, y, -1, -1, 0, 0, 0, 0, 0, hat], buttons }, now);
    return { axes: read.axes, down: read.buttons.flatMap(({ pressed }, button) => (pressed ? [button] : [])) };
  };
}

test("a pedal never steers, at rest or pressed through its middle, and the wheel beside it does", () => {
  const read = device();
  for (const y of [-1, -0.5, 0, 0.5, 1, 0, -1]) expect(read({ y }).axes).toEqual([0, 0]);
  expect(read({ x: 0.8, y: -1 }).axes).toEqual([0.8, 0]);
});

test("a stick that was held as the pad woke works once it has been let go", () => {
  const read = device();
  expect(read({ x: -1 }).axes).toEqual([0, 0]);
  read({});
  read({}, 400);
  expect(read({ x: -1 }).axes).toEqual([-1, 0]);
});

test("the hat is the D-pad, and the buttons with the D-pad's numbers are not", () => {
  const read = device();
  expect(read({}).down).toEqual([]);
  const clockwise = Array.from({ length: 8 }, (_, i) => read({ hat: -1 + (2 * i) / 7 }).down);
  expect(clockwise).toEqual([[12], [12, 15], [15], [13, 15], [13], [13, 14], [14], [12, 14]]);
  expect(read({ down: [0, 13] }).down).toEqual([0]);
});

test("an axis 9 that is no hat, and a switch that is always on, press nothing", () => {
  const read = device();
  for (const hat of [-1, 0, 1]) expect(read({ hat, down: [1, 12] }).down).toEqual([]);
});
