import { describe, expect, test } from "vitest";
import { counter } from "./counter-game.ts";
import { Rig } from "./rig.ts";

const expectNear = (actual, wanted, slack = 1) => {
  expect(actual).toBeGreaterThanOrEqual(wanted - slack);
  expect(actual).toBeLessThanOrEqual(wanted + slack);
};

describe.each(["shared", "transfer"])("the clock, on the %s transport", (transport) => {
  test.each([50, 60, 144, 240])("a %i Hz display gives 60 ticks a second", async (hertz) => {
    const rig = new Rig(transport);
    await rig.load();
    await rig.display(5, hertz);
    expectNear(rig.tick, 300);
    expect(rig.state.slowed).toBe(false);
  });

  test.each([
    [0.1, 12],
    [4, 480],
    [8, 960],
    [100, 960],
  ])("two seconds at speed %f are %i ticks", async (speed, ticks) => {
    const rig = new Rig(transport);
    await rig.load();
    await rig.call("setSpeed", speed);
    await rig.display(2);
    expectNear(rig.tick, ticks, 3);
    expect(rig.state.slowed).toBe(false);
  });

  test("play waits 6 ticks ahead of the last drawn frame, says so, and does not catch up", async () => {
    const rig = new Rig(transport);
    await rig.load();
    await rig.wait(3000);
    await rig.draw();
    expect(rig.tick).toBe(6);
    expect(rig.state.slowed).toBe(true);
    await rig.display(2);
    expectNear(rig.tick, 126, 2);
    expect(rig.state.slowed).toBe(false);
  });

  test("slow ticks slow the game, and none is skipped or made up later", async () => {
    let costMs = 40;
    const ticksRun = [];
    const heavy = {
      ...counter,
      step(world) {
        ticksRun.push(world.tick);
        rig.time += costMs;
      },
    };
    const rig = new Rig(transport, [heavy]);
    await rig.load();
    await rig.display(2);
    expectNear(rig.tick, 50, 2);
    expect(rig.state.slowed).toBe(true);

    costMs = 0;
    const before = rig.tick;
    await rig.display(1);
    expectNear(rig.tick - before, 61, 3);
    expect(ticksRun).toEqual([...ticksRun.keys()]);
  });

  test("a pause stops time, and nothing is owed for it", async () => {
    const rig = new Rig(transport);
    await rig.load();
    await rig.display(1);
    await rig.call("setPaused", true);
    const pausedAt = rig.tick;
    await rig.display(3);
    expect(rig.tick).toBe(pausedAt);
    await rig.call("setPaused", false);
    await rig.display(1);
    expectNear(rig.tick, pausedAt + 60);
  });

  test("the blend follows the time since the tick was due", async () => {
    const rig = new Rig(transport);
    await rig.load();
    await rig.call("setSpeed", 0.1);
    await rig.wait(1000 / 6 / 2);
    await rig.draw();
    expect(rig.connection.blendAt(rig.time + 500)).toBeCloseTo(0.5, 1);
    expect(rig.connection.blendAt(rig.time + 900)).toBe(1);
  });
});
