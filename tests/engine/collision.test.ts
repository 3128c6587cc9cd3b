import { describe, expect, test } from "vitest";
import { Header, QUAD_FLOATS, Quad } from "../../src/engine/frame.ts";
import { EDGES } from "../../src/engine/properties.ts";
import { stepped } from "../support/arena.ts";
import { sandbox } from "./support.ts";

const simulation = sandbox({}, {}, { frames: 1 });
const { bullets, player } = simulation.world;
const empty = simulation.snapshot();
const RIGHT = { moveX: 127, moveY: 0, buttons: 0 };

/** The player starts at (240, 560), with hit radius 2.5 and graze radius 24. */
function after(ticks, shot, input = undefined) {
  simulation.restore(empty);
  bullets.fire(shot);
  stepped(simulation, ticks, input);
  return { hits: player.hits, grazes: player.grazes };
}

describe("timed bullets beyond the field's edge", () => {
  const outside = { x: -3, y: 300, speed: 1, style: "dot", life: 40 };

  test("they still hit a player at the edge", () => {
    simulation.restore(empty);
    player.place(0, 320);
    bullets.fire(outside);
    stepped(simulation, 30);
    expect(player.hits).toBe(1);
  });

  test("they end with their life, or at the margin", () => {
    const countsAround = (ticks, shot) => {
      after(ticks, shot);
      return [bullets.count, stepped(simulation, 1).world.bullets.count];
    };
    expect(countsAround(40, outside)).toEqual([1, 0]);
    expect(countsAround(7, { ...outside, angle: 180, speed: 10 })).toEqual([1, 0]);
  });

  test("the first one that is told to bounce does, though it is already outside", () => {
    simulation.restore(empty);
    const handle = bullets.fireTracked({ ...outside, angle: 180 });
    stepped(simulation, 5);
    bullets.set(handle, "edge", EDGES.indexOf("bounce"));
    stepped(simulation, 1);
    expect(bullets.get(handle, "x")).toBe(8);
  });
});

describe("bullets", () => {
  test("a radius-2 bullet at 40 px a tick hits from every offset and direction, once", () => {
    for (let angle = 0; angle < 360; angle += 45) {
      for (let offset = 0; offset < 40; offset += 0.5) {
        expect(after(5, { x: 240, y: 560, angle, offset: -70 - offset, speed: 40, style: "dot" })).toEqual({
          hits: 1,
          grazes: 1,
        });
      }
    }
  });

  test.each([
    [4.4, 1, 1],
    [4.6, 0, 1],
    [25.9, 0, 1],
    [26.1, 0, 0],
  ])("passing %d px to the side gives %d hits and %d grazes", (side, hits, grazes) => {
    for (const extras of [{}, { life: 99, trail: 1 }]) {
      expect(after(30, { x: 240 + side, y: 13, speed: 40, style: "dot", ...extras })).toEqual({ hits, grazes });
    }
  });

  test("one that crosses the player and leaves the field in the same tick still hits, and is a hazard", () => {
    expect(after(2, { x: 240, y: 100, speed: 900 }).hits).toBe(1);
    expect(bullets.count).toBe(0);
    const { data, count } = simulation.inspector.hazards();
    expect([...data.subarray(0, 6 * count)]).toEqual([240, 100, 240, 1000, 4, 0]);
  });

  test("the player's own move is swept", () => {
    simulation.restore(empty);
    bullets.fire({ x: 242.5, y: 562.4, speed: 0, style: "dot", scale: 0 });
    expect(stepped(simulation, 1, RIGHT).world.player.hits).toBe(1);
  });

  test("a bounce is swept on both sides of the wall, and a wrap does not sweep the field", () => {
    expect(after(2, { x: 240, y: 600, speed: 150, edge: "bounce" }).hits).toBe(1);
    expect(after(2, { x: 240, y: 5, angle: -90, speed: 10, edge: "wrap" }).hits).toBe(0);
  });

  test("a tweened position is swept, and an assigned one jumps", () => {
    for (const ticks of [1, 0]) {
      simulation.restore(empty);
      const handle = bullets.fireTracked({ x: 100, y: 560, speed: 0 });
      stepped(simulation, 1);
      bullets.tween(handle, "x", 400, ticks);
      expect(stepped(simulation, 3).world.player.hits).toBe(ticks);
    }
  });

  test("scale sets the hit radius; invisible and friendly shots never hit", () => {
    expect(after(1, { x: 240, y: 500, speed: 0, style: "bubble", scale: 2.9 }).hits).toBe(1);
    expect(after(1, { x: 240, y: 500, speed: 0, style: "bubble", scale: 2.8 }).hits).toBe(0);
    expect(after(3, { x: 240, y: 560, speed: 0, style: "none" })).toEqual({ hits: 0, grazes: 0 });
    expect(after(3, { x: 240, y: 560, speed: 0, friendly: true })).toEqual({ hits: 0, grazes: 0 });
  });

  test("it is harmless for its delay and its warning", () => {
    const shot = { x: 240, y: 560, speed: 0, delay: 3, warn: 4 };
    expect(after(7, shot).hits).toBe(0);
    expect(after(8, shot).hits).toBe(1);
    expect(player.touching).toBe(1);
    expect(bullets.get(player.touchedBy, "y")).toBe(560);
  });
});

describe("lasers", () => {
  const beam = { y: 100, angle: 90, speed: 0, length: 800, width: 20 };

  test("a straight one hits and grazes along its width and length", () => {
    expect(after(2, { ...beam, x: 252.4 })).toEqual({ hits: 1, grazes: 1 });
    expect(after(2, { ...beam, x: 252.6 })).toEqual({ hits: 0, grazes: 1 });
    expect(after(2, { ...beam, x: 274.1 })).toEqual({ hits: 0, grazes: 0 });
    expect(after(2, { ...beam, x: 240, length: 447.6 }).hits).toBe(1);
    expect(after(2, { ...beam, x: 240, length: 447.4 }).hits).toBe(0);
  });

  test("one that swings past within a tick hits", () => {
    expect(after(2, { ...beam, x: 240, width: 4, angle: 80, turn: 23 }).hits).toBe(1);
  });

  test("it is drawn as the capsule that collides, and as a warning until then", () => {
    const drawn = () => {
      const { quads, header, looks } = simulation.frames[0];
      simulation.publish(simulation.frames[0]);
      expect([header[Header.lasersTo] - header[Header.lasersFrom], looks[0]]).toEqual([1, 0]);
      const quad = quads.subarray(QUAD_FLOATS * header[Header.lasersFrom]);
      return [quad[Quad.x], quad[Quad.y], quad[Quad.halfLength], quad[Quad.halfWidth], quad[Quad.detail] % 2];
    };
    expect(after(5, { ...beam, x: 240, warn: 5 }).hits).toBe(0);
    expect(drawn()).toEqual([240, 500, 410, 10, 1]);
    expect(stepped(simulation, 1).world.player.hits).toBe(1);
    expect(drawn()).toEqual([240, 500, 410, 10, 0]);
  });

  test("a curvy one hits with its tail, for just as long as the tail is there", () => {
    // The head passes x = 300 long before the player, moving right, gets there in tick 11.
    const shot = { x: 300, y: 540, speed: 10, style: "dot" };
    expect(after(14, shot, RIGHT).hits).toBe(0);
    expect(after(14, { ...shot, trail: 7 }, RIGHT).hits).toBe(0);
    expect(after(14, { ...shot, trail: 12 }, RIGHT).hits).toBe(1);
  });

  test.each([0, 90, 180, 270])("the tail alone of a large one at %d° grazes a player who comes near", (angle) => {
    const [cos, sin] = [Math.cos, Math.sin].map((part) => Math.round(part((angle * Math.PI) / 180)));
    // Its radius is 20, and it passes `side` px from where the player, who crosses 50 px towards it, stops.
    const grazesAt = (side) => {
      const start = { x: 240 - (50 + side) * sin - 20 * cos, y: 300 + (50 + side) * cos - 20 * sin };
      simulation.restore(empty);
      player.place(240, 300);
      bullets.fire({ ...start, angle, speed: 15, style: "dot", scale: 10, trail: 40 });
      stepped(simulation, 10, { moveX: -127 * sin, moveY: 127 * cos, buttons: 0 });
      return player.grazes;
    };
    expect([43.9, 44.1].map(grazesAt)).toEqual([1, 0]);
  });

  test("a trail is not joined across a wrap", () => {
    expect(after(6, { x: 470, y: 560, angle: 0, speed: 6, trail: 20, edge: "wrap" }).hits).toBe(0);
  });
});
