import fc from "fast-check";
import { expect, test } from "vitest";
import { createSimulation } from "../../src/engine/simulation.ts";
import { Recording } from "../../src/runtime/replay/recording.ts";
import { headerFor, joinChunks } from "../../src/runtime/replay/replay.ts";
import { verifyReplay } from "../../src/runtime/replay/verify.ts";
import { SNAPSHOT_EVERY_TICKS, Timeline } from "../../src/runtime/timeline/timeline.ts";
import { ADD, counter } from "./counter-game.ts";

function createTimeline(options = {}, game = counter) {
  const recording = new Recording(headerFor(game, {}));
  return new Timeline(createSimulation(game, {}), recording, { now: () => 0, seekable: true, ...options });
}

function hashOfFreshRun(inputs, commands) {
  const simulation = createSimulation(counter, {});
  for (let tick = 0; tick <= inputs.length; tick++) {
    for (const given of commands) if (given.tick === tick) simulation.command(given.command);
    if (tick < inputs.length) simulation.step(inputs[tick]);
  }
  return simulation.hash();
}

const axis = fc.integer({ min: -127, max: 127 });
const operation = fc.oneof(
  fc.record({ play: fc.integer({ min: 1, max: 150 }), moveX: axis, moveY: axis, buttons: fc.nat(65535) }),
  fc.record({ seekTo: fc.oneof(fc.constantFrom(0, 12, 60, 120, 240), fc.nat(400)) }),
  fc.record({ add: fc.integer({ min: 1, max: 9 }) }),
  fc.record({ save: fc.constant(true) }),
);

test("after any mix of play, seeks and commands, the state, the replay and the saved chunks agree with a plain run", () => {
  const property = fc.property(
    fc.array(operation, { minLength: 4, maxLength: 14 }),
    fc.boolean(),
    (operations, seekable) => {
      const timeline = createTimeline({ seekable });
      const { recording, simulation } = timeline;
      const model = { inputs: [], commands: [] };
      const chunks = [];
      const forgetFuture = () => {
        model.inputs.length = timeline.tick;
        model.commands = model.commands.filter(({ tick }) => tick <= timeline.tick);
      };
      for (const { play, seekTo, add, save, ...input } of operations) {
        if (play || add) forgetFuture();
        for (let i = 0; i < play; i++) timeline.advance(input, undefined, () => model.inputs.push(input));
        if (add) model.commands.push({ tick: timeline.tick, command: [ADD, add, 0, 0] });
        if (add) timeline.command([ADD, add, 0, 0]);
        if (seekTo !== undefined) timeline.seek(Math.min(seekTo, recording.ticks));
        if (save) chunks.push(recording.takeChunk(null));
      }
      expect(simulation.hash()).toBe(hashOfFreshRun(model.inputs.slice(0, timeline.tick), model.commands));

      timeline.seek(recording.ticks);
      const result = verifyReplay(recording.toReplay(simulation.hash()), [counter]);
      expect(result).toMatchObject({ verified: true, hash: hashOfFreshRun(model.inputs, model.commands) });
      chunks.push(recording.takeChunk(null));
      expect(joinChunks({ header: recording.header, chunks })).toEqual(recording.toReplay());
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

function countingSteps(options) {
  const counted = { steps: 0 };
  const step = (world, input) => {
    counted.steps++;
    counter.step(world, input);
  };
  const timeline = createTimeline(options, { ...counter, step });
  timeline.seek(6000);
  const stepsTo = (tick) => {
    counted.steps = 0;
    timeline.seek(tick);
    expect(timeline.tick).toBe(tick);
    return counted.steps;
  };
  return { timeline, stepsTo };
}

test("seeking anywhere already watched simulates two seconds at most", () => {
  const { stepsTo } = countingSteps();
  for (const tick of [119, 5999, 1, 3333, 6000, 0, 4321])
    expect(stepsTo(tick)).toBeLessThanOrEqual(SNAPSHOT_EVERY_TICKS);
});

test("going back tick by tick costs a few steps each", () => {
  const { stepsTo } = countingSteps();
  let steps = 0;
  for (let tick = 5999; tick >= 5400; tick--) steps += stepsTo(tick);
  expect(steps / 600).toBeLessThan(8);
});

test("snapshots stay within their budget, spread over the whole run", () => {
  const budgetBytes = countingSteps().timeline.snapshots.bytes / 2;
  const { timeline, stepsTo } = countingSteps({ budgetBytes });
  expect(timeline.snapshots.bytes).toBeLessThanOrEqual(budgetBytes);
  for (let tick = 5999; tick > 0; tick -= 700) expect(stepsTo(tick)).toBeLessThan(6 * SNAPSHOT_EVERY_TICKS);
});
