import { expect, test } from "vitest";
import { stepped } from "../support/arena.ts";
import { sandbox } from "./support.ts";

test("rows keep their order and ids, and are closed up when the tick ends", () => {
  const simulation = sandbox({ tables: { things: { capacity: 5, columns: { size: "f64" } } } });
  const { things } = simulation.world.tables;
  for (let i = 0; i < 5; i++) things.size[things.add()] = i + 0.1;
  expect(things.add()).toBe(-1);
  const ids = [...things.id];
  for (const row of [3, 0]) things.remove(row);
  expect([things.count, things.rowOf(ids[0]), things.rowOf(ids[4])]).toEqual([5, -1, 4]);
  simulation.step();
  expect([...things.size.subarray(0, things.count)]).toEqual([1.1, 2.1, 4.1]);
  expect(ids.map((id) => things.rowOf(id))).toEqual([-1, 0, 1, -1, 2]);
  expect([things.size[things.add()], ids.includes(things.id[3])]).toEqual([0, false]);
});

test("a dead handle ignores writes and reads as the defaults, even once its id is in use again", () => {
  const simulation = sandbox();
  const { bullets } = simulation.world;
  const old = bullets.fireTracked({ x: 5, speed: 7 });
  bullets.vanish(old);
  expect([bullets.isAlive(old), bullets.get(old, "x")]).toEqual([false, 5]);
  simulation.step();
  const fresh = bullets.fireTracked({ x: 9 });
  bullets.set(old, "x", 100);
  expect(["x", "speed", "angle", "maxSpeed"].map((name) => bullets.get(old, name))).toEqual([0, 1, 90, 1000]);
  expect([bullets.get(fresh, "x"), bullets.isAlive(fresh), bullets.isAlive(123456)]).toEqual([9, true, false]);
});

test("the capacity counts live bullets, and further shots are dropped and counted", () => {
  const { bullets } = sandbox({}, { capacity: 3 }).world;
  const handles = Array.from({ length: 5 }, () => bullets.fireTracked({}));
  expect(handles.map((handle) => bullets.isAlive(handle))).toEqual([true, true, true, false, false]);
  bullets.vanish(handles[0]);
  bullets.fire({});
  expect([bullets.count, bullets.fired, bullets.dropped]).toEqual([3, 6, 2]);
  expect(() => sandbox({}, { capacity: 2_097_153 })).toThrow(/limit of 2097152/);
});

test("a wound-up angle stays precise and is never wrapped", () => {
  const simulation = sandbox();
  const { bullets } = simulation.world;
  const handle = bullets.fireTracked({ angle: 1e9 + 0.25, turn: 100.125, speed: 0 });
  stepped(simulation, 1001);
  expect(bullets.get(handle, "angle")).toBe(1e9 + 0.25 + 100_125);
});

test("diagonals are no faster, focus halves the speed, and the player stays in the field", () => {
  const simulation = sandbox();
  const { player } = simulation.world;
  simulation.step({ moveX: 127, moveY: -127, buttons: 0 });
  expect(Math.hypot(player.dx, player.dy)).toBeCloseTo(5, 9);
  simulation.step({ moveX: -127, moveY: 0, buttons: 2 });
  expect(player.dx).toBeCloseTo(-2.5, 9);
  stepped(simulation, 200, { moveX: -127, moveY: 127, buttons: 0 });
  expect([player.x, player.y]).toEqual([0, 640]);
});

test("a game's mistakes are refused with the fix", () => {
  const { world } = sandbox({ globals: { lives: 3 } });
  expect(() => world.bullets.fire({ style: "rcie" })).toThrow('Did you mean "rice"?');
  expect(() => world.bullets.fire({ speed: 1e39 })).toThrow(/speed is 1e\+39.*float32/);
  expect(() => world.bullets.fire({ x: Number.NaN })).toThrow(/x is NaN/);
  expect(() => Object.assign(world.globals, { lifes: 2 })).toThrow(TypeError);
  expect(() => world.advance()).toThrow(/once in each `step`/);
  expect(() => sandbox({ tables: { things: { capacity: 1, columns: { count: "i32" } } } })).toThrow(
    /already has a "count"/,
  );
});
