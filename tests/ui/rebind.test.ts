import fc from "fast-check";
import { expect, test } from "vitest";
import { ACTIONS, DEFAULT_BINDINGS } from "../../src/session/input/bindings.ts";
import { rebind } from "../../src/ui/settings/rebind.ts";

test("taking an action's only key gives it the one replaced", () => {
  expect(rebind(DEFAULT_BINDINGS, "fire", 0, "KeyX")).toMatchObject({ fire: ["KeyX", "Space"], bomb: ["KeyZ"] });
});

test("an action's only key cannot become another's spare", () => {
  expect(rebind(DEFAULT_BINDINGS, "bomb", 1, "Escape")).toBeUndefined();
});

test("whatever is rebound, every action keeps a key and no key does two things", () => {
  const key = fc.constantFrom(...Object.values(DEFAULT_BINDINGS).flat(), "KeyQ", "Enter");
  const changes = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(1), key), { minLength: 20 });
  const holds = fc.property(changes, (all) => {
    const bindings = all.reduce((before, change) => rebind(before, ...change) ?? before, DEFAULT_BINDINGS);
    const keys = Object.values(bindings).flat();
    expect(new Set(keys).size).toBe(keys.length);
    for (const action of ACTIONS) expect([1, 2]).toContain(bindings[action].length);
  });
  fc.assert(holds, { seed: 1 });
});
