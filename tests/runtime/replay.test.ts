import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createSimulation } from "../../src/engine/simulation.ts";
import { decodeReplay, encodeReplay, MAX_REPLAY_BYTES } from "../../src/runtime/replay/codec.ts";
import { Recorder } from "../../src/runtime/replay/recorder.ts";
import { ReplayError } from "../../src/runtime/replay/replay.ts";
import { verifyReplay } from "../../src/runtime/replay/verify.ts";
import { ADD, counter } from "./counter-game.ts";

function record(ticks = 250) {
  const recorder = new Recorder(createSimulation(counter, { seed: 9, files: { "é.js": "// 弾幕" } }));
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % 100 === 0) recorder.command([ADD, -tick, 0, 0]);
    recorder.step({ moveX: tick % 40 < 20 ? -127 : 127, moveY: -3, buttons: tick < 100 ? 0xffff : 0 });
  }
  return recorder.finish();
}

const replay = record();
const bytes = encodeReplay(replay);
const withNumberAt = (offset, value) => {
  const changed = bytes.slice();
  new DataView(changed.buffer).setUint32(offset, value, true);
  return changed;
};

test("a replay survives its file, and verifies", () => {
  expect(decodeReplay(bytes)).toEqual(replay);
  expect(verifyReplay(decodeReplay(bytes), [counter])).toMatchObject({ verified: true, game: "counter", ticks: 250 });
});

test("a minute of play takes about a kilobyte", () => {
  expect(encodeReplay(record(3600)).length).toBeLessThan(2000);
});

test("a file of format 1 still opens", () => {
  const opened = decodeReplay(readFileSync(new URL("../fixtures/replay-v1.replay", import.meta.url)));
  expect(opened).toMatchObject({ game: "arena", scenario: { entry: "spiral.xml" }, speed: 1 });
  expect([opened.inputs.length, opened.inputs[0], opened.hashes.length]).toEqual([130, 127, 3]);
});

describe("a desync", () => {
  test("names the first tick whose hash differs", () => {
    const inputs = replay.inputs.slice();
    inputs[130] = 0;
    const result = verifyReplay({ ...replay, inputs }, [counter]);
    expect(result).toMatchObject({ verified: false, desyncTick: 180 });
    expect(result.problem).toMatch(/out of sync at tick 180 \(tick 120 still agreed\)/);
  });

  test("is caught in the last tick, and cannot be hidden by dropping hashes", () => {
    const inputs = replay.inputs.slice();
    inputs[249] = 0;
    expect(verifyReplay({ ...replay, inputs }, [counter]).desyncTick).toBe(250);
    expect(verifyReplay({ ...replay, inputs, hashes: [] }, [counter]).verified).toBe(false);
  });
});

test("a replay from another version runs, unverified", () => {
  const result = verifyReplay(replay, [{ ...counter, version: 4 }]);
  expect(result).toMatchObject({ verified: false, ticks: 250, problem: expect.stringMatching(/another version/) });
});

test("a replay with an older kind of hash plays by its own rules, and only lacks the comparison", () => {
  const { hashVersion, ...old } = {
    ...replay,
    simulationVersion: 1,
    scenario: { seed: 9 },
    hashes: [{ tick: 60, hash: "0".repeat(16) }],
  };
  const opened = decodeReplay(encodeReplay(old));
  expect([hashVersion, opened.scenario.rules]).toEqual([2, 1]);
  const result = verifyReplay(opened, [counter]);
  expect(result).toMatchObject({ verified: false, ticks: 250, problem: undefined, desyncTick: undefined });
  expect(result.notice).toMatch(/hashes were not compared/);
});

describe("a bad file is refused", () => {
  test("cut short anywhere", () => {
    for (let length = 1; length < bytes.length; length++) {
      expect(() => decodeReplay(bytes.slice(0, length))).toThrow(/truncated/);
    }
  });

  test("with any one byte changed", () => {
    for (let at = 0; at < bytes.length; at++)
      expect(() => decodeReplay(bytes.with(at, bytes[at] ^ 1))).toThrow(ReplayError);
  });

  test.each([
    ["empty", new Uint8Array(), /empty/],
    ["of another kind", new TextEncoder().encode("<bulletml/>"), /not a Hailstorm replay/],
    ["from a newer version", withNumberAt(8, 2), /newer Hailstorm \(format 2/],
    ["that claims to be too large", withNumberAt(12, MAX_REPLAY_BYTES + 1), /16 MiB/],
    ["that unpacks to more than it claims", withNumberAt(12, 100), /does not unpack/],
    ["with a faulty field", encodeReplay({ ...replay, scenario: { capacity: 0 } }), /"scenario.capacity" is not valid/],
    ["with commands out of order", encodeReplay({ ...replay, commands: replay.commands.toReversed() }), /"commands/],
    ["with hashes past its end", encodeReplay({ ...replay, inputs: new Uint32Array(5) }), /only 5 ticks/],
  ])("%s", (_, file, message) => {
    expect(() => decodeReplay(file)).toThrow(message);
  });
});

test("the limit of 16 MiB holds just under and just over", () => {
  const withText = (length) => ({ ...replay, scenario: { files: { big: "x".repeat(length) } } });
  const room = MAX_REPLAY_BYTES - new DataView(encodeReplay(withText(0)).buffer).getUint32(12, true);
  expect(decodeReplay(encodeReplay(withText(room))).scenario.files.big).toHaveLength(room);
  expect(() => encodeReplay(withText(room + 1))).toThrow(/16 MiB/);
});
