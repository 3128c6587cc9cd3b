import fc from "fast-check";
import { expect, test } from "vitest";
import { Header, ROW_SPRITES, Shape } from "../../src/engine/frame.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { stepped } from "../support/arena.ts";
import { chaos, sandbox } from "./support.ts";

/** Chaos, after rows of bullets that only fly straight, some of which leave and some of which are changed. */
const mostlyStraight = {
  ...chaos,
  step(world, input) {
    const { bullets, tick } = world;
    for (let i = 0; tick === 0 && i < 4000; i++)
      bullets.fire({ x: 240, y: 50, angle: i, speed: i < 2500 ? 0.11 : 1.3 });
    chaos.step(world, input);
    const found = tick % 29 === 0 && world.scenario.options.find(tick);
    if (found) bullets.set(found.handle, tick % 2 ? "color" : "x", 3);
  },
};

/** What a renderer holds: each row as it was when its serial last changed. */
class Display {
  rows = [];
  uploads = 0;

  show({ header, rows }) {
    const sprites = [];
    for (let sprite = 0; sprite < header[Header.sprites]; sprite++) {
      const row = Math.floor(sprite / ROW_SPRITES);
      if (this.rows[row]?.serial !== rows.serials[row]) this.upload(rows, row);
      const { motion, looks, stamp } = this.rows[row];
      const at = sprite % ROW_SPRITES;
      if (!(looks[at] & 31) || rows.gone[sprite >> 3] & (1 << (sprite & 7))) continue;
      const age = header[Header.tick] - stamp;
      sprites.push([
        motion[4 * at] + age * motion[4 * at + 2],
        motion[4 * at + 1] + age * motion[4 * at + 3],
        looks[at],
      ]);
    }
    return sprites;
  }

  upload({ motion, looks, serials, stamps }, row) {
    const [from, to] = [row * ROW_SPRITES, (row + 1) * ROW_SPRITES];
    this.rows[row] = {
      serial: serials[row],
      stamp: stamps[row],
      motion: motion.slice(4 * from, 4 * to),
      looks: looks.slice(from, to),
    };
    this.uploads++;
  }
}

function wholeSprites({ header, motion, looks }) {
  const sprites = [];
  for (let i = 0; i < header[Header.sprites]; i++)
    if (looks[i] & 31) sprites.push([motion[4 * i], motion[4 * i + 1], looks[i]]);
  return sprites;
}

function create(seed) {
  const options = Object.defineProperty({}, "find", {
    value: (tick) => simulation.inspector.bulletAt(240, 50 + tick / 9, 3),
  });
  const simulation = createSimulation(mostlyStraight, { seed, capacity: 6000, options }, { frames: 3 });
  return simulation;
}

test("rows that are not written again draw the exact picture, whatever frames are dropped, skipped or rewound", () => {
  const moves = fc.array(fc.constantFrom("show", "show", "show", "drop", "skip", "rewind", "keep"), {
    minLength: 150,
    maxLength: 150,
  });
  fc.assert(
    fc.property(fc.nat(), moves, (seed, plan) => {
      const [simulation, truth] = [create(seed), create(seed)];
      const display = new Display();
      let kept = [simulation.snapshot(), truth.snapshot()];
      for (const [turn, move] of plan.entries()) {
        const frame = simulation.frames[(turn + (turn >> 3)) % 3];
        if (move === "keep") kept = [simulation.snapshot(), truth.snapshot()];
        if (move === "rewind" && turn % 4 === 0) {
          simulation.restore(kept[0]);
          truth.restore(kept[1]);
          simulation.publish(frame);
        } else {
          simulation.step(undefined, move === "skip" ? undefined : frame);
          truth.step();
        }
        if (move === "skip" || move === "drop") continue;
        truth.publish(truth.frames[0]);
        const [drawn, expected] = [display.show(frame), wholeSprites(truth.frames[0])];
        expect(drawn.length).toBe(expected.length);
        const wrong = drawn.filter(
          ([x, y, look], i) => look !== expected[i][2] || !(Math.hypot(x - expected[i][0], y - expected[i][1]) < 0.02),
        );
        expect(wrong).toEqual([]);
      }
    }),
    { seed: 3, numRuns: 3 },
  );
});

test("straight bullets are sent about once, however many of them leave", () => {
  const simulation = sandbox({}, { capacity: 100_000 }, { frames: 3, compactionBudget: 0 });
  for (let i = 0; i < 10 * ROW_SPRITES; i++) simulation.world.bullets.fire({ x: 240, y: 320, angle: i, speed: 4 });
  const display = new Display();
  for (let tick = 0; tick < 90; tick++) {
    simulation.step(undefined, simulation.frames[tick % 3]);
    expect(display.show(simulation.frames[tick % 3]).length).toBe(simulation.world.bullets.count);
  }
  expect(simulation.world.bullets.count).toBeLessThan(8 * ROW_SPRITES);
  expect(display.uploads).toBeLessThanOrEqual(3 * 10);
});

test("`motion` and `looks` give every bullet to the bit, at the first read and in arrays that were kept", () => {
  const simulation = sandbox({}, {}, { frames: 2 });
  const [frame] = simulation.frames;
  for (let i = 0; i < 3000; i++) simulation.world.bullets.fire({ x: 240, y: 320, angle: i, speed: 4.7 });
  const simulated = () => {
    const places = [];
    simulation.inspector.forEachBullet((x, y) => places.push([x, y]));
    return places;
  };
  for (let tick = 0; tick < 70; tick++) simulation.step(undefined, frame);
  const then = simulated();
  simulation.step(undefined, simulation.frames[1]);
  const kept = { header: frame.header, motion: frame.motion, looks: frame.looks };
  expect(wholeSprites(kept).map(([x, y]) => [x, y])).toEqual(then);
  for (let tick = 0; tick < 9; tick++) simulation.step(undefined, frame);
  expect(wholeSprites(kept).map(([x, y]) => [x, y])).toEqual(simulated());
  expect(simulated().length).toBeLessThan(then.length);
});

test("a write after advance() is in that tick's frame", () => {
  const game = {
    globals: { handle: 0 },
    init: (world) => Object.assign(world.globals, { handle: world.bullets.fireTracked({ x: 10, y: 10 }) }),
    step(world) {
      const { bullets, globals, tick } = world;
      world.advance();
      bullets.set(globals.handle, "x", 100 + tick);
      bullets.set(globals.handle, "color", tick % 9);
    },
  };
  const simulation = sandbox(game, {}, { frames: 1 });
  for (let tick = 0; tick < 5; tick++) {
    simulation.step(undefined, simulation.frames[0]);
    expect(new Display().show(simulation.frames[0]).map(([x, , look]) => [x, (look >> 5) & 15])).toEqual([
      [100 + tick, tick],
    ]);
  }
});

test("the default world holds and draws 16,384 lasers and 131,072 points of trails, and no more", () => {
  const simulation = sandbox({}, { capacity: undefined }, { frames: 1 });
  const { bullets } = simulation.world;
  for (let i = 0; i < 16_384; i++) bullets.fire({ x: 9, y: 9, speed: 0, length: 5 });
  for (let i = 0; i < 32_768; i++) bullets.fire({ x: 99, y: 9, trail: 4 });
  expect(() => bullets.fire({ length: 5 })).toThrow(/limit of 16384/);
  expect(() => bullets.fire({ trail: 1 })).toThrow(/limit of 131072 points/);
  stepped(simulation, 5).publish(simulation.frames[0]);
  const { header, quads } = simulation.frames[0];
  expect(header[Header.lasersTo] - header[Header.lasersFrom]).toBeGreaterThanOrEqual(16_384 + 3 * 32_768);
  expect(quads[12 * (header[Header.lasersTo] - 1) + 7]).toBe(Shape.laser);
});
