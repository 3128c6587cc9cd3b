import fc from "fast-check";
import { expect, test } from "vitest";
import { LOOK_SIZE_SHIFT, SIZE_OF_SCALE_ONE, SIZES_PER_DOUBLING } from "../../src/engine/looks.ts";
import { moveToSegment2, originToSegment2 } from "../../src/engine/math/distance.ts";
import { FIELD_NAMES, FIELDS, maskOf, SHOT_ARC, SHOT_COUNT, ShotField } from "../../src/engine/properties.ts";
import { followParent } from "./models/children.ts";
import { hasEnded } from "./models/cull.ts";
import { angleOf, heading, setValue, steerAndMove } from "./models/steer.ts";
import { runTimers } from "./models/timers.ts";
import { extendTrail, stretchesOf } from "./models/trails.ts";
import { stepTweens } from "./models/tweens.ts";
import { sandbox } from "./support.ts";

const SEEDED = { seed: 2026, numRuns: 25 };
const RADII = { dot: 2, ball: 4, bubble: 20 };
const NUMBERS = FIELD_NAMES.filter((name) => FIELDS[name].access === "tween" && name !== "width");

const real = (min, max) => fc.integer({ min: min * 997, max: max * 997 }).map((n) => Math.fround(n / 997));
const whole = (min, max) => fc.integer({ min, max });
const sometimes = (fields) =>
  fc.oneof({ weight: 2, arbitrary: fc.constant({}) }, { weight: 1, arbitrary: fc.record(fields) });
const shots = fc
  .tuple(
    fc.record({
      ...{ x: real(-120, 600), y: real(-120, 760), angle: real(-900, 900), speed: real(-4, 12) },
      style: fc.constantFrom(...Object.keys(RADII)),
    }),
    sometimes({ accel: real(-1, 1), turn: real(-90, 90), minSpeed: real(-5, 2), maxSpeed: real(2, 9) }),
    sometimes({ driftX: real(-2, 2), driftY: real(-2, 2), ax: real(-1, 1), ay: real(-1, 1) }),
    sometimes({ delay: whole(0, 4), warn: whole(0, 4), life: whole(0, 30) }),
    sometimes({ edge: fc.constantFrom("keep", "enter"), scale: real(-4, 4), frozen: fc.boolean() }),
    sometimes({ length: real(-400, 400) }),
    sometimes({ trail: whole(1, 9) }),
    sometimes({ parent: fc.nat(), orbit: fc.oneof(fc.constant(3), real(-200, 200)) }),
  )
  .map((parts) => Object.assign({}, ...parts));
const tweens = fc.record({
  ...{
    body: fc.nat(),
    run: whole(1, 40),
    name: fc.constantFrom("x", "y", "angle", "angle", "speed", "scale", "turn", "alpha"),
  },
  ...{ to: real(-3, 3), ticks: whole(1, 12), ease: fc.constantFrom("linear", "in", "out", "inOut") },
});
const ticks = fc.array(
  fc.record({ shots: fc.array(shots, { maxLength: 12 }), tweens: fc.array(tweens, { maxLength: 2 }) }),
  {
    minLength: 25,
    maxLength: 25,
  },
);

function modelOf(shot, parent, tick) {
  const { delay = 0, warn = 0, life = Infinity, trail = 0 } = shot;
  const body = { ...Object.fromEntries(NUMBERS.map((name) => [name, FIELDS[name].initial])), ...shot, parent, trail };
  setValue(body, "angle", shot.angle);
  return Object.assign(body, {
    ...{ alive: true, waiting: true, isLaser: "length" in shot, radius: RADII[shot.style], tweens: new Map() },
    ...{ firstTick: tick + 1 + delay, harmfulTick: tick + delay + warn, lastTick: tick + delay + warn + life },
    ...{ parentX: parent?.x, parentY: parent?.y, points: [], ticksOutside: 0 },
  });
}

const read = (body, name) => (name === "angle" ? angleOf(body) : body[name]);

/** Gives the same shots and tweens to a world and to the model. */
function give({ shots, tweens }, { bullets, tick }, bodies) {
  for (const shot of shots) {
    const parent = "parent" in shot ? bodies[shot.parent % bodies.length] : undefined;
    const handle = bullets.fireTracked({ ...shot, parent: parent?.handle });
    bodies.push(Object.assign(modelOf(shot, parent, tick), { handle }));
  }
  for (const { body: first, run, name, to: given, ticks, ease } of tweens) {
    const to = ["x", "y", "angle"].includes(name) ? 300 * given : given;
    for (const body of bodies.slice(first % bodies.length).slice(0, run)) {
      bullets.tween(body.handle, name, to, ticks, ease);
      body.tweens.set(name, { from: read(body, name), to, start: tick, ticks, ease });
    }
  }
}

function stepModel(bodies, tick) {
  for (const body of bodies) stepTweens(body, tick);
  for (const body of bodies) steerAndMove(body);
  for (const body of bodies) runTimers(body, tick);
  for (const body of bodies) followParent(body, tick);
  for (const body of bodies) extendTrail(body);
  for (const body of bodies) body.alive = !hasEnded(body, tick);
}

test("the kernels' sine and cosine are as good as float32 allows, and exact at right angles", () => {
  for (let degrees = -720; degrees <= 720; degrees += 0.375) {
    const [cos, sin] = heading(degrees);
    const radians = (degrees * Math.PI) / 180;
    expect(Math.hypot(cos - Math.cos(radians), sin - Math.sin(radians))).toBeLessThan(2e-7);
    if (degrees % 90 === 0) expect([Math.abs(cos), Math.abs(sin)].sort()).toEqual([0, 1]);
  }
});

test("steering, timers, tweens, children, trails and culling equal their scalar models bit for bit", () => {
  const seen = { ended: 0, stretches: 0 };
  fc.assert(
    fc.property(ticks, fc.constantFrom(0, 8, undefined), (plan, compactionBudget) => {
      const simulation = sandbox({}, {}, { compactionBudget });
      const { world, core } = simulation;
      let bodies = [];
      for (const given of plan) {
        give(given, world, bodies);
        stepModel(bodies, world.tick);
        simulation.step();
        expect(bodies.map(({ handle }) => world.bullets.isAlive(handle))).toEqual(bodies.map(({ alive }) => alive));
        seen.ended += bodies.filter(({ alive }) => !alive).length;
        bodies = bodies.filter(({ alive }) => alive);
        const trailOf = ({ handle }) => [
          ...core.lasers.capsules.subarray(0, 4 * core.lasers.outline(core.bodies.slotOf(handle))),
        ];
        const trailing = bodies.filter(({ isLaser }) => !isLaser);
        expect(trailing.map(trailOf).join("|")).toBe(trailing.map(stretchesOf).join("|"));
        seen.stretches += trailing.flatMap(stretchesOf).length;
        expect(bodies.map(({ handle }) => NUMBERS.map((name) => world.bullets.get(handle, name))).join("\n")).toBe(
          bodies.map((body) => NUMBERS.map((name) => read(body, name))).join("\n"),
        );
      }
    }),
    SEEDED,
  );
  expect(Math.min(seen.ended, seen.stretches)).toBeGreaterThan(500);
});

test("no broad test loses a hit: the player is touched when an exact test of every hazard says so", () => {
  let touched = 0;
  fc.assert(
    fc.property(shots, real(0, 480), real(0, 640), whole(-127, 127), (shot, x, y, moveX) => {
      const simulation = sandbox();
      const { player, bullets } = simulation.world;
      Object.assign(player, { hitRadius: 30, grazeRadius: 0 }).place(x, y);
      bullets.fire({ ...shot, x: x + shot.x / 5 - 50, y: y + shot.y / 5 - 60, parent: 0 });
      for (let tick = 0; tick < 20; tick++) {
        simulation.step({ moveX, moveY: 40, buttons: 0 });
        const { data, count } = simulation.inspector.hazards();
        const clearances = Array.from({ length: count }, (_, i) => {
          const [x0, y0, x1, y1, radius, isStill] = data.subarray(6 * i);
          const [fromX, fromY] = [player.x - player.dx, player.y - player.dy];
          const distance2 = isStill
            ? moveToSegment2(player.dx, player.dy, x0 - fromX, y0 - fromY, x1 - fromX, y1 - fromY)
            : originToSegment2(x0 - fromX, y0 - fromY, x1 - player.x, y1 - player.y);
          return Math.sqrt(distance2) - radius - player.hitRadius;
        });
        expect(player.touching).toBe(Math.min(...clearances) < 0 ? 1 : 0);
        touched += player.touching;
      }
    }),
    { ...SEEDED, numRuns: 150 },
  );
  expect(touched).toBeGreaterThan(300);
});

test("a ring or fan made by the kernels equals one made a bullet at a time", () => {
  const extra = fc.record(
    { offset: real(-50, 50), alpha: real(0, 1), count: whole(6, 70), arc: real(-400, 400) },
    { requiredKeys: ["count"] },
  );
  fc.assert(
    fc.property(shots, extra, ({ style, edge, parent, ...shot }, { count, arc, ...more }) => {
      const fields = Object.entries({ ...shot, ...more }).map(([name, value]) => [ShotField[name], Number(value)]);
      fields.push([SHOT_COUNT, count], ...(arc === undefined ? [] : [[SHOT_ARC, arc]]));
      const [crowd, singly] = [true, false].map((atOnce) => {
        const simulation = sandbox();
        const { spawner } = simulation.core;
        const [given, further] = maskOf(fields.map(([field]) => field));
        for (const [field, value] of fields) spawner.shot[field] = value;
        spawner.prepare(given, 1, 0, false, further);
        if (atOnce) spawner.fireAll(count);
        else for (let index = 0; index < count; index++) spawner.fireOne(index);
        return [0, 1, 2, 3].map(() => simulation.step() ?? simulation.hash());
      });
      expect(crowd).toEqual(singly);
    }),
    SEEDED,
  );
});

test("tweens scattered thinly over their pages are closed up, up to the very limit", () => {
  const simulation = sandbox({}, { capacity: 32_768 });
  const { bullets } = simulation.world;
  const handles = Array.from({ length: 32_768 }, () => bullets.fireTracked({ x: 9, y: 9, speed: 0 }));
  // Each round replaces all but one tween in 32 of those that the last round started.
  for (let round = 0; round < 6; round++) {
    for (const [i, handle] of handles.entries()) if (i % 32 >= round) bullets.tween(handle, "angle", i, 2 + round);
  }
  expect(() => bullets.tween(handles[0], "speed", 1, 5)).toThrow(/limit of 32768/);
  for (let tick = 0; tick < 8; tick++) simulation.step();
  expect(handles.map((handle) => bullets.get(handle, "angle"))).toEqual(handles.map((_, i) => i));
  bullets.tween(handles[0], "speed", 1, 5);
});

test("a scale is drawn at the nearest size that a look has", () => {
  const { kernels } = sandbox().core;
  for (const scale of [0, 1e-9, 0.07, 0.5, 1, -1.5, 2, 3.3, 97, 1e30]) {
    const size = Math.round(SIZE_OF_SCALE_ONE + SIZES_PER_DOUBLING * Math.log2(Math.abs(scale)));
    expect(kernels.sizeBits(scale) >> LOOK_SIZE_SHIFT).toBe(Math.max(0, Math.min(511, size)));
  }
});
