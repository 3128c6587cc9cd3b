import { describe, expect, test } from "vitest";
import { stepped } from "../support/arena.ts";
import { sandbox } from "./support.ts";

const circles = { tables: { foes: { capacity: 4, columns: { x: "f32", y: "f32", radius: "f32" } } } };

describe.each([
  ["the first rules", 1, false],
  ["new runs", undefined, true],
])("under %s", (_, rules, corrected) => {
  const after = (ticks, shot) => {
    const simulation = sandbox({}, { rules });
    simulation.world.bullets.fire(shot);
    return stepped(simulation, ticks).world;
  };

  test(`a laser from outside the field ${corrected ? "stays and hits" : "is removed"}`, () => {
    const { bullets } = after(3, { x: -200, y: 560, angle: 0, speed: 0, length: 900 });
    expect(bullets.count).toBe(Number(corrected));
    expect(after(3, { x: -200, y: 560, angle: 180, speed: 0, length: 900 }).bullets.count).toBe(0);
  });

  test(`a huge bullet ${corrected ? "stays while it shows" : "is removed by its centre"}`, () => {
    const huge = { x: 0, y: 99, angle: 180, speed: 10, style: "bubble", scale: 5 };
    expect([after(20, huge).bullets.count, after(22, huge).bullets.count]).toEqual([Number(corrected), 0]);
  });

  test(`a teleported trail ${corrected ? "has a gap" : "crosses the field"}`, () => {
    const simulation = sandbox({}, { rules });
    const handle = simulation.world.bullets.fireTracked({ x: 20, y: 560, speed: 0, trail: 8 });
    stepped(simulation, 3).world.bullets.set(handle, "x", 460);
    expect(stepped(simulation, 3).world.player.hits).toBe(corrected ? 0 : 1);
  });

  test(`a friendly laser hits ${corrected ? "along its beam, the nearest first" : "only at its origin"}`, () => {
    const { bullets, tables, space } = sandbox(circles, { rules }).world;
    for (const [x, y] of [
      [100, 50],
      [100, 400],
      [130, 200],
      [108, 200],
    ]) {
      const row = tables.foes.add();
      [tables.foes.x[row], tables.foes.y[row], tables.foes.radius[row]] = [x, y, 5];
    }
    bullets.fire({ x: 100, y: 400, angle: -90, length: 380, friendly: true });
    bullets.fire({ x: 130, y: 200, friendly: true });
    space.insert(tables.foes);
    expect([...space.contactRow.subarray(0, space.hitShots())]).toEqual(corrected ? [1, 3, 0, 2] : [1, 2]);
  });
});

test("a shot can enter from afar, even after a delay, and is culled on its way out", () => {
  const simulation = sandbox();
  simulation.world.bullets.fire({ x: -500, y: 99, angle: 0, speed: 50, edge: "enter", delay: 2 });
  expect([stepped(simulation, 23).world.bullets.count, stepped(simulation, 1).world.bullets.count]).toEqual([1, 0]);
});

test("rules from the future are refused", () => {
  expect(() => sandbox({}, { rules: 99 })).toThrow(/rules 99.*Update Hailstorm/);
});
