import fc from "fast-check";
import { expect, test } from "vitest";
import { arena } from "../../src/arena/arena.ts";
import { copyFrame, frameBytes, Header, ROW_SPRITES, viewFrame } from "../../src/engine/frame.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { HeldRows } from "../../src/render/held-rows.ts";
import { script } from "../script/pattern/support/run.ts";

const scenarioOf = (body) => ({ entry: "a.js", files: { "a.js": script(body) }, capacity: 8192 });

/** What a back end holds, and where it would draw each bullet. */
class ModelGpu {
  uploadedRows = 0;

  constructor(sprites) {
    this.held = new HeldRows(sprites);
    this.motion = new Float32Array(4 * sprites);
    this.looks = new Float32Array(sprites);
  }

  draw(frame, run) {
    const { rows } = frame;
    this.held.update(frame, run);
    for (let at = 0; at < this.held.changedLength; at += 2) {
      const [from, to] = this.held.changed.subarray(at);
      this.motion.set(rows.motion.subarray(4 * ROW_SPRITES * from, 4 * ROW_SPRITES * to), 4 * ROW_SPRITES * from);
      this.looks.set(rows.looks.subarray(ROW_SPRITES * from, ROW_SPRITES * to), ROW_SPRITES * from);
      this.uploadedRows += to - from;
    }
    const drawn = [];
    for (let sprite = 0; sprite < frame.header[Header.sprites]; sprite++) {
      if (this.looks[sprite] === 0 || frame.rows.gone[sprite >> 3] & (1 << (sprite & 7))) continue;
      const [x, y, dx, dy] = this.motion.subarray(4 * sprite);
      const age = this.held.ages[Math.floor(sprite / ROW_SPRITES)];
      drawn.push([x + age * dx, y + age * dy]);
    }
    return drawn;
  }
}

function farthestFromTruth(drawn, simulation) {
  const truth = [];
  simulation.inspector.forEachBullet((x, y) => truth.push([x, y]));
  expect(drawn.length).toBe(truth.length);
  return drawn.reduce((most, [x, y], at) => Math.max(most, Math.hypot(x - truth[at][0], y - truth[at][1])), 0);
}

const BUSY = `for (let wave = 0; ; wave++) {
  ring(700, { speed: 0.9 + (wave % 3), life: wave % 2 ? 25 : 500 });
  if (wave % 4 === 1) ring(5, { script: function* () { yield 17; self.angle += 90; yield 9; self.x += 30; } });
  yield 8;
}`;

test("every bullet is drawn within 0.1 px, whatever frames are dropped, sought, copied or lost", () => {
  const action = fc.record({
    kind: fc.constantFrom("step", "step", "step", "unseen", "save", "restore", "lose"),
    ticks: fc.integer({ min: 1, max: 12 }),
    frame: fc.nat(2),
  });
  const exact = fc.property(fc.array(action, { minLength: 25, maxLength: 25 }), fc.boolean(), (actions, copied) => {
    const simulation = createSimulation(arena, scenarioOf(BUSY), { frames: 3 });
    const { frames, frameLimits } = simulation;
    const pool = frames.map(() => viewFrame(new ArrayBuffer(frameBytes(frameLimits)), 0, frameLimits));
    const gpu = new ModelGpu(frameLimits.sprites);
    let snapshot = simulation.snapshot();
    for (const { kind, ticks, frame: index } of actions) {
      const frame = frames[copied ? 0 : index];
      for (let tick = 0; tick < ticks && (kind === "step" || kind === "unseen"); tick++) {
        simulation.step(undefined, kind === "step" ? frame : undefined);
      }
      if (kind === "save") snapshot = simulation.snapshot();
      if (kind === "restore") simulation.restore(snapshot);
      if (kind === "lose") {
        gpu.motion.fill(0);
        gpu.held.forget();
      }
      if (kind !== "step") simulation.publish(frame);
      if (copied) copyFrame(frame, pool[index], pool[index].rows.serials);
      expect(farthestFromTruth(gpu.draw(copied ? pool[index] : frame, 1), simulation)).toBeLessThan(0.1);
    }
  });
  fc.assert(exact, { seed: 1, numRuns: 10 });
});

test("rows that fly straight on are not uploaded again, unless the run is another", () => {
  const simulation = createSimulation(arena, scenarioOf("ring(8000, { speed: 0.5 });"), { frames: 1 });
  const [frame] = simulation.frames;
  const gpu = new ModelGpu(simulation.frameLimits.sprites);
  const rowsOver = (ticks, runAt) => {
    gpu.uploadedRows = 0;
    for (let tick = 0; tick < ticks; tick++) {
      simulation.step(undefined, frame);
      gpu.draw(frame, runAt(tick));
    }
    return gpu.uploadedRows;
  };
  rowsOver(3, () => 1);
  expect(rowsOver(10, () => 1)).toBeLessThanOrEqual(12);
  expect(rowsOver(10, (tick) => 2 + tick)).toBe(80);
  expect(rowsOver(2, () => undefined)).toBe(16);
});
