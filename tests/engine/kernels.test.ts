import fc from "fast-check";
import { expect, test } from "vitest";
import { Core } from "../../src/engine/core.ts";
import * as K from "../../src/engine/kernels/layout.ts";
import { Property } from "../../src/engine/properties.ts";
import { Int, Real } from "../../src/engine/state/counters.ts";
import { FIRST_SLOT } from "../../src/engine/state/store.ts";
import { heading, published, sweep, tweened } from "./scalar-model.ts";

const SEEDED = { seed: 2026, numRuns: 100 };
const newCore = () => new Core({ id: "bare", version: 1, step() {} }, { capacity: 4096 }, {}, { frames: 1 });
const core = newCore();
const { store, kernels } = core;

const FLOATS = {
  ...Object.fromEntries(Object.entries(Property).slice(0, 13)),
  windings: K.WINDINGS,
  dx: K.DX,
  dy: K.DY,
};
const INTS = { meta: K.META, due: K.DUE, id: K.ID, owner: K.OWNER, mark: K.MARK };

const real = (min, max) => fc.integer({ min: min * 997, max: max * 997 }).map((n) => Math.fround(n / 997));
const orZero = (value) => fc.oneof(fc.constant(0), value);
const sometimes = (flag, oneIn) => fc.nat(oneIn - 1).map((n) => (n === 0 ? flag : 0));
const FLAGS = [K.CURVED, K.DRIFTING, K.WAITING, K.FROZEN, K.GHOST, K.FRIENDLY, K.HIT, K.GRAZED, K.TRACKED];
const meta = fc
  .tuple(
    fc.nat(9),
    ...FLAGS.map((flag) => sometimes(flag, 7)),
    sometimes(K.EXTRA | K.TRACKED, 8),
    sometimes(K.UNLISTED | K.EXTRA | K.TRACKED, 12),
    sometimes(K.RIGGED | K.EXTRA | K.TRACKED, 20),
  )
  .map((parts) => parts.reduce((all, part) => all | part, K.ALIVE | K.STALE));
const body = fc.record({
  meta: fc.oneof({ weight: 5, arbitrary: meta }, { weight: 1, arbitrary: fc.constant(0) }),
  x: fc.oneof(real(-70, 550), real(220, 260)),
  y: fc.oneof(real(-70, 710), real(300, 340)),
  angle: real(-720, 720),
  speed: orZero(real(-9, 45)),
  accel: orZero(real(-1, 1)),
  turn: orZero(real(-200, 200)),
  minSpeed: real(-5, 2),
  maxSpeed: real(0, 9),
  ...{ driftX: real(-2, 2), driftY: real(-2, 2), ax: real(-1, 1), ay: real(-1, 1), scale: real(-3, 3) },
  ...{ windings: fc.nat(3), dx: fc.constant(0), dy: fc.constant(0), due: fc.nat(9), owner: fc.nat(), mark: fc.nat() },
});
const bodies = (maxLength) =>
  fc
    .array(body, { minLength: 4, maxLength, size: "max" })
    .map((list) => list.slice(0, list.length & ~3).map((each, id) => ({ ...each, id })));

function put(list) {
  for (const [index, each] of list.entries()) {
    for (const [name, column] of Object.entries(FLOATS))
      store.floatColumns[column * store.columnStride + FIRST_SLOT + index] = each[name];
    for (const [name, column] of Object.entries(INTS))
      store.intColumns[column * store.columnStride + FIRST_SLOT + index] = each[name];
  }
}

function get(index) {
  const at = (column) => column * store.columnStride + FIRST_SLOT + index;
  return Object.fromEntries([
    ...Object.entries(FLOATS).map(([name, column]) => [name, store.floatColumns[at(column)]]),
    ...Object.entries(INTS).map(([name, column]) => [name, store.intColumns[at(column)]]),
  ]);
}

/** What a body means: nothing for a hole, and only the columns that its flags put in use. The sign of a zero move is free. */
function meaning(each) {
  if (each.meta === 0) return "hole";
  const { accel, turn, minSpeed, maxSpeed, driftX, driftY, ax, ay, id, due, dx, dy, ...always } = each;
  return JSON.stringify([
    Object.entries({ ...always, dx, dy }).sort(),
    each.meta & K.CURVED && [accel, turn, minSpeed, maxSpeed],
    each.meta & K.DRIFTING && [driftX, driftY, ax, ay],
    each.meta & K.TRACKED && id,
    each.meta & K.EXTRA && due,
  ]);
}

function expectFrameToShow(model) {
  const { motion, looks } = core.frames[0];
  const shown = (values) => (values[4] === 0 ? "nothing" : JSON.stringify(values));
  expect(model.map((_, i) => shown([...motion.subarray(4 * i, 4 * i + 4), looks[i]]))).toEqual(
    model.map((each) => shown(published(each))),
  );
}

test("the kernels' sine and cosine are as good as float32 allows, and exact at right angles", () => {
  for (let degrees = -720; degrees <= 720; degrees += 0.375) {
    const [cos, sin] = heading(degrees);
    expect(
      Math.hypot(cos - Math.cos((degrees * Math.PI) / 180), sin - Math.sin((degrees * Math.PI) / 180)),
    ).toBeLessThan(2e-7);
    if (degrees % 90 === 0) expect([Math.abs(cos), Math.abs(sin)].sort()).toEqual([0, 1]);
  }
});

test("the fused pass and publishing equal their scalar models bit for bit", () => {
  const seen = { hits: 0, grazes: 0, culled: 0, listed: 0 };
  const move = fc.record({ dx: fc.integer({ min: -5, max: 5 }), dy: fc.integer({ min: -5, max: 5 }) });
  fc.assert(
    fc.property(bodies(40), move, fc.boolean(), fc.boolean(), (list, { dx, dy }, publishing, edgesMatter) => {
      const model = structuredClone(list);
      const player = { x: 240, y: 320, dx, dy, hitRadius: 2.5, grazeRadius: 24 };
      const { motion, looks } = core.frames[0];
      const { parameters } = store;
      const range = [FIRST_SLOT, FIRST_SLOT + list.length];
      put(list);
      core.player.place(player.x - dx, player.y - dy);
      Object.assign(core.player, { x: player.x, y: player.y, hitRadius: 2.5, grazeRadius: 24 });
      store.reals[Real.largestRadius] = 60;
      for (let tick = 0; tick < 4; tick++) {
        core.player.beginCollision();
        parameters[K.P_TICK] = tick;
        parameters[K.P_EDGES_MATTER] = edgesMatter ? -1 : 0;
        parameters[K.P_LISTED] = parameters[K.P_CULLED] = 0;
        if (publishing) {
          kernels.sweep(...range, motion.byteOffset, looks.byteOffset);
        } else {
          kernels.sweep(...range, 0, 0);
          kernels.publish(...range, motion.byteOffset, looks.byteOffset);
        }
        const totals = sweep(model, { player, width: 480, height: 640, margin: 64, tick, edgesMatter });
        expect(model.map((_, index) => meaning(get(index)))).toEqual(model.map(meaning));
        expect({
          ...{
            hits: parameters[K.P_HITS],
            grazes: parameters[K.P_GRAZES],
            touching: parameters[K.P_TOUCHING],
            culled: parameters[K.P_CULLED],
          },
          listed: [...store.list.subarray(0, parameters[K.P_LISTED])].map((slot) => slot - FIRST_SLOT),
        }).toEqual(totals);
        expectFrameToShow(model);
        for (const name of Object.keys(seen)) seen[name] += totals[name].length ?? totals[name];
      }
    }),
    SEEDED,
  );
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(20);
});

test("compaction equals filtering out the holes, in stretches of any length", () => {
  fc.assert(
    fc.property(bodies(1200), fc.integer({ min: 1, max: 400 }), (list, groups) => {
      put(list);
      const end = FIRST_SLOT + list.length;
      let written = FIRST_SLOT;
      for (let read = FIRST_SLOT; read < end; read += 4 * groups)
        written = kernels.compact(read, Math.min(end, read + 4 * groups), written);
      const kept = list.filter((each) => each.meta !== 0);
      expect(written).toBe(FIRST_SLOT + kept.length);
      expect(list.map((_, index) => meaning(get(index)))).toEqual(
        list.map((_, index) => (kept[index] ? meaning(kept[index]) : "hole")),
      );
      const moved = kept
        .map((each, index) => [each, index])
        .filter(([each, index]) => each.meta & K.TRACKED && each.id !== index);
      expect(moved.map(([each]) => store.slotOfId[each.id])).toEqual(moved.map(([, index]) => FIRST_SLOT + index));
    }),
    { ...SEEDED, numRuns: 8 },
  );
});

test("listing by flags equals filtering", () => {
  fc.assert(
    fc.property(bodies(60), fc.constantFrom(...FLAGS), (list, flag) => {
      put(list);
      store.parameters[K.P_LISTED] = 0;
      kernels.listFlagged(FIRST_SLOT, FIRST_SLOT + list.length, K.ALIVE | flag);
      const expected = list.flatMap((each, index) => (each.meta & flag ? [FIRST_SLOT + index] : []));
      expect([...store.list.subarray(0, store.parameters[K.P_LISTED])]).toEqual(expected);
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test("the tween kernel equals its scalar model", () => {
  const tween = fc.record({
    property: fc.nat(12),
    from: real(-350, 350),
    to: real(-350, 350),
    ticks: fc.integer({ min: 1, max: 9 }),
    ease: fc.nat(3),
  });
  fc.assert(
    fc.property(fc.array(tween, { minLength: 1 }), (list) => {
      const { spawner, access, tweens, store } = newCore();
      const slots = list.map(({ property, from, to, ticks, ease }) => {
        spawner.prepare(0, 0, 0, false);
        const slot = spawner.fireOne(0);
        access.set(slot, property, from);
        tweens.value[0] = to;
        tweens.start(slot, property, 0, ticks, ease, 0);
        return slot;
      });
      for (let tick = 1; tick <= 10; tick++) {
        store.parameters[K.P_TICK] = store.ints[Int.tick] = tick;
        tweens.step();
        expect(list.map(({ property }, i) => access.get(slots[i], property))).toEqual(
          list.map((each) => Math.fround(tweened(each, tick))),
        );
      }
      expect(store.ints[Int.tweens]).toBe(0);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});
