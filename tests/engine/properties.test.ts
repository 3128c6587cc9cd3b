import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { OWN_COLOR, STYLES } from "../../src/engine/looks.ts";
import { FIELD_NAMES, FIELDS, Property } from "../../src/engine/properties.ts";
import { stepped } from "../support/arena.ts";
import { sandbox } from "./support.ts";

const OTHER = { number: 3, boolean: 1, tag: 3, style: 3, color: 3, edge: 1 };
const withBullet = (shot, game) => {
  const simulation = sandbox(game);
  const { bullets } = simulation.world;
  const parent = bullets.fireTracked({});
  return { simulation, bullets, parent, handle: bullets.fireTracked(shot) };
};

describe.each(Object.keys(Property))("%s", (name) => {
  const { type, initial, access } = FIELDS[name];
  const inShot = (value) => (type === "style" ? STYLES[value] : value);
  const base = name === "length" || name === "width" ? { length: 0 } : {};

  test("has its default, is given, written and restored, and is in the hash only when it differs", () => {
    const { simulation, bullets, handle, parent } = withBullet(base);
    const other = OTHER[type] ?? parent;
    const [usual, before] = [simulation.hash(), simulation.snapshot()];
    expect(bullets.get(handle, name)).toBe(initial);
    expect(withBullet({ ...base, [name]: inShot(initial) }).simulation.hash()).toBe(usual);

    bullets.set(handle, name, other);
    expect(bullets.get(handle, name)).toBe(other);
    expect(simulation.hash()).not.toBe(usual);
    const given = withBullet({ ...base, [name]: inShot(other) });
    expect(given.simulation.hash()).toBe(simulation.hash());

    const fresh = sandbox();
    fresh.restore(simulation.snapshot());
    expect(fresh.world.bullets.get(handle, name)).toBe(other);
    bullets.set(handle, name, initial);
    expect(simulation.hash()).toBe(usual);
    simulation.restore(before);
    expect(bullets.get(handle, name)).toBe(initial);
  });

  test(access === "tween" ? "is tweened, through a compaction" : "is not tweened", () => {
    const { simulation, bullets, handle, parent } = withBullet({ ...base, frozen: true });
    if (access !== "tween") {
      expect(() => bullets.tween(handle, name, 1, 4)).toThrow(/cannot be tweened/);
      return;
    }
    bullets.tween(handle, name, initial + 8, 4);
    bullets.vanish(parent);
    stepped(simulation, 2).core.compactor.squeezeAll();
    expect(bullets.get(handle, name)).toBe(initial + 2);
    stepped(simulation, 3);
    expect(bullets.get(handle, name)).toBe(initial + 8);
  });
});

test("the types for patterns and the manual's table have every field", () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const types = read("src/api/pattern.ts");
  const firstCells = read("docs/patterns.md")
    .match(/^\|[^|]*\|/gm)
    .join();
  expect(FIELD_NAMES.filter((name) => !new RegExp(`^  ${name}\\??: `, "m").test(types))).toEqual([]);
  expect(FIELD_NAMES.filter((name) => !firstCells.includes(`\`${name}\``))).toEqual([]);
});

test("names, own styles and own colours can be given and written", () => {
  const game = { load: () => ({ styles: { petal: { radius: 7 } } }) };
  const { simulation, bullets, handle } = withBullet({ x: 99, y: 99, style: "petal", color: "#12aBcd" }, game);
  expect([bullets.get(handle, "style"), bullets.get(handle, "color")]).toEqual([32, OWN_COLOR + 0x12abcd]);
  expect(simulation.inspector.bullet(handle).radius).toBe(7);
  for (const [name, value] of [
    ["color", "green"],
    ["style", "orb"],
    ["edge", "wrap"],
    ["frozen", true],
  ])
    bullets.set(handle, name, value);
  expect(simulation.inspector.bullet(handle)).toMatchObject({ color: 3, style: 8, edge: 4, frozen: 1, radius: 8 });
  expect(() => bullets.set(handle, "color", "gren")).toThrow('There is no color "gren". Did you mean "green"?');
  expect(() => bullets.set(handle, "style", 33)).toThrow(/style is 33. Give a name/);
});

test("friendly shots wear a bullet with health down, and pass through the others", () => {
  const { simulation, bullets, handle } = withBullet({ x: 100, y: 100, speed: 0, health: 5 });
  const plain = bullets.fireTracked({ x: 100, y: 130, speed: 0, sturdy: true });
  const shots = [2, 2, 2, 2].map((damage, i) =>
    bullets.fireTracked({ x: 100, y: 160 + 20 * i, angle: -90, speed: 20, damage, friendly: true }),
  );
  const log = [0, 1, 2, 3, 4, 5, 6].map(() => [
    bullets.get(stepped(simulation, 1) && handle, "health"),
    bullets.shotDown,
  ]);
  expect(log).toEqual([
    [5, 0],
    [5, 0],
    [5, 0],
    [3, 0],
    [1, 0],
    [0, 1],
    [0, 0],
  ]);
  expect([handle, plain, ...shots].map((each) => bullets.isAlive(each))).toEqual([
    false,
    true,
    false,
    false,
    false,
    true,
  ]);
  bullets.cancel();
  expect(bullets.isAlive(plain)).toBe(true);
  bullets.cancel(0, 0, Infinity, undefined, true);
  expect(bullets.isAlive(plain)).toBe(false);
});
